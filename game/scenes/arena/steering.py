"""Turns the controls into arena commands. On each device, a slight push turns the ship and more moves it."""

from math import atan2, cos, hypot
from typing import NamedTuple

from game.input.controls import STILL, Controls
from game.input.events import Vector
from game.sim.arena.command import order
from game.sim.arena.ship import Ship
from game.sim.units import ticks


class Reach(NamedTuple):
    """How far a control must be pushed to turn the ship, to start its engine, and for full thrust."""

    turn: float
    thrust: float
    full: float


STICK = Reach(turn=0.0, thrust=0.25, full=0.8)  # of its tilt
THUMB = Reach(turn=8, thrust=56, full=96)  # design px from where its drag began
POINTER = Reach(turn=8, thrust=80, full=170)  # design px from the ship

TAP_TICKS = ticks(0.12)  # for which a key only turns a ship that is at rest
CHORD_TICKS = ticks(0.05)  # by which the two keys of a diagonal may be let go apart
AT_REST = 20  # px/s
ALIGNED = 0.9999  # the cosine of an angle too small to turn through


class ArenaSteering:
    def __init__(self, controls: Controls) -> None:
        self._controls = controls
        self._arrows = STILL
        self._held_for = 0  # ticks since the arrows changed
        self._aim: float | None = None  # the angle that they last asked for, until the ship faces it
        self._thrust_in = 0  # ticks

    def command(self, ship: Ship, on_screen: Vector) -> int:
        controls = self._controls
        fire = controls.firing or any(controls.right_stick)
        self._follow_arrows(ship)
        if any(self._arrows):
            return order(_angle(self._arrows), 0 if self._thrust_in > 0 else 1, fire=fire)
        if push := self._push(on_screen):
            self._aim = None
            return _steer(*push, fire)
        return order(self._aim, 0, fire=fire)

    def _push(self, ship: Vector) -> tuple[Vector, Reach] | None:
        controls = self._controls
        if any(direction := controls.direction):
            return direction, STICK
        if any(controls.right_stick):
            return controls.right_stick, STICK._replace(thrust=2, full=3)  # beyond any tilt: it only aims
        if controls.drag:
            return controls.drag.push, THUMB
        if target := controls.target:
            return (target[0] - ship[0], target[1] - ship[1]), POINTER
        return None

    def _follow_arrows(self, ship: Ship) -> None:
        """A tap turns a resting ship all the way round, and leaves it where it is."""
        before, self._arrows = self._arrows, self._controls.arrows
        self._held_for = self._held_for + 1 if self._arrows == before else 0
        self._thrust_in -= 1
        if not any(self._arrows):
            if self._aim is not None and cos(self._aim - ship.facing) > ALIGNED:
                self._aim = None
            return
        angle = _angle(self._arrows)
        if not any(before):
            turns_in_place = hypot(ship.vx, ship.vy) < AT_REST and cos(angle - ship.facing) < ALIGNED
            self._thrust_in = TAP_TICKS if turns_in_place else 0
        if not any(before) or all(self._arrows) or self._held_for >= CHORD_TICKS:
            self._aim = angle


def _angle(push: Vector) -> float:
    return atan2(push[1], push[0])


def _steer(push: Vector, reach: Reach, fire: bool) -> int:
    length = hypot(*push)
    if length <= reach.turn:
        return order(fire=fire)
    return order(_angle(push), (length - reach.thrust) / (reach.full - reach.thrust), fire=fire)
