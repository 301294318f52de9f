"""A replay is a header and the commands given, tick by tick. docs/replays.md has the format."""

import base64
import json
import zlib
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

import numpy as np

from game.sim.digest import DIGEST_LENGTH
from game.sim.document import CutShortError
from game.sim.errors import ForeignReplayError, ReplayError
from game.sim.events import Event
from game.sim.levels.document import LevelDocument
from game.sim.levels.format import ANY_LEVEL
from game.sim.marked_file import MarkedFile
from game.sim.schema import FieldError, Integer, ListOf, Property, Record, Text
from game.sim.simulation import Result, Simulation
from game.sim.units import TICK_RATE

MAX_BYTES = 2 * 1024 * 1024
MAX_HOURS = 2
MAX_TICKS = MAX_HOURS * 3600 * TICK_RATE
MAX_LEGS = 500
MAX_LEVELS = 8  # that one replay may carry

REPLAY_FILE = MarkedFile(
    noun="replay",
    marker="singularityReplay",
    version=2,  # which adds `levels`
    max_bytes=MAX_BYTES,
    error=ReplayError,
    too_new=ForeignReplayError,
)

_COMMAND = np.dtype("<i4")

Commands = tuple[int, ...]


class Leg(NamedTuple):
    """One simulation from its first tick: an attempt at a level, or an arena run (no level)."""

    level: str
    level_hash: str
    commands: Commands
    result: Result


class Replay(NamedTuple):
    mode: str  # the game's id
    rules: int  # the version of that game's rules
    craft: str  # empty in an arena
    seed: int  # 0 on a level, which has its own
    legs: tuple[Leg, ...]
    owner: str = ""  # the uid that posted it
    levels: tuple[LevelDocument, ...] = ()  # those of its legs that do not ship with the game

    @property
    def ticks(self) -> int:
        return sum(len(leg.commands) for leg in self.legs)


class Recorder:
    """Steps a simulation and keeps its commands, up to the tick that ends it."""

    def __init__(self, simulation: Simulation, level: str = "", level_hash: str = "") -> None:
        self.simulation = simulation
        self.commands: list[int] = []
        self._level = level, level_hash

    def step(self, command: int) -> list[Event]:
        if not self.simulation.over:
            self.commands.append(command)
        return self.simulation.step(command)

    def leg(self) -> Leg:
        return Leg(*self._level, tuple(self.commands), self.simulation.result())


_NAME = Text(128)
_RESULT = Record(
    Result,
    {
        "outcome": Property(_NAME),
        "score": Property(Integer(0, 1 << 52)),
        "state": Property(Text(DIGEST_LENGTH)),
    },
)
_LEG = Record(
    dict,
    {
        "level": Property(_NAME),
        "levelHash": Property(Text(DIGEST_LENGTH)),
        "ticks": Property(Integer(0, 1 << 52)),
        "result": Property(_RESULT),
        "commands": Property(Text(MAX_BYTES)),
    },
)
_REPLAY = Record(
    dict,
    {
        "mode": Property(_NAME),
        "craft": Property(_NAME),
        "seed": Property(Integer(0, (1 << 32) - 1)),
        "legs": Property(ListOf(_LEG, MAX_LEGS, least=1)),
        "owner": Property(_NAME),
        "rules": Property(Integer(1, 1 << 31)),
        "levels": Property(ListOf(ANY_LEVEL, MAX_LEVELS), default=()),
    },
)


def _pack(commands: Commands) -> str:
    # A pointer moves a little at a time and keys are held, so differences compress well.
    differences = np.diff(np.array(commands, _COMMAND), prepend=0).astype(_COMMAND)
    return base64.urlsafe_b64encode(zlib.compress(differences.tobytes())).decode()


def _unpack(text: str, ticks: int) -> Commands:
    data = b""
    with suppress(CutShortError):  # within a whole file, that is damage
        data = inflate(text, ticks * _COMMAND.itemsize)
    if len(data) != ticks * _COMMAND.itemsize:
        raise FieldError("", f"its commands do not fill {ticks} ticks")
    commands = np.frombuffer(data, _COMMAND).cumsum(dtype=_COMMAND)
    if commands.min(initial=0) < 0:
        raise FieldError("", "it holds a negative command")
    return tuple(commands.tolist())


def document_of(replay: Replay, pack: Callable[[Commands], str] = _pack) -> dict[str, Any]:
    """In the oldest format that can hold it, so that a game not yet updated opens it too."""
    legs = [
        leg._asdict() | {"ticks": len(leg.commands), "commands": pack(leg.commands)} for leg in replay.legs
    ]
    return {REPLAY_FILE.marker: 2 if replay.levels else 1, **_REPLAY.write(replay._asdict() | {"legs": legs})}


def encode(replay: Replay) -> bytes:
    return json.dumps(document_of(replay), indent=1).encode() + b"\n"


def decode(data: bytes, name: str = "The replay", unpack: Callable[[str, int], Commands] = _unpack) -> Replay:
    """Read a replay, of any game and rules. Whether it is true is `Verification`'s question."""
    with REPLAY_FILE.reading(name):
        fields = _REPLAY.read(REPLAY_FILE.open(data, name)[1], "")
        if sum(leg["ticks"] for leg in fields["legs"]) > MAX_TICKS:
            raise ReplayError(f"{name} is longer than the limit of {MAX_HOURS} hours.")
        for leg in fields["legs"]:
            leg["commands"] = unpack(leg["commands"], leg.pop("ticks"))
    return Replay(**fields | {"legs": tuple(Leg(**leg) for leg in fields["legs"])})


def to_text(replay: Replay) -> str:
    """The file as one URL-safe word, for saves and boards."""
    return base64.urlsafe_b64encode(zlib.compress(encode(replay))).decode().rstrip("=")


def from_text(text: str, name: str = "The replay") -> Replay:
    with REPLAY_FILE.reading(name):
        return decode(inflate(text[: 2 * MAX_BYTES], MAX_BYTES), name)


def inflate(text: str, max_bytes: int, dictionary: bytes = b"") -> bytes:
    """URL-safe base64, then zlib. Stops one byte past the limit, so a small bomb cannot fill memory."""
    stream = zlib.decompressobj(zdict=dictionary)
    whole = text[:-1] if len(text) % 4 == 1 else text  # a cut may leave part of a byte
    try:
        data = stream.decompress(base64.urlsafe_b64decode(whole + "=="), max_bytes + 1)
    except (ValueError, zlib.error):
        raise FieldError("", "it does not decompress") from None
    if len(data) <= max_bytes and not stream.eof:
        raise CutShortError("", "it is cut short")
    return data
