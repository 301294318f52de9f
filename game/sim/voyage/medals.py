"""A level's three medals for dilation, set against the solver's daring route."""

from collections.abc import Mapping
from typing import NamedTuple

from game.sim.digest import DIGEST_LENGTH
from game.sim.document import parse, reading, tidy_text
from game.sim.errors import LevelError
from game.sim.levels.format import MAX_BYTES
from game.sim.levels.manifest import LEVEL_ID, MAX_LEVELS
from game.sim.schema import Integer, MapOf, Property, Text, record_of
from game.sim.slingshot.medals import Medal

DARING = "daring"  # the route is kept beside the proofs, with this in place of a craft's id
PERCENTS = {Medal.BRONZE: 40, Medal.SILVER: 65, Medal.GOLD: 90}  # of its dilation


class Par(NamedTuple):
    hash: str  # of the version that the route was flown on
    dilation: int  # ms

    def least(self, medal: Medal) -> int:
        """The ms that earn it."""
        return -(-self.dilation * PERCENTS[medal] // 100)

    def earned(self, dilation: int) -> Medal:
        return max((medal for medal in PERCENTS if dilation >= self.least(medal)), default=Medal.NONE)


_PAR = record_of(Par, {"hash": Property(Text(DIGEST_LENGTH)), "dilation": Property(Integer(0, 1 << 31))})
_PARS = MapOf(LEVEL_ID, _PAR, MAX_LEVELS)


def load_pars(data: bytes, source: str) -> dict[str, Par]:
    with reading(source, LevelError):
        return dict(_PARS.read(parse(data, MAX_BYTES), ""))


def pars_text(pars: Mapping[str, Par]) -> str:
    return tidy_text(_PARS.write(pars))
