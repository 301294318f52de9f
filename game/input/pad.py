"""One gamepad's sticks, which never rest quite at the centre."""

from math import hypot

from game.input.bindings import DIRECTIONS
from game.input.events import Gamepad, Vector
from game.settings import Action

DEAD_ZONE = 0.25
PUSH, RELEASE = 0.6, 0.4  # tilts; apart, so that a trembling thumb pushes once


class Pad:
    def __init__(self) -> None:
        self.buttons: frozenset[int] = frozenset()
        self.left: Vector = (0.0, 0.0)  # at most 1 long
        self.right: Vector = (0.0, 0.0)
        self.pushed = False  # a stick is farther over than wear could leave it
        self.leaning: Action | None = None  # the direction that the left stick presses

    def update(self, event: Gamepad) -> None:
        left_x, left_y, right_x, right_y = event.axes
        self.buttons = event.buttons
        self.left, self.right = _past_dead_zone(left_x, left_y), _past_dead_zone(right_x, right_y)
        self.pushed = max(hypot(left_x, left_y), hypot(right_x, right_y)) > (RELEASE if self.pushed else PUSH)
        reach = {action: left_x * dx + left_y * dy for action, (dx, dy) in DIRECTIONS.items()}
        if not self.leaning or reach[self.leaning] <= RELEASE:
            farthest = max(reach, key=reach.__getitem__)
            self.leaning = farthest if reach[farthest] > PUSH else None


def _past_dead_zone(x: float, y: float) -> Vector:
    length = hypot(x, y)
    if length <= DEAD_ZONE:
        return 0.0, 0.0
    scale = min(1.0, (length - DEAD_ZONE) / (1 - DEAD_ZONE)) / length
    return x * scale, y * scale
