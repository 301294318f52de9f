"""The levels on disk: the campaign's, their earlier versions, and any that a player brings."""

import os
from functools import cached_property
from pathlib import Path

from game.backdrop import find_backdrop
from game.sim import replay
from game.sim.document import reading
from game.sim.errors import GameError, LevelError, ReplayError
from game.sim.levels.document import LevelDocument
from game.sim.levels.format import MAX_BYTES, document_text, read_document
from game.sim.levels.level import Level
from game.sim.levels.loader import build_level, building
from game.sim.levels.manifest import LEVEL_ID, Manifest, load_manifest
from game.sim.schema import FieldError, suggestion
from game.sim.slingshot.medals import Galaxy, Listing, Medal, MedalTimes, load_galaxies
from game.sim.steps import Steps, finish
from game.sim.voyage.medals import Par, load_pars

ROOT = Path(__file__).resolve().parent.parent  # holds levels/ and assets/


def is_checkout() -> bool:
    return (ROOT / "pyproject.toml").is_file()


class Library:
    """Loads each level when it is first asked for."""

    def __init__(self, folder: Path | None = None) -> None:
        """An installed game writes to levels/ in the working directory, and reads that before its own."""
        self.folder = folder or (ROOT if is_checkout() else Path.cwd()) / "levels"
        self._folders = [folder] if folder else [ROOT / "levels", self.folder]  # the last has the last word
        self._by_id: dict[str, Level] = {}
        self._earlier: dict[Path, Level] = {}
        self._visitors: dict[tuple[str, str], Level] = {}  # by id and hash

    @cached_property
    def manifest(self) -> Manifest:
        path = self._found(self.folder / "manifest.json")
        return load_manifest(_read(path, MAX_BYTES, LevelError), str(path))

    @property
    def order(self) -> tuple[str, ...]:
        return self.manifest.order

    @cached_property
    def ids(self) -> list[str]:
        """The campaign's ids, then those of any other level or course in the folder."""
        return list(self._files)

    @cached_property
    def _files(self) -> dict[str, Path]:
        paths = {path.stem: path for path in self._listed("courses/*.json", "*.json")}
        others = sorted(paths.keys() - {"manifest", "level.schema", *self.order})
        campaign = {name: self._found(self.folder / f"{name}.json") for name in self.order}
        return campaign | {name: paths[name] for name in others}

    def path(self, level_id: str) -> Path:
        """The file of one of the `ids`."""
        return self._files[level_id]

    @cached_property
    def galaxies(self) -> tuple[Galaxy, ...]:
        """The shipped courses, with their medal times. None of them is loaded for this."""
        path = self._found(self.galaxies_path)
        return load_galaxies(_read(path, MAX_BYTES, LevelError), str(path)) if path.is_file() else ()

    @property
    def galaxies_path(self) -> Path:
        return self.folder / "medals/galaxies.json"

    @cached_property
    def listings(self) -> dict[str, Listing]:
        """The courses of every galaxy by id, first to last."""
        return {course.id: course for galaxy in self.galaxies for course in galaxy.courses}

    def medal_times(self, course: Level) -> MedalTimes | None:
        """Only that very version of a shipped course has them."""
        listing = self.listings.get(course.id)
        return listing.times if listing and listing.hash == course.hash else None

    def ghost_path(self, course_id: str, medal: Medal) -> Path:
        return self.folder / "medals" / f"{course_id}-{medal.name.lower()}.replay"

    def ghost(self, course: Level, medal: Medal) -> replay.Replay | None:
        """A flight that earns one of the timed medals, if the course has them."""
        return (
            read_replay(self._found(self.ghost_path(course.id, medal))) if self.medal_times(course) else None
        )

    def level(self, id_or_path: str) -> Level:
        """A file is read afresh each time, so that an edit shows."""
        if id_or_path in self.ids:
            return self.by_id(id_or_path)
        path = Path(id_or_path)
        if path.suffix or path.name != id_or_path or os.path.exists(path):
            return self.add(_read(path, MAX_BYTES, LevelError), id_or_path)
        return self.by_id(id_or_path)

    def by_id(self, level_id: str) -> Level:
        if level_id not in self.ids:
            raise LevelError(f"there is no level {level_id[:64]!r}; {suggestion(level_id, self.ids)}")
        if level_id not in self._by_id:
            self._by_id[level_id] = self._load(self.path(level_id), level_id)
        return self._by_id[level_id]

    def find(self, level_id: str, level_hash: str) -> Level | None:
        """That very version of a level: the current one, an earlier one or a visitor."""
        if level_id in self.ids and self.by_id(level_id).hash == level_hash:
            return self.by_id(level_id)
        return self._earlier_version(level_id, level_hash) or self._visitors.get((level_id, level_hash))

    def shipped(self, level_id: str, level_hash: str) -> bool:
        """Whether every copy of the game has that version. A draft outside the campaign is not shipped."""
        if (level_id in self.order or level_id in self.listings) and self.by_id(level_id).hash == level_hash:
            return True
        return self._earlier_version(level_id, level_hash) is not None

    def visit(self, document: LevelDocument) -> Level:
        """Remember a level that came with no file, so that `find` has it. It has no backdrop."""
        return finish(self.visiting(document))

    def visiting(self, document: LevelDocument) -> Steps[Level]:
        """`visit` in steps, after which `visit` is quick."""
        known = (level for level in self._visitors.values() if level.document == document)
        return next(known, None) or self.remember((yield from building(document)))

    def add(self, data: bytes, source: str) -> Level:
        """Load and remember a level file from elsewhere."""
        return finish(self.adding(data, source))

    def adding(self, data: bytes, source: str) -> Steps[Level]:
        """`add` in steps."""
        level = yield from building(read_document(data, source), source)
        return self.remember(_with_backdrop(level, Path(source).parent, source))

    def carrying(self, flown: replay.Replay) -> replay.Replay:
        """The replay with every level of it that another copy of the game would lack."""
        named = dict.fromkeys((leg.level, leg.level_hash) for leg in flown.legs)
        found = [level for name in named if not self.shipped(*name) and (level := self.find(*name))]
        return flown if flown.levels else flown._replace(levels=tuple(level.document for level in found))

    @cached_property
    def earlier_files(self) -> dict[tuple[str, str], Path]:
        """By id and hash. Listed, so that a stranger's id or hash never becomes a path."""
        paths = self._listed("earlier/*.*.json")
        return {(Path(path.stem).stem, Path(path.stem).suffix[1:]): path for path in paths}

    def keep(self, level: Level) -> Path:
        """Store this version among the earlier ones, so that its replays outlive an edit."""
        with reading(level.name, LevelError):
            path = self.folder / "earlier" / f"{LEVEL_ID.read(level.id, 'id')}.{level.hash}.json"
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(document_text(level.document._replace(schema="../level.schema.json")).encode())
        except OSError as problem:
            raise LevelError(f"{path}: {problem.strerror}") from None
        self.earlier_files[level.id, level.hash] = path
        return path

    def proof_path(self, level_id: str, craft_id: str) -> Path:
        return self.folder / "proofs" / f"{level_id}-{craft_id}.replay"

    def proof(self, level_id: str, craft_id: str) -> replay.Replay | None:
        """The winning flight that ships with a level, if it has one."""
        path = self._found(self.proof_path(level_id, craft_id))
        return read_replay(path) if level_id in self.ids and path.is_file() else None

    def _found(self, path: Path) -> Path:
        """Where to read a file that would be written at this path."""
        copies = (folder / path.relative_to(self.folder) for folder in reversed(self._folders))
        return next(filter(os.path.isfile, copies), path)

    def _listed(self, *patterns: str) -> list[Path]:
        return [path for folder in self._folders for each in patterns for path in sorted(folder.glob(each))]

    @cached_property
    def pars(self) -> dict[str, Par]:
        """What the medals of Voyage's levels are set against, by id."""
        path = self._found(self.pars_path)
        return load_pars(_read(path, MAX_BYTES, LevelError), str(path)) if path.is_file() else {}

    @property
    def pars_path(self) -> Path:
        return self.folder / "proofs/dilation.json"

    def par(self, level: Level) -> Par | None:
        """Only that very version of a shipped level has one."""
        par = self.pars.get(level.id)
        return par if par and par.hash == level.hash else None

    def _load(self, path: Path, level_id: str) -> Level:
        # The manifest, saves and proofs all know a level by its file's name.
        document = read_document(_read(path, MAX_BYTES, LevelError), str(path))._replace(id=level_id)
        return _with_backdrop(build_level(document, str(path)), self.folder, str(path))

    def _earlier_version(self, level_id: str, level_hash: str) -> Level | None:
        if (path := self.earlier_files.get((level_id, level_hash))) is None:
            return None
        if path not in self._earlier:
            level = self._load(path, level_id)
            if level.hash != level_hash:
                raise LevelError(f"{path}: has been edited, and its hash is now {level.hash}; restore it")
            self._earlier[path] = level
        return self._earlier[path]

    def remember(self, level: Level) -> Level:
        """So that `find` has it."""
        self._visitors[level.id, level.hash] = level
        return level


def read_replay(path: Path) -> replay.Replay:
    return replay.decode(_read(path, replay.MAX_BYTES, ReplayError), str(path))


def _read(path: Path, max_bytes: int, error: type[GameError]) -> bytes:
    """Reads one byte past the limit: enough for the parser to refuse the file."""
    try:
        with path.open("rb") as file:
            return file.read(max_bytes + 1)
    except OSError as problem:
        raise error(f"{path}: {problem.strerror}") from None


def _with_backdrop(level: Level, home: Path, source: str) -> Level:
    if not (name := level.document.backdrop):
        return level
    try:
        return level._replace(backdrop=str(find_backdrop(name, home, ROOT)))
    except FieldError as problem:
        return level._replace(warnings=(*level.warnings, f"{source}: {problem}, so the sky is black"))
