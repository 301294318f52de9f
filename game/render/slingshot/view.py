"""A flight of a course, drawn between its last two ticks."""

from collections.abc import Iterator, Sequence

from game.render import theme
from game.render.canvas import Canvas
from game.render.slingshot import hud
from game.render.slingshot.board import Board
from game.render.slingshot.camera import WHOLE_BOARD
from game.render.slingshot.colours import MINT
from game.render.slingshot.craft import CraftView
from game.render.slingshot.dust import MOTES_IN_A_MESH, MOTES_STAMPED, Dust
from game.render.slingshot.effects import Effects
from game.render.slingshot.ghosts import Ghost, draw_ghosts
from game.render.slingshot.hoops import draw_hoops
from game.render.slingshot.lines import draw_path, draw_track, inward
from game.render.slingshot.prebake import prebake
from game.render.slingshot.ribbons import draw_ring, gathered
from game.render.voyage.wrecks import Burning, Swallowing, Wreck
from game.settings import Settings
from game.sim.events import Event, EventKind
from game.sim.slingshot.command import is_burn
from game.sim.slingshot.flight import Flight
from game.sim.slingshot.path import Path
from game.sim.units import DT, ticks
from game.sim.voyage.craft import Craft as Hull
from game.words import time_gap

CAMERA = WHOLE_BOARD
BEACON_TICKS = ticks(1.1)  # between the rings that close on the next hoop
BEAT = 4  # ticks between steps of the dust, and between paths in a burn
MOST_BODIES_AT_ONCE, MOST_BODIES_ON_A_BEAT = 2, 10  # for a new path in every frame; on every beat
SCATTERED = 16  # motes, at a hoop or a close pass
TRACK_FADE = 0.5  # s
SCOUTING = 3  # ticks that the ghost with the splits flies for each of ours, so that it is well ahead
SCOUTING_AT_REST = 30  # for every ghost, while the world waits and frames are cheap
MOST_BODIES_SCOUTED = 16  # among more, flying ahead would stall the frame, and only a lost lead is shown

_WRECKS = {EventKind.CONSUMED: Swallowing, EventKind.BURN: Burning}


class CourseView:
    """Splits are against the first of the ghosts."""

    def __init__(
        self, canvas: Canvas, settings: Settings, flight: Flight, hull: Hull, ghosts: Sequence[Ghost] = ()
    ) -> None:
        self._canvas, self._settings, self._hull = canvas, settings, hull
        self._board = Board(canvas, flight.course, CAMERA)
        self._dust = Dust(MOTES_IN_A_MESH if canvas.draws_meshes else MOTES_STAMPED)
        self._ticks = 0  # these go on while the world waits
        self._dust_beat = -1
        self._prebaking: Iterator[bool] = iter(())
        self._prebaked_for: tuple[float, bool] | None = None
        self._shades_clock = hud.is_dazzled(CAMERA, flight.places)
        self.path = Path(flight.course, gradual=True)
        self.begin(flight, ghosts)

    def begin(self, flight: Flight, ghosts: Sequence[Ghost]) -> None:
        """Another attempt at the same course."""
        self.flight, self.ghosts = flight, ghosts
        self.track = [flight.craft]  # since the craft was last set down
        self.gap_ms: int | None = None  # behind the ghost, at the last hoop
        self.readouts = True
        self._path_tick = -1
        self._craft = CraftView(flight, self._hull)
        self._effects = Effects(CAMERA)
        self._wreck: tuple[Wreck, complex] | None = None
        self.since_end = 0  # ticks
        self._moved = False

    @property
    def craft_on_screen(self) -> complex:
        return CAMERA.to_screen(self._craft.place(0.0))

    def tick(self, events: list[Event]) -> None:
        flight = self.flight
        self._ticks += 1
        stepped = flight.craft is not self.track[-1]
        self._moved = flight.over or (stepped and not flight.waiting)
        if stepped and not flight.waiting:
            self._ticks += (flight.tick - self._ticks) % BEAT  # so that the dust keeps the path's beat
        if stepped and flight.waiting:
            self.track, self._wreck, self.since_end, self.gap_ms = [], None, 0, None
            self._craft.set_down()
        if stepped:
            self.track.append(flight.craft)
        elif flight.over or flight.crashed:
            self.since_end += 1
        self._craft.tick()
        self._effects.advance(DT)
        self._scout()
        for event in events:
            self._notice(event)

    def draw(self, alpha: float) -> None:
        """`alpha` runs from 0 at the tick before the last to 1 at the last."""
        canvas, flight, calm = self._canvas, self.flight, self._settings.reduced_motion
        behind = 1 - alpha if self._moved else 0.0
        tick = flight.tick + self.since_end * flight.over  # the world goes on past a finish
        flying = not (flight.over or flight.crashed)
        self._prebake()
        with gathered(canvas):
            self._board.draw(*((tick - 1, alpha) if behind else (tick, 0.0)), lensing=not calm)
            if not calm and not canvas.high_contrast:
                self._draw_dust(tick, alpha)
            if flying:
                self._follow_path()
            else:
                draw_track(canvas, CAMERA, self.track, alpha=0.9 * min(1.0, self.since_end * DT / TRACK_FADE))
            self._draw_hoops(flying, calm)
            draw_ghosts(canvas, CAMERA, self.ghosts, tick, behind)
            if flying:
                draw_path(canvas, CAMERA, self.path, self._path_tick)
            if flying and flight.fuel is not None and flight.course.fuel:
                hud.draw_fuel(
                    canvas, CAMERA.to_screen(self._craft.place(behind)), flight.fuel / flight.course.fuel
                )
            self._craft.draw_wake(canvas, CAMERA, behind)
            self._effects.draw(canvas, calm)
        if self._wreck:
            wreck, body = self._wreck
            wreck.draw(canvas, body.real, body.imag, self.since_end * DT)
        elif not flight.crashed:
            self._craft.draw(canvas, CAMERA, behind, flicker=not calm)
        if self.readouts:
            self._draw_readouts()

    def _prebake(self) -> None:
        canvas = self._canvas
        if self._prebaked_for != (canvas.scale, canvas.high_contrast):
            self._prebaked_for = canvas.scale, canvas.high_contrast
            self._prebaking = prebake(canvas, self.flight.course, self._board, self._hull)
        if canvas.is_idle:
            next(self._prebaking, None)

    def _scout(self) -> None:
        waiting = self.flight.waiting
        if len(self.flight.course.bodies) <= MOST_BODIES_SCOUTED:
            for ghost in self.ghosts if waiting else self.ghosts[:1]:
                ghost.fly(SCOUTING_AT_REST if waiting else SCOUTING)

    def _follow_path(self) -> None:
        """A burn makes the whole path new, so among many bodies it waits for a beat. A coast never does."""
        flight = self.flight
        beat = BEAT if len(flight.places) <= MOST_BODIES_ON_A_BEAT else 2 * BEAT
        waits = is_burn(flight.burning) and len(flight.places) > MOST_BODIES_AT_ONCE
        if not waits or flight.tick // beat != self._path_tick // beat:
            self.path.follow(flight.craft)
            self._path_tick = flight.tick

    def _draw_dust(self, tick: int, alpha: float) -> None:
        """It is stepped a beat ahead, and glides there."""
        beat, flown = divmod(self._ticks, BEAT)
        if beat != self._dust_beat:
            self._dust_beat = beat
            self._dust.advance(BEAT * DT, self.flight.ephemeris.at(tick))
        self._dust.draw(self._canvas, CAMERA, early=(BEAT - flown - alpha) * DT)

    def _draw_hoops(self, flying: bool, calm: bool) -> None:
        hoops, upcoming = self.flight.course.hoops, self.flight.craft.hoop
        threaded = len(self.path.hoops) if flying else 0
        draw_hoops(self._canvas, CAMERA, hoops, upcoming, threaded)
        if flying and not threaded and not calm:
            x, y, radius = hoops[upcoming]
            share = self._ticks % BEACON_TICKS / BEACON_TICKS
            centre = CAMERA.to_screen(complex(x, y))
            draw_ring(self._canvas, centre, radius * CAMERA.zoom + 34 * (1 - share) ** 2, MINT, 0.5 * share)

    def _draw_readouts(self) -> None:
        if self._shades_clock:
            self._canvas.rect(*hud.READOUTS.topleft, *hud.READOUTS.size, theme.BLACK, 0.75)
        hud.draw_clock(self._canvas, self.flight)
        if self.gap_ms is not None:
            hud.draw_gap(self._canvas, self.gap_ms)

    def _notice(self, event: Event) -> None:
        self._effects.notice(event)
        place = CAMERA.to_screen(complex(event.x, event.y))
        if event.kind in (EventKind.HOOP, EventKind.NEAR_MISS):
            self._dust.scatter(self._craft.place(0.0), complex(event.vx, event.vy), SCATTERED)
        if event.kind in (EventKind.HOOP, EventKind.GATE):
            theirs = self.ghosts[0].splits if self.ghosts and self.flight.timed else []
            self.gap_ms = (
                self.flight.splits[event.tag] - theirs[event.tag] if event.tag < len(theirs) else None
            )
            if self.gap_ms is not None:
                self._effects.note(
                    inward(place - 1j * (event.size * CAMERA.zoom + 8)),
                    time_gap(self.gap_ms),
                    hud.split_colour(self.gap_ms),
                )
        elif event.kind in _WRECKS:
            places = self.flight.ephemeris.at(self.flight.tick - 1)
            body = next(CAMERA.to_screen(complex(at.x, at.y)) for at in places if at.number == event.tag)
            on_screen = event._replace(x=place.real, y=place.imag)
            wreck = _WRECKS[event.kind](self._hull, on_screen, self._craft.heading, (body.real, body.imag))
            self._wreck = wreck, body
