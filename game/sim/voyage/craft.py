"""The four craft."""

from typing import NamedTuple

from game.sim.errors import GameError
from game.sim.schema import suggestion

DRAG = 1.15  # a force per unit of speed, so a heavy craft sheds speed slowly
DEAD_ZONE = 2.2  # hulls; a pointer this close cuts the engine
THROTTLE_RAMP = 55.0  # px past the dead zone at which the engine gives its all


class Craft(NamedTuple):
    id: str
    name: str
    mass: float
    thrust: float
    top_speed: float  # px/s that the steering asks for; drag and relativity grant less
    responsiveness: float  # 1/s
    arrival_radius: float  # px from the pointer at which it starts to slow
    hull: float  # px kept from the walls; rocks strike within half of it

    @property
    def acceleration(self) -> float:
        return self.thrust / self.mass

    @property
    def dead_zone(self) -> float:
        return DEAD_ZONE * self.hull


ROSTER = (
    Craft("superbug", "Superbug", 1.40, 3880, 852, 7.0, 90, 10.0),
    Craft("psych-bike", "Psych Bike", 1.30, 3440, 920, 7.2, 70, 7.9),
    Craft("compiler", "The Compiler", 2.45, 6900, 788, 7.0, 120, 9.5),
    Craft("voidwalker", "Voidwalker", 1.82, 6600, 776, 7.1, 85, 10.5),
)


def craft_by_id(craft_id: str) -> Craft:
    by_id = {craft.id: craft for craft in ROSTER}
    if craft_id not in by_id:
        raise GameError(f"there is no craft {craft_id[:64]!r}; {suggestion(craft_id, by_id)}")
    return by_id[craft_id]
