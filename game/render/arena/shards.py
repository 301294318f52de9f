"""An outline that has come apart: each of its edges flies off whole, tumbling. A closed form of its age."""

from cmath import rect
from collections.abc import Sequence
from math import tau

import numpy as np

from game.render.arena import art
from game.render.canvas import Canvas
from game.render.paint import Points as Corners
from game.render.points import Points, slants
from game.render.theme import WHITE, Colour
from game.sim.rng import Random
from game.sim.units import Floats

MOST_SHARDS = 96
LIFE, DRAG = 0.62, 3.2  # s, 1/s
OUTWARD, STREAKING = (110, 330), (420, 900)  # px/s, least and most
STREAK = 0.022  # s of flight in a streak's length
MOST_TUMBLE = 13.0  # rad/s

_LENGTH_STEP = 5  # px; the software renderer keeps a copy of each length


class Shards:
    def __init__(self) -> None:
        self._random = Random(2)
        self._places: Points = np.empty((3, 0), complex)  # middle, velocity, and from one end to the other
        self._traits: Floats = np.empty((5, 0))  # birth, tumble, red, green and blue

    def __len__(self) -> int:
        return len(self._traits[0])

    def shatter(
        self, outline: Corners, centre: complex, angle: float, velocity: complex, colour: Colour, now: float
    ) -> None:
        corners = np.array(outline).view(complex).ravel() * rect(1, angle)
        edges = np.roll(corners, -1) - corners
        middles = corners + edges / 2
        speeds = np.array([self._random.uniform(*OUTWARD) for _ in outline])
        places = [centre + middles, velocity + middles / np.abs(middles) * speeds, edges]
        traits = [(now, self._random.uniform(-MOST_TUMBLE, MOST_TUMBLE), *colour) for _ in outline]
        self._add(places, traits)

    def streak(self, count: int, centre: complex, colour: Colour, now: float) -> None:
        """Splinters, which fly point first."""
        random = self._random
        velocities = np.array(
            [rect(random.uniform(*STREAKING), random.uniform(0, tau)) for _ in range(count)]
        )
        self._add([np.full(count, centre), velocities, velocities * STREAK], [(now, 0.0, *colour)] * count)

    def _add(self, places: list[Points], traits: Sequence[Sequence[float]]) -> None:
        self._places = np.hstack((self._places, places))[:, -MOST_SHARDS:]
        self._traits = np.hstack((self._traits, np.transpose(traits)))[:, -MOST_SHARDS:]

    def edges(self, now: float) -> tuple[Points, Points]:
        """Each one's middle, and its extent from end to end."""
        (middles, velocities, edges), (born, tumble) = self._places, self._traits[:2]
        travel = (1 - np.exp(DRAG * (born - now))) / DRAG
        return middles + velocities * travel, edges * np.exp(1j * tumble * travel)

    def draw(self, canvas: Canvas, now: float) -> None:
        """White hot at first, they cool to their colour and dwindle, so none is taken for a rock."""
        if len(self) and now - self._traits[0, 0] >= LIFE:
            alive = now - self._traits[0] < LIFE
            self._places, self._traits = self._places[:, alive], self._traits[:, alive]
        if not len(self):
            return
        middles, edges = self.edges(now)
        left = 1 - np.maximum(now - self._traits[0], 0) / LIFE
        lengths = np.ceil(np.abs(edges) * np.sqrt(left) / _LENGTH_STEP) * _LENGTH_STEP
        colours = self._traits[2:] + (WHITE[0] - self._traits[2:]) * left**3
        canvas.stamps(
            canvas.sprite(art.paint_shard),
            middles,
            lengths + art.SHARD_WIDTH * (0.5 + 1j),
            slants(edges),
            colours.T,
            np.minimum(2.5 * left, 1),
        )
