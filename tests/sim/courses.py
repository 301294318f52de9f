"""Small courses for the tests, written in pixels and built through the real loader."""

import json
import random

from game.sim.levels.loader import load_level
from game.sim.slingshot.command import COAST, HEADINGS
from game.sim.slingshot.flight import Flight


def at(x, y, **keys):
    return {"x": x / 1280, "y": y / 720, **keys}


def hole(x, y, mass=3):
    return at(x, y, solarMasses=mass)


def hoop(x, y, radius=40):
    return at(x, y, radius=radius / 720)


FAR_HOOP = hoop(1275, 5, 1)
PAIR = at(640, 360, solarMasses=[3, 3], separation=120 / 720)

# Uses every key of a course, and every kind of motion.
CROWDED = {
    "game": "slingshot",
    "name": "Crowded",
    "thrust": 300,
    "fuel": 6,
    "spawn": at(80, 360, vx=10, vy=-60),
    "blackHoles": [hole(400, 300, 2)],
    "stars": [at(1100, 120, solarMasses=0.5, radius=0.04, drift=20)],
    "planets": [{"solarMasses": 0.01, "radius": 0.015, "orbit": {"apoapsis": 0.2, "periapsis": 0.15}}],
    "mergingPairs": [at(900, 450, solarMasses=[2, 3], separation=0.11, phase=0.1, direction=-1)],
    "hoops": [hoop(300, 300, 90), hoop(500, 400, 150), hoop(900, 200, 100), hoop(100, 650)],
}


def course(**keys):
    document = {"game": "slingshot", "spawn": at(100, 360), "hoops": [FAR_HOOP], **keys}
    return load_level(json.dumps(document).encode(), "test.json")


def coasting(level, ticks):
    """A flight begun without a burn, and its events."""
    flight = Flight(level)
    flight.waiting = False
    return flight, hold(flight, COAST, ticks)


def hold(flight, command, ticks):
    return [event for _ in range(ticks) for event in flight.step(command)]


def wandering(seed, holds=20):
    """Commands to hold in turn, the first a burn."""
    stream = random.Random(seed)
    return [COAST if n and stream.random() < 0.3 else stream.randint(1, HEADINGS) for n in range(holds)]
