"""Small levels, each of which shows one thing."""

from game.sim.voyage.craft import Craft
from tests.sim.builders import EMPTY, level

# As the original game published it.
PUBLISHED_ROSTER = (
    Craft("superbug", "Superbug", 1.40, 3880, 852, 7.0, 90, 10.0),
    Craft("psych-bike", "Psych Bike", 0.87, 2300, 882, 7.2, 70, 7.9),
    Craft("compiler", "The Compiler", 2.45, 6900, 788, 7.0, 120, 8.3),
    Craft("voidwalker", "Voidwalker", 1.82, 6600, 776, 7.1, 85, 10.5),
)

STILL = {**EMPTY, "sail": 0}
SHORT = {**EMPTY, "width": 1.5, "sail": 3, "spawn": {"x": 0.08, "y": 0.5}}


def star(x, y, radius, solar_masses=1e-6, **keys):
    return {"x": x, "y": y, "radius": radius, "solarMasses": solar_masses, **keys}


def wall(x, gap_at, gap):
    """Two weightless stars that leave only a gap, all in shares of the height."""
    radius = 0.5
    return [star(x, gap_at + side * (radius + gap / 2), radius) for side in (-1, 1)]


def ring(radius, solar_masses=3, **keys):
    """A pair of holes about the middle of the world; `radius` is in px."""
    return [
        {"solarMasses": solar_masses, "ring": {"radius": radius / 720, "members": 2, "index": index, **keys}}
        for index in range(2)
    ]


def satellite(apoapsis, periapsis=None, radius=7.2, solar_masses=10):
    """A star round a hole in the middle of a still screen; lengths are in px."""
    orbit = {"apoapsis": apoapsis / 720, "periapsis": (periapsis or apoapsis) / 720}
    stars = [{"solarMasses": 0.3, "radius": radius / 720, "orbit": orbit}]
    return level(STILL, blackHoles=[{"solarMasses": solar_masses}], stars=stars)


def failures(checks):
    return [check.found for check in checks if not check.passed]
