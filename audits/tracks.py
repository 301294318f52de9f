"""Where a level's bodies go, over minutes."""

from typing import NamedTuple

import numpy as np

from audits.progress import track
from game.sim.levels.bodies import Bodies
from game.sim.levels.level import Level
from game.sim.units import DT, TICK_RATE, VIEW_HEIGHT, Floats

SAMPLE_TICKS = 2
SAMPLE = SAMPLE_TICKS * DT  # seconds
HOLD_MINUTES = 10  # for which an orbit must last


class Tracks(NamedTuple):
    level: Level
    places: Floats  # (bodies, 2, samples)

    @property
    def seconds(self) -> float:
        return float((self.places.shape[2] - 1) * SAMPLE)

    def about_centre(self, index: int) -> Floats:
        """An orbiting body's track as seen from what it goes round, (2, samples)."""
        body = self.level.bodies[index]
        if body.host is None and body.ring:
            return np.asarray(self.places[index] - np.array(body.ring.centre)[:, None])
        return np.asarray(self.places[index] - self.places[body.host])

    def room(self, index: int) -> float:
        """The least distance from the body's visible edge to the board's; negative if it crosses."""
        x, y = self.places[index]
        nearest = min(x.min(), self.level.width - x.max(), y.min(), VIEW_HEIGHT - y.max())
        return float(nearest) - self.level.bodies[index].well.visible_radius


def follow(level: Level, minutes: float) -> Tracks:
    bodies = Bodies(level.bodies)
    samples = [bodies.centres()]
    for _ in track(range(round(60 * minutes)), f"Following the bodies of {level.name}"):
        for _ in range(TICK_RATE // SAMPLE_TICKS):
            for _ in range(SAMPLE_TICKS):
                bodies.step()
            samples.append(bodies.centres())
    return Tracks(level, np.concatenate(samples, axis=2))


def name(level: Level, index: int) -> str:
    """Its number, as `host` counts, and its kind."""
    return f"{index} {level.bodies[index].kind}"


def turned(offsets: Floats) -> Floats:
    """The angle swept so far at each sample, in degrees, from (2, samples) about a centre."""
    angles = np.unwrap(np.arctan2(offsets[1], offsets[0]))
    return np.asarray(np.degrees(np.abs(angles - angles[0])))


def lap_time(offsets: Floats) -> float | None:
    degrees = turned(offsets)[-1]
    return float(360 * (offsets.shape[1] - 1) * SAMPLE / degrees) if degrees else None
