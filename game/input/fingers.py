"""The fingers on the screen, and which of them leads."""

from math import dist

from game.input.events import Vector
from game.input.sweep import Sweep

SLOP = 8  # design px that a finger may roll without dragging
LEASH = 104  # design px; a finger that goes farther pulls its base along, so turning back is always quick
HANDOVER = 0.3  # s; a finger that landed this shortly before the leader lifts carries its stroke on


class Finger:
    def __init__(self, place: Vector, now: float) -> None:
        self.place = self.base = place
        self.landed = now
        self.dragging = False
        self.bystander = False  # another has dragged while it was down, so only a sweep makes it drag
        self._sweep = Sweep(place, now)

    @property
    def push(self) -> Vector:
        """As a stick: from its base, and at most LEASH long."""
        return self.place[0] - self.base[0], self.place[1] - self.base[1]

    def move(self, place: Vector, now: float) -> Vector | None:
        """Where its drag began, if this move begins one."""
        swept_from = self._sweep.follow(place, now)
        start = None
        if not self.dragging:
            start = swept_from if self.bystander else self.base if dist(self.base, place) > SLOP else None
        if start:
            self.base, self.dragging = start, True
        self.place = place
        slack = LEASH / max(dist(self.base, place), LEASH)
        self.base = place[0] - self.push[0] * slack, place[1] - self.push[1] * slack
        return start


class Fingers:
    """The last to begin a drag leads, so a thumb that rests or fires never steers."""

    def __init__(self) -> None:
        self.down: dict[int, Finger] = {}  # in the order that they landed
        self.leader: Finger | None = None
        self.strokes = 0  # how many there have been; one lasts until no finger leads
        self.slide: Vector = (0.0, 0.0)  # how far leaders have moved since the last tick

    @property
    def drag(self) -> Finger | None:
        """The leader, once it has moved."""
        return self.leader if self.leader and self.leader.dragging else None

    def land(self, number: int, place: Vector, now: float) -> None:
        self.lift(number, now)  # its last lift may have gone unheard
        finger = self.down[number] = Finger(place, now)
        finger.bystander = self.drag is not None
        if not self.leader:
            self._lead(finger)

    def move(self, number: int, place: Vector, now: float) -> bool:
        """True if this begins a drag."""
        finger = self.down[number]
        before = finger.place
        start = finger.move(place, now)
        if start:
            for other in self.down.values():
                if other is not finger:
                    other.dragging, other.bystander = False, True
            if finger is not self.leader:
                self._lead(finger)
                before = start
        if finger is self.leader:
            self.slide = self.slide[0] + place[0] - before[0], self.slide[1] + place[1] - before[1]
        return start is not None

    def lift(self, number: int, now: float) -> None:
        if self.down.pop(number, None) is self.leader:
            self.leader = next((each for each in self.down.values() if now - each.landed < HANDOVER), None)

    def lift_all(self) -> None:
        self.down.clear()
        self.leader = None

    def _lead(self, finger: Finger) -> None:
        self.strokes += self.leader is None
        self.leader = finger
