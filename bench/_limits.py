"""Levels at the limits of the format, each costly in a way of its own."""

from typing import Any

from game.sim.levels.format import MAX_BODIES, MAX_HOOPS, MAX_LEAD, MAX_ROCKS, MAX_SPARES

_EACH = range(MAX_BODIES)
_LIGHT = 1e-9  # solar masses; the craft lives, so the level stays on screen
_BARE = {
    "sail": 0,
    "backdrop": "assets/sky.jpg",
    "spawn": {"x": 0.02, "y": 0.5},
    "gate": {"x": 1, "y": 0.5, "width": 0.06, "height": 0.3},
}


def _solids(count: int, x: float, radius: float) -> list[dict[str, Any]]:
    """No two are of one size, so none can share another's art."""
    return [{"x": x, "y": 0.5, "solarMasses": _LIGHT, "radius": radius + n / 500} for n in range(count)]


def _scattered(radius: float) -> list[dict[str, Any]]:
    return [
        {"x": 0.2 + n % 8 / 10, "y": n // 8 / 7, "solarMasses": _LIGHT, "radius": radius + n / 5000}
        for n in _EACH
    ]


def _ring(count: int) -> list[dict[str, Any]]:
    ring = {"x": 0.7, "radius": 0.3, "members": count}
    return [{"solarMasses": 0.001, "radius": 0.01, "ring": {**ring, "index": n}} for n in range(count)]


_LEADS = [
    {"solarMasses": _LIGHT, "radius": 0.01, "orbit": {"apoapsis": 0.2 + n / 300, "lead": MAX_LEAD}}
    for n in _EACH[1:]
]
# Over every place at which a rock can enter from the right, so that all are replaced on every tick.
_SIEVE = {"x": 2.1, "y": 0.5, "solarMasses": _LIGHT, "radius": 2}
_HAIL = {"count": MAX_ROCKS, "fromRight": 1}

_KEYS: dict[str, dict[str, Any]] = {
    "giant planets": {"planets": _solids(MAX_BODIES, 1, 1.5)},
    "giant stars": {"stars": _solids(MAX_BODIES, 1, 1.2)},
    "giant holes": {"blackHoles": [{"x": 0.3 + n / 100, "solarMasses": 20 + n} for n in _EACH]},
    "turning planets": {"blackHoles": [{"solarMasses": 0.1}], "planets": _scattered(0.11)[1:]},
    "scattered stars": {"stars": _scattered(0.05)},
    "longest leads": {"blackHoles": [{"x": 0.7, "solarMasses": 0.5}], "planets": _LEADS},
    "one ring": {"stars": _ring(MAX_BODIES)},
    "fastest rocks": {"asteroids": {"count": MAX_ROCKS, "speed": 100}},
    "whirling rocks": {
        "blackHoles": [{"x": 0.8, "solarMasses": 3}],
        "asteroids": {"count": MAX_ROCKS, "orbiters": MAX_ROCKS, "drag": 0.3},
    },
    "rocks replaced every tick": {"stars": [_SIEVE, *_ring(MAX_BODIES - 1)], "asteroids": _HAIL},
    "all at once": {
        "name": "W" * 128,
        "subtitle": "W" * 512,
        "gate": {"x": 0.5, "y": 0.5, "width": 0.0001, "height": 20},
        "blackHoles": [{"x": 0.6, "y": n / 10, "solarMasses": 10 + n} for n in range(10)],
        "stars": [_SIEVE, *_ring(33)],
        "planets": _solids(20, 1, 0.8),
        "asteroids": _HAIL | {"fromRight": 0.8},
        "spares": [{"x": 0.3, "y": n / MAX_SPARES} for n in range(MAX_SPARES)],
    },
}
_COURSE = {
    "game": "slingshot",
    "spawn": _BARE["spawn"],
    "hoops": [{"x": 0.1 + n / 40, "y": 0.1} for n in range(MAX_HOOPS)],
}
LEVELS = {name: _BARE | keys for name, keys in _KEYS.items()} | {
    f"{name}, as a course": _COURSE | _KEYS[name] for name in ("one ring", "longest leads")
}
