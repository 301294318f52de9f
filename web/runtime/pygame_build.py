"""Compiles pygame-ce, SDL and FreeType into one WebAssembly extension, and wraps it as a wheel.

The mixer and `pygame.freetype` are left out. The page plays sound through Web Audio and sets type with
`pygame.font`, and every player would have to download them.
"""

import os
import re
import shutil
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from web.runtime import conda, download, pins
from web.runtime.pyodide import run_python
from web.tools import announce, run

EXTENSION = "base.cpython-314-wasm32-emscripten.so"
# What Pyodide's platform asks of every extension.
ABI = ("-fPIC", "-fwasm-exceptions", "-sSUPPORT_LONGJMP=wasm")
# Each unpacked archive, and the short name that the recipe knows it by.
TREES = {
    "pygame_ce-*": "pygame",
    "SDL2-*": "sdl",
    "SDL2_image-*": "image",
    "SDL2_ttf-*": "ttf",
    "freetype-*": "freetype",
}
# The lines of pygame's base.c that pull in and start the modules that are left out.
LEFT_OUT = re.compile(
    r'^(#include "(mixer|music|_freetype|freetype/\w+)\.c"'
    r"| +load_submodule\w*\(.*PyInit_(pg_mixer|mixer|mixer_music|audio|_freetype)\(\).*)$",
    re.MULTILINE,
)
# Besides the module itself, what game/render/mesh.py calls through ctypes.
EXPORTS = (
    "PyInit_base",
    *("SDL_GetWindowFromID", "SDL_GetRenderer", "SDL_RenderGeometryRaw"),
    *("SDL_CreateTexture", "SDL_UpdateTexture", "SDL_DestroyTexture"),
    *("SDL_SetTextureScaleMode", "SDL_SetTextureBlendMode"),
)
CYTHON_MODULES = ("sdl2", "video")
FREETYPE_MODULES = {
    "autofit": "FT_Module_Class, autofit_module_class",
    "truetype": "FT_Driver_ClassRec, tt_driver_class",
    "sfnt": "FT_Module_Class, sfnt_module_class",
    "smooth": "FT_Renderer_Class, ft_smooth_renderer_class",
    "raster": "FT_Renderer_Class, ft_raster1_renderer_class",
    "psnames": "FT_Module_Class, psnames_module_class",
}
LICENCES = {
    "pygame-ce": "pygame/docs/LGPL.txt",
    "SDL": "sdl/LICENSE.txt",
    "SDL_gfx": "pygame/docs/licenses/LICENSE.sdl_gfx.txt",
    "SDL_image": "image/LICENSE.txt",
    "SDL_ttf": "ttf/LICENSE.txt",
    "FreeType": "freetype/docs/FTL.TXT",
}


class Part(NamedTuple):
    sources: tuple[str, ...]  # patterns within the work folder
    flags: tuple[str, ...]


# What a frame spends its time in is built for speed, and the rest for size.
PARTS = (
    Part(
        ("pygame/src_c/base.c", "pygame/src_c/bitmask.c", "pygame/src_c/rotozoom.c"),
        ("-O2", "@pygame.flags"),
    ),
    Part(("pygame/src_c/SDL_gfx/SDL_gfxPrimitives.c", "cython/*.c"), ("-Os", "@pygame.flags")),
    Part(
        ("sdl/src/video/*.c", "sdl/src/render/*.c", "sdl/src/render/software/*.c", "sdl/src/stdlib/*.c"),
        ("-O3", "-fwrapv-pointer"),
    ),
    Part(
        (
            "sdl/src/*.c",
            "sdl/src/*/emscripten/*.c",
            *(f"sdl/src/{name}/*.c" for name in ("atomic", "audio", "cpuinfo", "dynapi", "events", "file")),
            *(f"sdl/src/{name}/*.c" for name in ("haptic", "hidapi", "joystick", "locale", "misc", "power")),
            *(
                f"sdl/src/{name}/*.c"
                for name in ("sensor", "thread", "thread/generic", "timer", "timer/unix")
            ),
            *(f"sdl/src/{name}/dummy/*.c" for name in ("audio", "haptic", "sensor", "video")),
            *(f"sdl/src/{name}/*.c" for name in ("audio/disk", "loadso/dlopen", "video/yuv2rgb")),
            "sdl/src/render/opengles2/*.c",
        ),
        ("-O2", "-fwrapv-pointer"),
    ),
    Part(("image/IMG*.c",), ("-O2", "-DUSE_STBIMAGE", "-DLOAD_BMP", "-DLOAD_JPG", "-DLOAD_PNG")),
    Part(("ttf/SDL_ttf.c",), ("-O2", "-Ifreetype/include")),
    Part(
        (
            *(f"freetype/src/{name}/{name}.c" for name in FREETYPE_MODULES),
            *(f"freetype/src/base/ft{name}.c" for name in ("base", "bitmap", "debug", "glyph", "init")),
            *(f"freetype/src/base/ft{name}.c" for name in ("bbox", "mm", "stroke", "system")),
            "freetype/src/gzip/ftgzip.c",
        ),
        ("-Os", "-I.", "-Ifreetype/include", "-DFT2_BUILD_LIBRARY", "-DFT_CONFIG_MODULES_H=<modules.h>"),
    ),
    # SDL's input code calls these parts of Emscripten's library, which Pyodide does not export.
    Part(("html5/*_codes.c",), ("-Os",)),
)


def inputs() -> list[object]:
    return [pins.PYODIDE, pins.PYGAME_SOURCE, pins.C_LIBRARIES, pins.COMPILER, Path(__file__).read_bytes()]


def build(folder: Path) -> None:
    with TemporaryDirectory(dir=folder) as scratch:
        work = Path(scratch)
        _fetch_sources(work)
        (work / "tools").mkdir()
        conda.install(pins.COMPILER, work / "tools")
        announce("compiling pygame-ce for WebAssembly; this takes a minute or two, once")
        tools = conda.layout(work / "tools")
        (emscripten,) = tools.root.glob("lib/emscripten-*")
        shutil.copytree(emscripten / "system/lib/html5", work / "html5")
        shutil.copytree(tools.python_headers, work / "python")
        _configure(work)
        _compile(work, tools, emscripten / "emcc.py")
        _write_wheel(work, folder / pins.PYGAME_WHEEL.file)


def _fetch_sources(work: Path) -> None:
    for archive in [
        *download.from_debian(pins.C_LIBRARIES, work),
        download.from_pypi(pins.PYGAME_SOURCE, work),
    ]:
        shutil.unpack_archive(archive, work / "unpacked")
    for pattern, name in TREES.items():
        (tree,) = (work / "unpacked").glob(pattern)
        tree.rename(work / name)


def _configure(work: Path) -> None:
    base, pixelcopy = work / "pygame/src_c/base.c", work / "pygame/src_c/pixelcopy.c"
    base.write_bytes(LEFT_OUT.sub("", base.read_bytes().decode()).encode())
    # A static build has pixelcopy borrow pygame.freetype's helpers; one of its own clashes with Surface's.
    helpers = pixelcopy.read_bytes().replace(b"#if !defined(BUILD_STATIC)", b"#if 1")
    pixelcopy.write_bytes(helpers.replace(b"_view_kind", b"_copy_kind"))
    (work / "modules.h").write_text(
        "".join(f"FT_USE_MODULE({entry})\n" for entry in FREETYPE_MODULES.values())
    )
    _write_python_config(work)

    version = zip(("MAJOR", "MINOR", "PATCH"), pins.PYGAME_SOURCE.version.split("."), strict=True)
    includes = ("python", "pygame/src_c", "pygame/src_c/include", "image", "ttf")
    flags = [
        *("-DBUILD_STATIC", "'-DPG_VERSION_TAG=\"\"'"),
        *(f"-DPG_{part}_VERSION={number}" for part, number in version),
        *(f"-I{folder}" for folder in includes),
    ]
    (work / "pygame.flags").write_text(" ".join(flags))

    (work / "cython").mkdir()
    for name in CYTHON_MODULES:
        cython = [
            sys.executable,
            "-m",
            "cython",
            "-3",
            "--no-docstrings",
            "-I",
            ".",
            f"pygame/_sdl2/{name}.pyx",
        ]
        run("translate pygame-ce", *cython, "-o", work / f"cython/{name}.c", cwd=work / "pygame/src_c/cython")


def _write_python_config(work: Path) -> None:
    """CPython's headers are the same everywhere but for pyconfig.h, whose values Pyodide remembers."""
    question = "import json, sysconfig; json.dumps(sysconfig.get_config_vars())"
    values = run_python("read Pyodide's configuration", question, work)
    lines = [f"#define {name} {value}" for name, value in sorted(values.items()) if _is_set(value)]
    (work / "python/pyconfig.h").write_text("\n".join(["#pragma once", "#define _GNU_SOURCE 1", *lines, ""]))


def _is_set(value: object) -> bool:
    return isinstance(value, int) and value != 0


def _compile(work: Path, tools: conda.Layout, script: Path) -> None:
    places = {"LLVM_ROOT": tools.root / "bin", "BINARYEN_ROOT": tools.root, "NODE_JS": tools.node}
    (work / "emscripten.config").write_text(
        "".join(f"{key} = {str(path)!a}\n" for key, path in places.items())
    )
    env = {**conda.search_path(work / "tools"), "EM_CONFIG": str(work / "emscripten.config")}

    def emcc(*arguments: str) -> None:
        run("compile pygame-ce", tools.python, script, *ABI, *arguments, cwd=work, env=env)

    def compile_one(source: str, flags: tuple[str, ...]) -> str:
        shared = ["-w", "-DNDEBUG", "-DDECLSPEC=", "-fvisibility=hidden", "-sUSE_SDL=0", "-Isdl/include"]
        emcc(*shared, f"-ffile-prefix-map={work}=.", *flags, "-c", source, "-o", f"{source}.o")
        return f"{source}.o"

    jobs = [
        (path.relative_to(work).as_posix(), part.flags)
        for part in PARTS
        for pattern in part.sources
        for path in sorted(work.glob(pattern), key=lambda path: path.parts)  # Windows would ignore case
    ]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        objects = list(pool.map(compile_one, *zip(*jobs, strict=True)))
    # Above -O1 the link runs Binaryen, and conda-forge's is too old for this compiler's output.
    compact = "-Wl,--strip-all,--compress-relocations"
    exports = "-sEXPORTED_FUNCTIONS=" + ",".join(f"_{name}" for name in EXPORTS)
    emcc("-O1", "-sSIDE_MODULE=2", exports, compact, *objects, "-o", EXTENSION)


def _write_wheel(work: Path, path: Path) -> None:
    package, version = work / "pygame/src_py", pins.PYGAME_SOURCE.version
    info = f"pygame_ce-{version}.dist-info"
    members = {
        f"pygame/{EXTENSION}": work / EXTENSION,
        **{f"pygame/{file.relative_to(package)}": file for file in package.rglob("*.*") if file.is_file()},
        **{f"{info}/licenses/{name}.txt": work / file for name, file in LICENCES.items()},
    }
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as wheel:
        for name, file in sorted(members.items()):
            wheel.write(file, name)
        wheel.writestr(f"{info}/METADATA", f"Metadata-Version: 2.1\nName: pygame-ce\nVersion: {version}\n")
