"""Flying courses in a rig."""

import json
from cmath import phase

from game.input.events import Dropped
from game.library import Library
from game.sim.slingshot.command import COAST, DIRECTIONS, HEADINGS, burn
from game.sim.slingshot.flight import Flight
from game.sim.slingshot.medals import Medal
from game.sim.slingshot.path import Craft
from tests.sim.courses import at, hole, hoop

LIBRARY = Library()
FIRST, SECOND = list(LIBRARY.listings)[:2]
RIGHT = burn(0.0)

STRAIGHT = {
    "game": "slingshot",
    "name": "Straight",
    "spawn": at(100, 360),
    "hoops": [hoop(240, 360), hoop(400, 360)],
}
# A hole lies between the hoops, on the straight line.
TRAP = STRAIGHT | {"blackHoles": [hole(560, 360, 1)], "hoops": [hoop(240, 360), hoop(240, 100, 120)]}


def drop(rig, course):
    rig.send(Dropped("course.json", json.dumps(course).encode()))
    rig.until("playing")
    rig.wait(0.2)
    return rig


def commands_of(course_id, medal=Medal.PHOTON):
    return LIBRARY.ghost(LIBRARY.by_id(course_id), medal).legs[0].commands


def fly(rig, commands, until="finished"):
    """Takes the controls' place. The last command is held."""
    race = rig.app.scenes.top
    start = race.flight.tick
    race.command = lambda: commands[min(race.flight.tick - start, len(commands) - 1)]
    for _ in range(1000):
        if rig.app.scenes.top.name == until:
            break
        rig.app.scenes.update(0.25)
    del race.command
    rig.wait(0.7, frame=0.24)
    assert rig["scene"] == until


def dawdle(ticks):
    """Commands that finish STRAIGHT, the later the longer they coast."""
    return [RIGHT] * 10 + [COAST] * ticks + [RIGHT]


def way_to_burn(state, course):
    """A pilot who tries eight burns in its head, each followed by coasting. 0 to coast."""
    craft = Craft(state["tick"], *state["craft"], *state["velocity"], state["hoop"])

    def promise(command):
        flight, goal = Flight(course, craft), complex(*course.hoops[craft.hoop][:2])
        flight.waiting, nearest = False, []
        for tick in range(240):
            flight.step(command if tick < 72 else COAST)
            miss = abs(complex(flight.craft.x, flight.craft.y) - goal)
            nearest.append(miss + tick / 4)
        return not flight.crashed, -flight.touches, flight.craft.hoop, -min(nearest)

    burns = range(1, HEADINGS, 45)
    return complex(*DIRECTIONS[max(burns if state["waiting"] else [COAST, *burns], key=promise)])


def degrees_of(rig):
    """Which way the craft is moving."""
    return round(phase(complex(*rig["velocity"])) * 57.29578)
