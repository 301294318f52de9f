"""A flight, drawn between its last two ticks."""

from math import cos, exp, hypot, sin

import numpy as np

from game.render.canvas import Canvas
from game.render.holes import draw_hole
from game.render.lens import Hole
from game.render.particles import Particles, Shock, Spray
from game.render.sky import draw_sky
from game.render.theme import ACCENT, WHITE
from game.render.voyage import gate, hud, spares
from game.render.voyage.bodies import bearing, draw_planet, draw_star
from game.render.voyage.pilot import Pilot
from game.render.voyage.rocks import Rocks
from game.render.voyage.wrecks import Burning, Shattering, Swallowing, Wreck
from game.settings import Settings
from game.sim.events import Event, EventKind
from game.sim.units import DT, VIEW_WIDTH
from game.sim.voyage.fleet import Outcome
from game.sim.voyage.flight import Flight
from game.sim.voyage.level import Kind, Level

ROCKS_FADE = 0.6  # s after the end; long enough to see what struck
VIGNETTE_CLOSES, VIGNETTE_OPENS = 5.0, 0.9  # of its travel a second; it opens too slowly to flash

_WRECKS = {EventKind.CONSUMED: Swallowing, EventKind.BURN: Burning, EventKind.IMPACT: Shattering}
_AURAS = 320  # px past a body beyond which it has no lens, glow or tile to paint ahead
_SHAKE_DECAY = 7.0  # 1/s

Places = list[list[float]]


class VoyageView:
    """Cheap to make, at any tick of a flight: all its art is kept by the canvas."""

    def __init__(self, canvas: Canvas, flight: Flight, settings: Settings) -> None:
        self._canvas = canvas
        self._flight = flight
        self._settings = settings
        self._last = self._now = flight.moment
        self._suns = _suns(flight.level)
        self._reaches = [max(body.well.shadow, body.well.radius) + _AURAS for body in flight.level.bodies]
        self._rocks = Rocks(flight.moment)
        self._hidden = flight.hidden_rocks
        self._pilot = Pilot(flight)
        self._particles = Particles()
        self._ending: Event | None = None
        self._wreck: Wreck | None = None
        self._since_end = 0.0  # s
        self._vignette = 0.0
        self._drawn_at = flight.tick

    def tick(self, events: list[Event]) -> None:
        flight = self._flight
        self._last, self._now = self._now, flight.moment
        self._rocks.record(self._now)
        self._pilot.tick()
        self._particles.advance(DT)
        if flight.over:
            self._since_end += DT
        for event in events:
            self._notice(event)

    def draw(self, alpha: float) -> None:
        """`alpha` runs from 0 at the tick before the last to 1 at the last."""
        canvas, flight, last, now = self._canvas, self._flight, self._last, self._now
        calm, behind = self._settings.reduced_motion, 1 - alpha
        age = max(0.0, self._since_end - behind * DT)
        left, top = self._shake(age)
        left += last.camera + (now.camera - last.camera) * alpha
        origin = np.array([[left], [top]])
        places: Places = (last.centres + (now.centres - last.centres) * alpha - origin)[:, :, 0].tolist()

        self._draw_scenery(places, left, top, 0.0 if calm else (now.tick - behind) * DT)
        self._draw_vignette()
        if not flight.over:
            self._hidden = flight.hidden_rocks
        if age < ROCKS_FADE:
            self._rocks.draw(canvas, origin, behind, self._hidden, 1 - age / ROCKS_FADE)
        self._pilot.draw_ghosts(canvas, left, top, behind)
        self._pilot.draw_wake(canvas, origin, behind)
        if flight.outcome in (Outcome.FLYING, Outcome.GATE):
            self._pilot.draw_craft(canvas, left, top, behind, flicker=not calm)
        self._draw_ending(places, left, top, age)
        self._particles.draw(canvas, -left, -top, ahead=alpha * DT)

    def _notice(self, event: Event) -> None:
        if event.kind is EventKind.SPARE:
            spares.celebrate(self._particles, event.x, event.y)
        elif event.kind is EventKind.GATE:
            self._ending, x = event, gate.slit_x(self._flight.level)
            self._particles.burst(
                Spray(60, (160, 900), 1.1, WHITE, gate.AMBER, 4, 2.4, 0.42), x, event.y, heading=0.5
            )
            if not self._settings.reduced_motion:
                self._particles.ring(Shock(20, 520, 1.1, ACCENT), x, event.y)
        elif event.kind in _WRECKS:
            self._ending = event
            x, y = (
                (0.0, 0.0) if event.kind is EventKind.IMPACT else self._now.centres[event.tag, :, 0].tolist()
            )
            self._wreck = _WRECKS[event.kind](self._flight.craft, event, self._pilot.heading, (x, y))

    def _shake(self, age: float) -> tuple[float, float]:
        if not self._wreck or self._settings.reduced_motion:
            return 0.0, 0.0
        throw = self._wreck.shake * exp(-_SHAKE_DECAY * age)
        return throw * sin(61 * age), throw * cos(47 * age)

    def _draw_scenery(self, places: Places, left: float, top: float, seconds: float) -> None:
        canvas, flight, level = self._canvas, self._flight, self._flight.level
        bodies = [
            (index, level.bodies[index], x, y)
            for index, ((x, y), reach) in enumerate(zip(places, self._reaches, strict=True))
            if -reach < x < VIEW_WIDTH + reach
        ]
        holes = [Hole(x, y, body.well.shadow) for _, body, x, y in bodies if body.kind is Kind.BLACK_HOLE]
        draw_sky(canvas, level.backdrop, () if self._settings.reduced_motion else holes)
        for hole in holes:
            draw_hole(canvas, hole)
        gate.draw_gate(canvas, gate.slit_x(level) - left, level.gate.y - top, level.gate.half_height, seconds)
        # Whatever kills goes over the shadows, since a shadow is wider than its horizon.
        for index, body, x, y in bodies:
            if body.kind is Kind.PLANET:
                sun, first_light = self._suns[index]
                light = first_light if sun is None else bearing(x, y, *places[sun])
                draw_planet(canvas, x, y, body.well.radius, light, first_light)
            elif body.kind is not Kind.BLACK_HOLE:
                draw_star(canvas, body.kind, x, y, body.well.radius)
        for index, (x, y) in enumerate(level.spares):
            if not flight.spares_taken >> index & 1:
                spares.draw_spare(canvas, flight.craft, x - left, y - top, seconds)

    def _draw_ending(self, places: Places, left: float, top: float, age: float) -> None:
        if not (event := self._ending):
            return
        if self._wreck:
            x, y = (-left, -top) if event.kind is EventKind.IMPACT else places[event.tag]
            self._wreck.draw(self._canvas, x, y, age)
        else:
            gate.draw_flare(self._canvas, gate.slit_x(self._flight.level) - left, event.y - top, age)

    def _draw_vignette(self) -> None:
        seconds, self._drawn_at = (self._now.tick - self._drawn_at) * DT, self._now.tick
        danger = self._flight.danger
        wanted = 0.45 + 0.55 * danger if danger > hud.CAPTURE else 0.0
        change = min(max(wanted - self._vignette, -VIGNETTE_OPENS * seconds), VIGNETTE_CLOSES * seconds)
        self._vignette += change
        if self._vignette > 0.01:
            hud.draw_vignette(self._canvas, self._vignette)


def _suns(level: Level) -> dict[int, tuple[int | None, float]]:
    """For each planet, the body that lights it and the opening bearing of that light.

    That is its host, unless the host is a planet or it has none: then the nearest body that is not a planet.
    """
    bright = [index for index, body in enumerate(level.bodies) if body.kind is not Kind.PLANET]
    suns: dict[int, tuple[int | None, float]] = {}
    for index, planet in enumerate(level.bodies):
        if planet.kind is Kind.PLANET:
            x, y = planet.position
            gaps = {
                at: hypot(level.bodies[at].position.x - x, level.bodies[at].position.y - y) for at in bright
            }
            sun = planet.host if planet.host in gaps else min(gaps, key=gaps.__getitem__, default=None)
            suns[index] = sun, -135.0 if sun is None else bearing(x, y, *level.bodies[sun].position)
    return suns
