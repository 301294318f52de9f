"""A flight of a course, seen and heard."""

from collections.abc import Sequence
from math import exp, hypot, sqrt, tanh

from game.audio.director import Audio
from game.audio.speaker import CHIRP_HERTZ, SAMPLE_RATE, Sound
from game.render.slingshot.ghosts import Ghost
from game.render.slingshot.view import CourseView
from game.scenes.context import Context
from game.sim.slingshot.command import is_burn
from game.sim.slingshot.flight import Flight
from game.sim.slingshot.step import fall
from game.sim.units import DT, LIGHT_SPEED
from game.sim.voyage.craft import Craft as Hull

ENGINE = 0.6  # of Voyage's full throttle: it is a weak one
DEEPEST_PULL = 3000.0  # px/s² at which the drone is lowest
DOPPLER = 0.3  # at most, as the log of a ratio: about five semitones each way
HIGHEST_CHIRP = 0.4 * SAMPLE_RATE  # Hz


class CourseStage(CourseView):
    def __init__(self, context: Context, flight: Flight, hull: Hull, ghosts: Sequence[Ghost] = ()) -> None:
        super().__init__(context.canvas, context.settings, flight, hull, ghosts)
        self._audio = context.audio

    def sound(self) -> None:
        sound_flight(self._audio, self.flight)


def sound_flight(audio: Audio, flight: Flight) -> None:
    if flight.waiting or flight.crashed:
        audio.theme(flight.course.galaxy, 0.0, 0.0)
        return
    _, x, y, vx, vy, _ = flight.craft
    _, _, pull_x, pull_y, _ = fall(x, y, 0.0, 0.0, flight.ephemeris.pulls(flight.tick), 0.0, sqrt)
    pull = hypot(pull_x, pull_y)  # px/s gained in a tick
    depth, speed = min(1.0, pull / (DEEPEST_PULL * DT)), hypot(vx, vy) / LIGHT_SPEED
    audio.flight(ENGINE * is_burn(flight.burning), depth)
    audio.theme(flight.course.galaxy, hypot(vx, vy), depth)
    # The rush rises with speed, and near a body has a Doppler shift: up going in, and down coming out.
    closing = (vx * pull_x + vy * pull_y) / (pull * LIGHT_SPEED) if pull else 0.0
    doppler = exp(DOPPLER * tanh(6 * closing * sqrt(depth)))
    audio.sing(Sound.RUSH, min(1.0, speed * (0.35 + 1.5 * sqrt(depth))), (0.6 + 1.1 * speed) * doppler)
    now = flight.tick * DT
    waves = [pair.wave(now) for pair in flight.course.pairs if now < pair.merger_time]
    loudest = max(waves, key=lambda wave: wave.amplitude, default=None)
    if loudest and loudest.frequency < HIGHEST_CHIRP:
        audio.sing(Sound.CHIRP, loudest.amplitude, loudest.frequency / CHIRP_HERTZ)
