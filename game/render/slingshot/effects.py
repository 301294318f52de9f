"""What a flight's events leave on the screen for a moment."""

from typing import NamedTuple

from game.render import theme
from game.render.canvas import Canvas
from game.render.particles import Particles, Spray
from game.render.slingshot.camera import Camera
from game.render.slingshot.colours import AMBER, ICE, MINT
from game.render.slingshot.hud import draw_figures
from game.render.slingshot.lines import PENALTY, inward
from game.render.slingshot.ribbons import draw_ring
from game.render.slingshot.waves import VIOLET
from game.render.theme import WHITE, Colour
from game.sim.events import Event, EventKind

GRAZE = 24  # px from a body; a pass this close flashes
FLASH_RADIUS = 120  # px
RING_LIFE, FLASH_LIFE, NOTE_LIFE = 0.55, 0.45, 1.3  # s
NOTE_SIZE, NOTE_RISE = 28, 22  # px
FIREWORK = Spray(48, (140, 720), 1.1, WHITE, AMBER, size=4, drag=2.4)


class Flare(NamedTuple):
    born: float
    place: complex
    colour: Colour
    radius: float  # of its ring at first
    growth: float  # px


class Note(NamedTuple):
    born: float
    place: complex
    colour: Colour
    text: str


class Effects:
    def __init__(self, camera: Camera) -> None:
        self._camera = camera
        self._particles = Particles()
        self._flares: list[Flare] = []
        self._note: Note | None = None

    def advance(self, seconds: float) -> None:
        self._particles.advance(seconds)

    def notice(self, event: Event) -> None:
        place, zoom = self._camera.to_screen(complex(event.x, event.y)), self._camera.zoom
        now = self._particles.time
        match event.kind:
            case EventKind.HOOP:
                self._flares.append(Flare(now, place, MINT, event.size * zoom, 60))
            case EventKind.GATE:
                self._flares.append(Flare(now, place, AMBER, event.size * zoom, 260))
                self._particles.burst(FIREWORK, place.real, place.imag)
            case EventKind.EDGE:
                self._flares.append(Flare(now, place, AMBER, 6, 70))
                self.note(inward(place), PENALTY, theme.DANGER)
            case EventKind.NEAR_MISS if event.size < GRAZE:
                self._flares.append(Flare(now, place, ICE, 8, 46))
            case EventKind.MERGER:
                self._flares.append(Flare(now, place, VIOLET, 40, 120))

    def note(self, place: complex, text: str, colour: Colour) -> None:
        """A few figures that rise from a place on screen, in place of the last."""
        self._note = Note(self._particles.time, place, colour, text)

    def draw(self, canvas: Canvas, calm: bool) -> None:
        now = self._particles.time
        self._flares = [flare for flare in self._flares if now - flare.born < RING_LIFE]
        for born, place, colour, radius, growth in self._flares:
            left = 1 - (now - born) / RING_LIFE
            draw_ring(canvas, place, radius + growth * (1 - left**3) * (not calm), colour, left * left, 3.0)
            if not calm and (flash := 1 - (now - born) / FLASH_LIFE) > 0:
                canvas.glow(place.real, place.imag, FLASH_RADIUS, colour, 0.8 * flash * flash)
        if not calm:
            self._particles.draw(canvas)
        if self._note and now - self._note.born < NOTE_LIFE:
            born, place, colour, text = self._note
            left = 1 - (now - born) / NOTE_LIFE
            rise = NOTE_RISE * (1 - left**3) * (not calm)
            draw_figures(canvas, text, place.real, place.imag - rise, NOTE_SIZE, colour, 3 * left)
