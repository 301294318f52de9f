"""What the select cards say of each craft. The figures are measured in flight, and a test holds them."""

from typing import NamedTuple

from game.sim.voyage.craft import Craft


class Traits(NamedTuple):
    """More is more in each, and the names are the cards' labels."""

    speed: float  # px/s at full throttle in the open
    thrust: float  # px/s² from rest
    slimness: float  # one over the px by which its centre must clear a rock
    glide: float  # seconds in which its speed halves with the engine off


TRAITS = {
    "superbug": Traits(646, 2753, 1 / 5.0, 0.844),
    "psych-bike": Traits(670, 2627, 1 / 3.95, 0.784),
    "compiler": Traits(660, 2805, 1 / 4.75, 1.477),
    "voidwalker": Traits(632, 3607, 1 / 5.25, 1.097),
}


def gauges(craft: Craft) -> dict[str, float]:
    """Each trait by name, as a share of the roster's best."""
    columns = zip(Traits._fields, TRAITS[craft.id], zip(*TRAITS.values(), strict=True), strict=True)
    return {name: own / max(everyone) for name, own, everyone in columns}
