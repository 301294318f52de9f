"""What the ship, bolts and rocks have in common."""

from dataclasses import dataclass

from game.sim.arena.tuning import BAND, HEIGHT, WIDTH

LEFT, RIGHT, TOP, BOTTOM = float(-BAND), float(WIDTH + BAND), float(-BAND), float(HEIGHT + BAND)


# Plain objects, not arrays: there are a few dozen at most, and they come and go on most ticks.
@dataclass(slots=True, eq=False)
class Body:
    x: float
    y: float
    vx: float
    vy: float

    def distance_squared(self, x: float, y: float) -> float:
        dx, dy = self.x - x, self.y - y
        return dx * dx + dy * dy

    def touches(self, reach: float, x: float, y: float) -> bool:
        return self.distance_squared(x, y) <= reach * reach

    def clears(self, reach: float, x: float, y: float) -> bool:
        return self.distance_squared(x, y) >= reach * reach
