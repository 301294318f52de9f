"""The levels on disk: the campaign's, and any that a player brings."""

import os
from functools import cached_property
from pathlib import Path

from game.sim import replay
from game.sim.errors import GameError, LevelError, ReplayError
from game.sim.schema import suggestion
from game.sim.voyage import level_format
from game.sim.voyage.level import Level
from game.sim.voyage.loader import Manifest, load_level, load_manifest

ROOT = Path(__file__).resolve().parent.parent  # holds levels/ and assets/


class Library:
    """Loads each level when it is first asked for."""

    def __init__(self, folder: Path = ROOT / "levels") -> None:
        self.folder = folder
        self._by_id: dict[str, Level] = {}
        self._visitors: dict[str, Level] = {}

    @cached_property
    def manifest(self) -> Manifest:
        path = self.folder / "manifest.json"
        return load_manifest(_read(path, level_format.MAX_BYTES, LevelError), str(path))

    @property
    def order(self) -> tuple[str, ...]:
        return self.manifest.order

    @cached_property
    def ids(self) -> list[str]:
        """The campaign's ids, then those of any other level in the folder."""
        names = {path.stem for path in self.folder.glob("*.json")} - {"manifest", "level.schema"}
        return [*self.order, *sorted(names.difference(self.order))]

    def level(self, id_or_path: str) -> Level:
        """A file is read afresh each time, so that an edit shows."""
        if id_or_path in self.ids:
            return self.by_id(id_or_path)
        path = Path(id_or_path)
        if path.suffix or path.name != id_or_path or os.path.exists(path):
            return self.add(_read(path, level_format.MAX_BYTES, LevelError), id_or_path)
        return self.by_id(id_or_path)

    def by_id(self, level_id: str) -> Level:
        if level_id not in self.ids:
            raise LevelError(f"there is no level {level_id[:64]!r}; {suggestion(level_id, self.ids)}")
        if level_id not in self._by_id:
            path = self.folder / f"{level_id}.json"
            level = load_level(_read(path, level_format.MAX_BYTES, LevelError), str(path))
            # The manifest, saves and proofs all know a level by its file's name.
            self._by_id[level_id] = _with_backdrop(level._replace(id=level_id), path)
        return self._by_id[level_id]

    def add(self, data: bytes, source: str) -> Level:
        """Load a level from elsewhere, and remember it so that its replays can be watched."""
        level = _with_backdrop(load_level(data, source), Path(source))
        self._visitors[level.id] = level
        return level

    def versions(self, level_id: str) -> list[Level]:
        own = [self.by_id(level_id)] if level_id in self.ids else []
        return [*own, self._visitors[level_id]] if level_id in self._visitors else own

    def proof_path(self, level_id: str, craft_id: str) -> Path:
        return self.folder / "proofs" / f"{level_id}-{craft_id}.replay"

    def proof(self, level_id: str, craft_id: str) -> replay.Replay | None:
        """The winning flight that ships with a level, if it has one."""
        path = self.proof_path(level_id, craft_id)
        return read_replay(path) if level_id in self.ids and path.is_file() else None


def read_replay(path: Path) -> replay.Replay:
    return replay.decode(_read(path, replay.MAX_BYTES, ReplayError), str(path))


def _read(path: Path, max_bytes: int, error: type[GameError]) -> bytes:
    """Reads one byte past the limit: enough for the parser to refuse the file."""
    try:
        with path.open("rb") as file:
            return file.read(max_bytes + 1)
    except OSError as problem:
        raise error(f"{path}: {problem.strerror}") from None


def _with_backdrop(level: Level, path: Path) -> Level:
    if not level.backdrop:
        return level
    for folder in (path.parent, path.parent / "..", ROOT):
        if os.path.isfile(image := folder / level.backdrop):
            return level._replace(backdrop=os.path.abspath(image))
    warning = f"{path}: backdrop: there is no file {level.backdrop!r}, so the sky is black"
    return level._replace(backdrop="", warnings=(*level.warnings, warning))
