"""The allow-list: which of the project's files reach a browser. Nothing else is ever published."""

from collections.abc import Iterator
from pathlib import Path

from game.library import Library
from game.sim.errors import LevelError
from game.sim.levels.level import Level
from game.sim.slingshot.medals import TIMED_MEDALS
from game.sim.voyage.craft import ROSTER
from game.sim.voyage.medals import DARING

ASSET_SUFFIXES = {".jpg", ".png", ".ttf"}


def game_files(root: Path) -> list[Path]:
    """For a site, every level of which must load."""
    library = Library(root / "levels")
    levels = (path for name in (*library.order, *library.listings) for path in _level(library, name, root))
    return sorted({*_program(root), *levels, *_earlier_versions(library, root)})


def working_files(root: Path) -> list[Path]:
    """For the development server: drafts too, and a broken campaign level, whose error the page shows."""
    library = Library(root / "levels")
    files = {*_program(root), *library.earlier_files.values()}
    try:
        files.update(library.folder / f"{name}.json" for name in library.order)
    except LevelError:
        return sorted(files)
    for name in library.ids:
        try:
            files.update(_level(library, name, root))
        except LevelError:
            continue
    return sorted(path for path in files if path.is_file())


def _program(root: Path) -> Iterator[Path]:
    yield root / "main.py"
    yield root / "levels/manifest.json"
    yield from (root / "assets/title" / name for name in ("level.json", "proof.replay"))
    for path in (root / "game").rglob("*.py"):
        if path.stem.isidentifier() and "desktop" not in path.stem:
            yield path
    for path in (root / "assets").rglob("[!.]*"):
        if path.suffix in ASSET_SUFFIXES and not path.stem.endswith("-pygbag"):
            yield path


def _level(library: Library, name: str, root: Path) -> Iterator[Path]:
    level = library.by_id(name)
    yield library.path(name)
    if library.medal_times(level):
        yield library.galaxies_path
        yield from (library.ghost_path(name, medal) for medal in TIMED_MEDALS)
    if library.par(level):
        yield from (library.pars_path, library.proof_path(name, DARING))
    yield from (path for craft in ROSTER if (path := library.proof_path(name, craft.id)).is_file())
    yield from _backdrop(level, root)


def _earlier_versions(library: Library, root: Path) -> Iterator[Path]:
    for version, path in library.earlier_files.items():
        if level := library.find(*version):
            yield path
            yield from _backdrop(level, root)


def _backdrop(level: Level, root: Path) -> Iterator[Path]:
    if level.backdrop:
        image = Path(level.backdrop)
        if image.suffix not in ASSET_SUFFIXES or not image.is_relative_to(root):
            raise LevelError(
                f"{level.id}: backdrop: the site takes a .jpg or .png inside the project, not {image}"
            )
        yield image
