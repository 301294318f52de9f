"""Trimming broke nothing: the game's modules, late imports and the simulation's tests, in the browser."""

import io
import json
import re
import zipfile
from importlib.util import find_spec
from pathlib import Path

import pytest

from game.library import ROOT
from tests.support.pages import Visits, run_python
from web import contents
from web.runtime import exports, pyodide, wasm
from web.runtime.interpreter import blanked
from web.runtime.pyodide import stock_pyodide
from web.runtime.trimming import names_used

PYTEST_PACKAGES = ("_pytest", "iniconfig", "packaging", "pluggy", "py", "pygments", "pytest")
CHARACTER_NAME = re.compile(rb"\\N\{[A-Z -]+\}")  # which the shipped interpreter cannot look up
RUN_TESTS = """
import contextlib, gc, io, sys
from importlib.machinery import PathFinder

class Stock:
    @staticmethod
    def find_spec(name, path, target=None):
        return PathFinder.find_spec(name, ["/".join(["/checks/stdlib.zip", *name.split(".")[:-1]])])

sys.meta_path.append(Stock)
sys.path.append("/checks")
gc.enable()
import pytest

report = io.StringIO()
with contextlib.redirect_stdout(report):
    status = pytest.main(["/checks/tests/sim", "-q", "-s", "-p", "no:faulthandler", "--assert=plain"])
int(status), report.getvalue()
"""


@pytest.fixture(scope="module")
def runtime(browser, site):
    with Visits(browser, site) as visits:
        yield visits.open_python()


def test_every_module_of_the_game_imports_and_so_does_all_that_it_names(runtime):
    sources = [path for path in contents.game_files(ROOT) if path.suffix == ".py"]
    own = [
        ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__") for path in sources
    ]
    used = {name for path in sources for name, _ in names_used(path.read_bytes())}
    libraries = {name for name in used if name.startswith(("numpy.", "pygame.")) or "." not in name}
    script = f"""
import importlib, sys, types
for name in ("page", "page_files", "page_google", "page_host", "page_lettering", "page_sound"):
    sys.modules[name] = types.ModuleType(name)
for name in {own!r}:
    importlib.import_module(name)

def exists(name):
    parent, _, attribute = name.rpartition(".")
    return parent and hasattr(importlib.import_module(parent), attribute) or importlib.import_module(name)

[name for name in {sorted(libraries)!r} if not exists(name)]
"""
    assert run_python(runtime, script) == []


def test_tasks_run_on_the_browsers_own_stack(runtime):
    assert not run_python(runtime, "from pyodide.ffi import can_run_sync; can_run_sync()")


def test_what_the_libraries_import_on_first_use_is_there(runtime):
    script = """
import datetime, pickle, traceback
import numpy as np
[
    float(np.linalg.det(np.eye(2))),
    float(np.median([1, 5, 2])),
    np.unique([2, 1, 2]).tolist(),
    str(np.arange(2.0)),
    pickle.loads(pickle.dumps(np.ones(1))).tolist(),
    datetime.datetime.strptime("2001", "%Y").year,
    len(str(10**4000)),
    "é".encode("utf-16").decode("utf-16"),
    traceback.format_exception(ValueError("x")),
]
"""
    assert run_python(runtime, script) == [1, 2, [1, 2], "[0. 1.]", [1], 2001, 4001, "é", ["ValueError: x\n"]]


UNICODE_DIGEST = """
import hashlib, json, unicodedata as u
facts = [
    (u.category(c), u.east_asian_width(c), u.combining(c), u.normalize("NFKC", c + "\\u0301"), c.upper())
    for c in map(chr, range(0, 0x32000, 5))
]
json.dumps(hashlib.sha256(ascii(facts).encode()).hexdigest())
"""


def test_blanking_the_names_of_characters_leaves_the_rest_of_unicode(runtime, tmp_path):
    assert json.loads(run_python(runtime, UNICODE_DIGEST)) == pyodide.run_python(
        "ask", UNICODE_DIGEST, tmp_path
    )


def test_the_simulation_passes_its_own_tests(runtime):
    """pytest needs more of the standard library than the game does, so the stock one is searched last."""
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as checks:
        checks.write(stock_pyodide() / "python_stdlib.zip", "stdlib.zip")
        for path in [ROOT / "tests/__init__.py", *ROOT.glob("tests/sim/*.*")]:
            checks.write(path, path.relative_to(ROOT))
        for name in PYTEST_PACKAGES:
            origin = Path(find_spec(name).origin)
            top = origin.parent if origin.stem == "__init__" else origin
            for path in top.rglob("*.py") if top.is_dir() else [top]:
                source = CHARACTER_NAME.sub(
                    lambda name: name[0].decode("unicode_escape").encode(), path.read_bytes()
                )
                checks.writestr(path.relative_to(top.parent).as_posix(), source)
    runtime.route("**/checks.zip", lambda route: route.fulfill(body=archive.getvalue()))
    runtime.evaluate("""async () => {
        const archive = await (await fetch("checks.zip")).arrayBuffer();
        python.unpackArchive(archive, "zip", { extractDir: "/checks" });
    }""")
    status, report = run_python(runtime, RUN_TESTS)
    assert status == 0, report
    assert " passed" in report


def test_an_export_stays_if_a_script_or_a_module_uses_it():
    def exporting(*names):
        table = b"".join(wasm.sized(name) + b"\0\0" for name in names)
        return b"\0asm\1\0\0\0\x02\x01\x00\x07" + wasm.sized(bytes([len(names)]) + table)

    def binding(*names):
        bindings = b"".join(b'_%b=Module["_%b"]=wasmExports["%b"];' % (name, name, name) for name in names)
        return b"var x,%by;%b_called()" % (b"".join(b"_%b," % name for name in names), bindings)

    names = (b"called", b"idle", b"import", b"imported", b"read")
    script = exports.without_unused_bindings(binding(*names), loader=b"module._read")
    assert script == binding(b"called", b"read")
    extension = b"\0asm\1\0\0\0\x02" + wasm.sized(b"\x01\x03env\x08imported\0\0")
    kept = exports.without_unused_exports(exporting(*names), script, [extension])
    assert kept == exporting(b"called", b"imported", b"read")


def test_names_used_finds_lazy_imports_and_numpy_s_own():
    source = b"import numpy as np\nfrom a import b\ndef f():\n    import c\n    return np.fft.rfft(c.d)"
    eager, lazy = (
        {name for name, lazily in names_used(source) if lazily is wanted} for wanted in (False, True)
    )
    assert eager == {"numpy", "numpy.fft", "a", "a.b"}
    assert lazy == {"c", "c.d"}


def test_blanking_changes_only_the_bytes_at_the_given_addresses():
    def module(*segments):
        count = bytes([len(segments)])
        data = count + b"".join(b"\x00\x41%c\x0b%c%b" % (at, len(text), text) for at, text in segments)
        return b"\0asm\1\0\0\0" + b"\x05\x03\x01\x00\x01" + b"\x0c\x01%b\x0b%c%b" % (count, len(data), data)

    before = module((4, b"abcd"), (10, b"ef"))
    assert blanked(before, [(5, 7), (9, 11)]) == module((4, b"a\0\0d\0\0\0f"))
