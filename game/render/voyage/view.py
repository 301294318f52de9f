"""A flight, drawn between its last two ticks."""

from collections.abc import Iterator
from math import cos, exp, sin

from game.render.bodies import Places
from game.render.canvas import Canvas
from game.render.particles import Particles, Shock, Spray
from game.render.theme import ACCENT, BLACK, WHITE
from game.render.voyage import gate, hud, spares
from game.render.voyage.craft import CraftView
from game.render.voyage.prebake import prebake
from game.render.voyage.rocks import Rocks
from game.render.voyage.scenery import Scenery
from game.render.voyage.wrecks import Burning, Shattering, Swallowing, Wreck
from game.settings import Settings
from game.sim.events import Event, EventKind
from game.sim.units import DT, VIEW_HEIGHT, VIEW_WIDTH
from game.sim.voyage.fleet import Outcome
from game.sim.voyage.flight import Flight

ROCKS_FADE = 0.6  # s after the end; long enough to see what struck
VIGNETTE_CLOSES, VIGNETTE_OPENS = 5.0, 0.9  # of its travel a second; it opens too slowly to flash

_WRECKS = {EventKind.CONSUMED: Swallowing, EventKind.BURN: Burning, EventKind.IMPACT: Shattering}
_SHAKE_DECAY = 7.0  # 1/s


class VoyageView:
    """Cheap to make, at any tick of a flight: all its art is kept by the canvas."""

    def __init__(self, canvas: Canvas, flight: Flight, settings: Settings) -> None:
        self._canvas = canvas
        self._flight = flight
        self._settings = settings
        self._last = self._now = flight.moment
        self._scenery = Scenery(canvas, flight)
        self._prebaking: Iterator[bool] = iter(())
        self._prebaked_for: tuple[float, bool] | None = None
        self._was_idle = False
        self._rocks = Rocks(flight.moment, flight.level.galaxy)
        self._hidden = flight.hidden_rocks
        self._craft = CraftView(flight)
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
        self._craft.tick()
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
        corner = complex(left, top)
        centres = now.centres
        if centres is not last.centres:
            centres = centres + (last.centres - centres) * behind
        places = [(x - left, y - top) for x, y in centres[:, :, 0].tolist()]

        self._prebake()
        self._scenery.draw(places, left, top, 0.0 if calm else (now.tick - behind) * DT, lensing=not calm)
        self._was_idle = canvas.is_idle
        self._draw_vignette()
        if not flight.over:
            self._hidden = flight.hidden_rocks
        if age < ROCKS_FADE:
            self._rocks.draw(canvas, corner, behind, self._hidden, 1 - age / ROCKS_FADE)
        self._craft.draw_ghosts(canvas, corner, behind)
        self._craft.draw_wake(canvas, corner, behind)
        if flight.outcome in (Outcome.FLYING, Outcome.GATE):
            self._craft.draw_craft(canvas, corner, behind, flicker=not calm)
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
            self._wreck = _WRECKS[event.kind](self._flight.craft, event, self._craft.heading, (x, y))

    def _shake(self, age: float) -> tuple[float, float]:
        if not self._wreck or self._settings.reduced_motion:
            return 0.0, 0.0
        throw = self._wreck.shake * exp(-_SHAKE_DECAY * age)
        return throw * sin(61 * age), throw * cos(47 * age)

    def _prebake(self) -> None:
        canvas = self._canvas
        if self._prebaked_for != (canvas.scale, canvas.high_contrast):
            self._prebaked_for = canvas.scale, canvas.high_contrast
            self._prebaking = prebake(canvas, self._flight)
        elif self._was_idle and next(self._prebaking, False):
            canvas.rect(0, 0, VIEW_WIDTH, VIEW_HEIGHT, BLACK)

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
