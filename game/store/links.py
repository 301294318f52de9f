"""A replay or a level as a link short enough for a chat message. docs/replays.md has the format."""

import base64
import json
from collections.abc import Iterable

from game.sim.document import reading
from game.sim.errors import ForeignReplayError, LevelError, ReplayError
from game.sim.levels.document import LevelDocument
from game.sim.levels.format import MAX_BYTES as MAX_LEVEL_BYTES
from game.sim.levels.format import read_document, write_document
from game.sim.replay import REPLAY_FILE, Commands, Replay, decode, document_of, from_text, inflate
from game.sim.schema import FieldError
from game.sim.units import ticks
from game.store.command_coding import Numbers, best_coding, decoded, deflated

FRAGMENT_KEY, LEVEL_KEY = "replay", "level"
PUBLIC_ADDRESS = "https://wesleyarcade.com/singularity/"  # where a link made outside a page opens
LONGEST_LINKED_SECONDS = 180  # past this a link can outgrow what browsers and mail accept
MAX_BYTES = 1024 * 1024  # once inflated

_LEVEL_ALONE = "1"  # under LEVEL_KEY, where a level with its flight is in `_FORMAT`
_FORMAT = "2"  # format 1 is `to_text`, which always begins with an e
# What zlib may refer back to. It is part of the format, and never changes.
_DICTIONARY = (
    b'"levels":[{"id":"","name":"","subtitle":"","game":"slingshot","seed":,"width":,"sail":,"backdrop":"",'
    b'"galaxy":"andromeda"id":"my-"apart":true,"mergingPairs":[{"separation":0.'
    b'"thrust":,"fuel":,"spawn":{"x":0.,"y":0.,"vx":,"vy":},"gate":{"x":0.9,"y":0.5,"width":0.0,"height":0.},'
    b'"hoops":[{"blackHoles":[{"solarMasses":,"stars":[{"kind":"red-giant"white-dwarf"main-sequence","radius":0.'
    b'"planets":[{"drift":"orbit":{"host":,"apoapsis":0.,"periapsis":0.,"argument":0.,"direction":-1,"lead":'
    b'"ring":{"members":,"index":,"phase":0.,"independent":true},"asteroids":{"count":,"orbiters":,"speed":'
    b',"fromRight":0.,"impact":[,"drag":},"spares":[{"x":0.voidrockaccretionpsych-bikecompilervoidwalker'
    b'consumedfinishflying{"singularityReplay":1,"mode":"voyage","craft":"superbug","seed":0,"legs":[{"level":'
    b'"level1","levelHash":"","ticks":3,"result":{"outcome":"gate","score":0,"state":""},"commands":""}],'
    b'"owner":"","rules":1}\n'
)


def fits_a_link(replay: Replay) -> bool:
    return replay.ticks <= ticks(LONGEST_LINKED_SECONDS)


def to_link(replay: Replay) -> str:
    """Text that is safe in a URL fragment."""
    commands = (block for leg in replay.legs for block in best_coding(leg.commands))
    return _FORMAT + _packed(document_of(replay, pack=lambda _: ""), commands)


def to_level_link(document: LevelDocument, clear: Replay | None = None) -> str:
    document = document._replace(schema="", backdrop="")
    return (
        to_link(clear._replace(levels=(document,)))
        if clear
        else _LEVEL_ALONE + _packed(write_document(document))
    )


def from_level_link(text: str, name: str = "The link") -> tuple[LevelDocument, Replay | None]:
    """The level, and the flight that came with it. Whether that is true is `Verification`'s question."""
    if text[:1] == _LEVEL_ALONE:
        with reading(name, LevelError):
            return read_document(inflate(text[1 : 2 * MAX_BYTES], MAX_LEVEL_BYTES, _DICTIONARY), name), None
    flight = from_link(text, name)
    if len(flight.levels) != 1:
        raise LevelError(f"{name} does not hold exactly one level.")
    return flight.levels[0], flight


def _packed(header: object, blocks: Iterable[bytes] = ()) -> str:
    line = json.dumps(header, separators=(",", ":")).encode() + b"\n"
    return base64.urlsafe_b64encode(deflated([line, *blocks], _DICTIONARY)).decode().rstrip("=")


def from_link(text: str, name: str = "The link") -> Replay:
    if not text[:1].isdigit():
        return from_text(text, name)
    if text[0] > _FORMAT:
        raise ForeignReplayError(f"{name} was made by a newer version of the game. Update to open it.")
    with REPLAY_FILE.reading(name):
        data = inflate(text[1 : 2 * MAX_BYTES], MAX_BYTES, _DICTIONARY)
    if len(data) > MAX_BYTES:
        raise ReplayError(f"{name} is larger than the limit of {MAX_BYTES // 1024} KB.")
    header, _, rest = data.partition(b"\n")
    return decode(header, name, _Unpacker(Numbers(rest)))


class _Unpacker:
    def __init__(self, numbers: Numbers) -> None:
        self._numbers = numbers
        self._ticks_left = ticks(LONGEST_LINKED_SECONDS)

    def __call__(self, _text: str, count: int) -> Commands:
        self._ticks_left -= count
        if self._ticks_left < 0:
            raise FieldError("", f"a link holds at most {LONGEST_LINKED_SECONDS} seconds")
        return decoded(self._numbers, count)
