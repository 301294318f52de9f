"""Small levels and flights for the tests, built through the real loader."""

import json

from game.sim.levels.loader import building, load_level
from game.sim.replay import Recorder
from game.sim.voyage.command import aim
from game.sim.voyage.craft import ROSTER
from game.sim.voyage.flight import Flight
from game.sim.voyage.rules import VOYAGE

SUPERBUG = ROSTER[0]
EMPTY = {"spawn": {"x": 0.125, "y": 0.5}, "gate": {"x": 1, "y": 0.5, "width": 0.05, "height": 0.25}}

# Uses every key of the format, and has more than the eight bodies past which numpy may reorder a sum.
BUSY = {
    "id": "busy",
    "name": "Busy",
    "subtitle": "One of everything.",
    "seed": 77,
    "width": 2,
    "sail": 9,
    "galaxy": "pinwheel",
    "backdrop": "",
    "spawn": {"x": 0.04, "y": 0.5},
    "gate": {"x": 1, "y": 0.5, "width": 0.06, "height": 0.3},
    "blackHoles": [
        {"x": 0.45, "y": 0.5, "solarMasses": 6},
        {"solarMasses": 1, "ring": {"x": 0.8, "y": 0.3, "radius": 0.08, "members": 2, "index": 0}},
        {"solarMasses": 1, "ring": {"x": 0.8, "y": 0.3, "radius": 0.08, "members": 2, "index": 1}},
    ],
    "stars": [
        {
            "solarMasses": 0.5,
            "radius": 0.02,
            "kind": "white-dwarf",
            "orbit": {
                "host": 0,
                "apoapsis": 0.4,
                "periapsis": 0.25,
                "argument": 0.2,
                "direction": -1,
                "lead": 1,
            },
        },
        {"x": 0.25, "y": 0.85, "solarMasses": 0.6, "radius": 0.05, "drift": 20},
    ],
    "planets": [
        {
            "solarMasses": 0.01,
            "radius": 0.01,
            "ring": {
                "host": 0,
                "radius": 0.2,
                "members": 5,
                "index": index,
                "phase": 0.1,
                "independent": True,
            },
        }
        for index in range(5)
    ],
    "asteroids": {
        "count": 40,
        "orbiters": 8,
        "speed": 0.8,
        "fromRight": 0.4,
        "impact": [30, 300],
        "drag": 0.05,
    },
    "spares": [{"x": 0.1, "y": 0.4}],
}


def level(base=EMPTY, **keys):
    return load_level(json.dumps({**base, **keys}).encode(), "test.json")


def fly(flight, x, y, ticks):
    """Holds the pointer still until the flight ends or time is up; returns the events."""
    events = []
    for _ in range(ticks):
        if not flight.over:
            events += flight.step(aim(x, y))
    return events


def record(on, commands, flight=None):
    recorder = Recorder(flight or Flight(on, SUPERBUG), on.id, on.hash)
    for command in commands:
        recorder.step(command)
    return VOYAGE.replay((recorder.leg(),), craft=SUPERBUG.id)


class LevelSet:
    def __init__(self, *levels):
        self.levels = levels

    def find(self, level_id, level_hash):
        return next((each for each in self.levels if (each.id, each.hash) == (level_id, level_hash)), None)

    def visiting(self, document):
        return building(document)
