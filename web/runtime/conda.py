"""Node and the C compiler, from conda-forge, so that the machine needs neither."""

import asyncio
import os
import platform
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from web.cache import cached
from web.runtime import pins
from web.tools import SetupError, announce


def node_prefix() -> Path:
    return cached("node", pins.NODE, lambda folder: install(pins.NODE, folder))


def search_path(prefix: Path) -> dict[str, str]:
    """An environment in which the prefix's programs come first. Windows keeps them outside bin."""
    folders = [prefix / "bin", prefix, prefix / "Library/bin", os.environ.get("PATH", os.defpath)]
    return {"PATH": os.pathsep.join(map(str, folders))}


class Layout(NamedTuple):
    """Where conda-forge's packages put things in a prefix."""

    root: Path  # of bin/ and lib/
    python: Path
    python_headers: Path
    node: Path


def layout(prefix: Path) -> Layout:
    if platform.system() == "Windows":
        return Layout(prefix / "Library", prefix / "python.exe", prefix / "include", prefix / "node.exe")
    return Layout(prefix, prefix / "bin/python", prefix / f"include/python{pins.PYTHON}", prefix / "bin/node")


def install(specs: tuple[str, ...], prefix: Path) -> None:
    import rattler
    from rattler.exceptions import GatewayError, InstallerError, SolverError

    async def solve_and_install(scratch: Path) -> None:
        gateway, machine = rattler.Gateway(cache_dir=scratch / "index"), rattler.VirtualPackage.detect()
        records = await rattler.solve(["conda-forge"], specs, gateway, virtual_packages=machine)
        await rattler.install(
            records, prefix, cache_dir=scratch / "packages", execute_link_scripts=False, show_progress=False
        )

    announce(f"downloading {', '.join(specs)}")
    # On a thread of its own, since Playwright keeps an event loop running on the thread that uses it.
    with TemporaryDirectory(dir=prefix, ignore_cleanup_errors=True) as scratch, ThreadPoolExecutor(1) as pool:
        try:
            pool.submit(asyncio.run, solve_and_install(Path(scratch))).result()
        except (GatewayError, InstallerError, SolverError) as error:
            raise SetupError(f"could not install {specs[0]} from conda-forge: {error}") from None
