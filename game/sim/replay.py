"""A replay is a header and the commands given, tick by tick. docs/replays.md has the format."""

import base64
import json
import zlib
from enum import StrEnum
from typing import NamedTuple

import numpy as np

from game.sim.digest import DIGEST_LENGTH
from game.sim.document import parse, reading
from game.sim.errors import ForeignReplayError, ReplayError
from game.sim.events import Event
from game.sim.schema import FieldError, Integer, ListOf, OneOf, Property, Record, Text
from game.sim.simulation import RULES_VERSION, Result, Simulation
from game.sim.units import TICK_RATE

FORMAT_VERSION = 1
MAX_BYTES = 2 * 1024 * 1024
MAX_HOURS = 2
MAX_TICKS = MAX_HOURS * 3600 * TICK_RATE
MAX_LEGS = 500

_COMMAND = np.dtype("<i4")


class Mode(StrEnum):
    VOYAGE = "voyage"
    VOIDROCK = "voidrock"
    ACCRETION = "accretion"


class Leg(NamedTuple):
    """One simulation from its first tick: an attempt at a level, or an arena run (no level)."""

    level: str
    level_hash: str
    commands: tuple[int, ...]
    result: Result


class Replay(NamedTuple):
    mode: Mode
    craft: str  # empty in an arena
    seed: int  # 0 in Voyage, where each level has its own
    legs: tuple[Leg, ...]
    owner: str = ""  # the uid that posted it
    rules: int = RULES_VERSION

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
        "singularityReplay": Property(OneOf([FORMAT_VERSION])),
        "rules": Property(Integer(1, 1 << 31)),
        "mode": Property(OneOf(list(Mode))),
        "craft": Property(_NAME),
        "seed": Property(Integer(0, (1 << 32) - 1)),
        "owner": Property(_NAME),
        "legs": Property(ListOf(_LEG, MAX_LEGS, least=1)),
    },
)


def encode(replay: Replay) -> bytes:
    legs = [
        {
            "level": leg.level,
            "levelHash": leg.level_hash,
            "ticks": len(leg.commands),
            "result": leg.result._asdict(),
            "commands": _pack(leg.commands),
        }
        for leg in replay.legs
    ]
    document = {"singularityReplay": FORMAT_VERSION, **replay._asdict(), "legs": legs}
    return json.dumps(document, indent=1).encode() + b"\n"


def decode(data: bytes, source: str = "replay") -> Replay:
    """Read a replay, of these rules or others. Whether it is true is `Verification`'s question."""
    with reading(source, ReplayError):
        document = parse(data, MAX_BYTES)
        version = document.get("singularityReplay") if isinstance(document, dict) else None
        if version is None:
            raise FieldError("", "is not a Singularity replay")
        if isinstance(version, int) and version > FORMAT_VERSION:
            raise ForeignReplayError(f"{source}: was saved by a newer version of the game; update to open it")
        fields = _REPLAY.read(document, "")
        if sum(leg["ticks"] for leg in fields["legs"]) > MAX_TICKS:
            raise FieldError("", f"is longer than the limit of {MAX_HOURS} hours")
        legs = tuple(
            Leg(leg["level"], leg["level_hash"], _unpack(leg["commands"], leg["ticks"]), leg["result"])
            for leg in fields["legs"]
        )
    return Replay(fields["mode"], fields["craft"], fields["seed"], legs, fields["owner"], fields["rules"])


def to_link(replay: Replay) -> str:
    """The replay as text that is safe in a URL fragment."""
    return base64.urlsafe_b64encode(zlib.compress(encode(replay))).decode().rstrip("=")


def from_link(text: str, source: str = "link") -> Replay:
    with reading(source, ReplayError):
        if len(text) > 2 * MAX_BYTES:
            raise FieldError("", f"is larger than the limit of {MAX_BYTES // 1024} KB")
        data = _inflate(text + "==", MAX_BYTES)
    return decode(data, source)


def _pack(commands: tuple[int, ...]) -> str:
    # A pointer moves a little at a time and keys are held, so differences compress well.
    differences = np.diff(np.array(commands, _COMMAND), prepend=0).astype(_COMMAND)
    return base64.urlsafe_b64encode(zlib.compress(differences.tobytes())).decode()


def _unpack(text: str, ticks: int) -> tuple[int, ...]:
    data = _inflate(text, ticks * _COMMAND.itemsize)
    if len(data) != ticks * _COMMAND.itemsize:
        raise FieldError("", f"is damaged: its commands do not fill {ticks} ticks")
    commands = np.frombuffer(data, _COMMAND).cumsum(dtype=_COMMAND)
    if commands.min(initial=0) < 0:
        raise FieldError("", "is damaged: it holds a negative command")
    return tuple(commands.tolist())


def _inflate(text: str, max_bytes: int) -> bytes:
    """Stops one byte past the limit, so a small bomb cannot fill memory."""
    stream = zlib.decompressobj()
    try:
        data = stream.decompress(base64.urlsafe_b64decode(text), max_bytes + 1)
    except (ValueError, zlib.error):
        raise FieldError("", "is damaged: it does not decompress") from None
    if len(data) <= max_bytes and not stream.eof:
        raise FieldError("", "is damaged: it is cut short")
    return data
