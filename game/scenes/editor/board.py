"""The level on the editor's board, with its tracks, flights, problems and handles."""

from collections import defaultdict
from itertools import repeat
from math import ceil, tau

import numpy as np

from game.editing.forecast import SAMPLE, Places
from game.editing.handles import LAUNCH_SECONDS, Handle
from game.editing.kit import Trail
from game.editing.measures import clamp
from game.editing.things import Disc, Sort, Thing
from game.render import theme
from game.render.bodies import BodiesView
from game.render.canvas import Canvas
from game.render.galaxies import flat_colour, looks_of
from game.render.silhouettes import draw_discs
from game.render.slingshot.camera import Camera
from game.render.slingshot.hoops import Look, draw_hoop, paint_arrowhead
from game.render.slingshot.ribbons import draw_ribbon, tint
from game.render.theme import Colour
from game.scenes.context import Context
from game.scenes.editor.desk import GRID, Desk
from game.scenes.editor.icons import draw_icon
from game.scenes.editor.viewport import AREA, within_area
from game.scenes.menu import Box, look
from game.sim.gravity import Well
from game.sim.levels.level import Body, Hoop, Kind, Level, Point
from game.sim.units import DT, VIEW_HEIGHT, VIEW_WIDTH, Bools, Floats, ticks

TRACK_SAMPLES = ticks(7) // SAMPLE
MOST_DOTS = 480  # for all the tracks together
MOST_LENSED_IN_SOFTWARE = 24  # bodies; past it, a drag needs the time
MOST_LINE_POINTS = 360
KNOB = 15  # design px of radius

TRACK: Colour = (150, 166, 200)
LATTICE: Colour = (44, 50, 64)

_ALONG_A_LEG: Floats = np.linspace(0.0, 1.0, 20)
_LIGHT_OF_A_LEG: Floats = np.interp(_ALONG_A_LEG, (0.06, 0.15, 0.85, 0.94), (0, 0.2, 0.55, 0))


class Board:
    def __init__(self, context: Context, desk: Desk) -> None:
        self._context, self._canvas, self._desk = context, context.canvas, desk
        self._camera = Camera(1.0, 0j)
        self._view: BodiesView | None = None
        self._looks: object = None  # all that the view depends on

    def draw(self, camera: Camera) -> None:
        self._camera = camera
        desk, level, things = self._desk, self._desk.level, self._desk.discs()
        self._draw_bodies(level)
        self._draw_bounds(level)
        self._draw_tracks()
        self._draw_goals(level)
        self._line(np.array(desk.outlook.coast, complex), theme.TEXT, 0.55)
        for flight, colour in ((desk.trail, theme.ACCENT), (desk.route, theme.INFO)):
            if flight:
                self._draw_flight(flight, colour)
        self._draw_spawn(level)
        self._draw_problems(things)
        if desk.selection in things:
            self._ring(things[desk.selection], 9, theme.ACCENT, desk.selection.sort)

    def _draw_bodies(self, level: Level) -> None:
        desk, camera = self._desk, self._camera
        bodies, places = list(level.bodies), desk.forecast.places(desk.tick)
        shown, paired = places[: len(bodies)], iter(places[len(bodies) :])
        for pair in level.pairs:
            merged = desk.tick * DT >= pair.merger_time
            masses = [pair.solar_masses] if merged else [pair.first_mass, pair.second_mass]
            bodies += (Body(Kind.BLACK_HOLE, Well.black_hole(mass), Point(pair.x, pair.y)) for mass in masses)
            shown += [next(paired), next(paired)][: len(masses)]
        resized = self._resized_solids()
        # Painting each new size would take the whole frame, so a plain disc covers a speck.
        for at in resized:
            bodies[at] = bodies[at]._replace(well=bodies[at].well._replace(radius=1.0))
        looks = (
            [(body.kind, body.well.radius, body.host) for body in bodies],
            camera.zoom,
            level.document.galaxy,
        )
        if not self._view or looks != self._looks:
            self._view, self._looks = BodiesView(self._canvas, bodies, level, camera.zoom), looks
        on_screen = [(at.real, at.imag) for at in map(camera.to_screen, shown)]
        affordable = self._canvas.draws_meshes or len(bodies) <= MOST_LENSED_IN_SOFTWARE
        lensing = affordable and not self._context.settings.reduced_motion
        self._view.draw(on_screen, lensing)
        if resized:
            discs = [(*on_screen[at], level.bodies[at].well.radius * camera.zoom) for at in resized]
            draw_discs(self._canvas, discs, flat_colour(looks_of(level.bodies, level.galaxy)[resized[0]]))

    def _resized_solids(self) -> list[int]:
        """The stars and planets whose size a drag is changing."""
        shown, kept = self._desk.level.bodies, self._desk.history.now.level.bodies
        if len(shown) != len(kept):
            return []
        return [
            at
            for at, (body, was) in enumerate(zip(shown, kept, strict=True))
            if body.well.radius != was.well.radius and body.kind is not Kind.BLACK_HOLE
        ]

    def _draw_bounds(self, level: Level) -> None:
        desk, board = self._desk, complex(level.width, VIEW_HEIGHT)
        margin = desk.kit.margin * (1 + 1j)
        self._outline(-margin, board + margin, theme.EDGE)
        if margin:
            self._outline(0j, board, LATTICE)
        if level.width > VIEW_WIDTH:  # what the player sees at this moment
            left = level.camera(desk.tick)
            self._outline(complex(left), complex(left + VIEW_WIDTH, VIEW_HEIGHT), theme.MUTED)
        if desk.snaps:
            pitch = GRID * ceil(40 / (GRID * self._camera.zoom))
            corner = self._camera.to_world(complex(AREA.x, AREA.y)) / pitch
            across, down = (
                np.arange(size / (pitch * self._camera.zoom)) for size in (AREA.width, AREA.height)
            )
            lattice = ceil(corner.real) + across + 1j * (ceil(corner.imag) + down[:, None])
            self._dots(lattice.ravel() * pitch, TRACK, 1.5)

    def _draw_tracks(self) -> None:
        desk, forecast = self._desk, self._desk.forecast
        if not (moving := forecast.moving):
            return
        first, stride = desk.tick // SAMPLE, max(2, ceil(TRACK_SAMPLES * len(moving) / MOST_DOTS))
        ahead = slice(-(-first // stride) * stride, first + TRACK_SAMPLES, stride)
        self._dots(np.concatenate([forecast.track(number)[ahead] for number in moving]), TRACK, 3)
        if (thing := desk.selection) and thing.sort is Sort.BODY and thing.number in moving:
            self._line(
                forecast.track(thing.number)[first : first + TRACK_SAMPLES], theme.ACCENT, 0.7, stride=1
            )

    def _draw_goals(self, level: Level) -> None:
        canvas, camera = self._canvas, self._camera
        visits: dict[Hoop, list[int]] = defaultdict(list)  # a course of laps has several hoops in one place
        for number, hoop in enumerate(level.hoops, 1):
            visits[hoop].append(number)
        if level.hoops:
            self._draw_order(level)
        for hoop, numbers in visits.items():
            label = ",".join(map(str, numbers[:3]))
            draw_hoop(canvas, camera, hoop, Look.NEXT, label, finish=len(level.hoops) in numbers)
        for spare in level.spares:
            draw_icon(canvas, "Spare", camera.to_screen(complex(*spare)), theme.GOOD)
        if level.document.gate:
            at, half = camera.to_screen(complex(*level.gate[:2])), level.gate.half_height * camera.zoom
            canvas.rect(at.real - 9, at.imag - half, 18, 2 * half, theme.ACCENT, 0.25)
            canvas.rect(at.real - 2, at.imag - half, 4, 2 * half, theme.ACCENT)

    def _draw_order(self, course: Level) -> None:
        """A thread from each hoop to the next, brightening as it goes."""
        stops = np.array([complex(*course.spawn), *(complex(x, y) for x, y, _ in course.hoops)])
        legs = stops[:-1, None] + np.diff(stops)[:, None] * _ALONG_A_LEG
        self._ribbon(legs.ravel(), 1.5, theme.GOOD, np.tile(_LIGHT_OF_A_LEG, len(legs)))

    def _draw_spawn(self, level: Level) -> None:
        start, velocity = complex(*level.spawn), complex(*level.velocity)
        if velocity:
            self._line(start + velocity * np.linspace(0, LAUNCH_SECONDS, 8), theme.TEXT, 1.0, stride=1)
        at = self._camera.to_screen(start)
        self._canvas.circle(at.real, at.imag, 20, theme.TEXT, 0.6, width=1.5)
        self._arrow(start, velocity, theme.TEXT)

    def _draw_flight(self, flight: Trail, colour: Colour) -> None:
        self._line(flight.places, colour, 0.85)
        if self._desk.tick and (pose := flight.at(self._desk.tick)):
            self._arrow(pose.place, pose.velocity, colour)

    def _draw_problems(self, things: dict[Thing, Disc]) -> None:
        """Each is ringed, and one is put in words: the selected thing's, or else the first."""
        problems, selection = self._desk.outlook.problems, self._desk.selection
        for thing in list(problems)[:6]:
            self._ring(things[thing], 4, theme.DANGER, thing.sort)
        if told := selection if selection in problems else next(iter(problems), None):
            centre, radius = things[told]
            below = self._camera.to_screen(centre + 1j * radius) + 1j * (100 if told == selection else 30)
            draw_tag(self._canvas, problems[told], below, theme.DANGER)

    def draw_knob(self, handle: Handle, knob: complex) -> None:
        canvas = self._canvas
        canvas.circle(knob.real, knob.imag, KNOB + 3, theme.BLACK)
        canvas.circle(knob.real, knob.imag, KNOB, theme.ACCENT)
        canvas.circle(knob.real, knob.imag, 4, theme.BLACK)
        half = canvas.text_width(handle.reading, theme.SMALL) / 2
        beside = knob + (KNOB + 14 + half) * (-1 if handle.away.real < -0.1 else 1)
        fits = AREA.x + half < beside.real < AREA.right - half
        draw_tag(canvas, handle.reading, beside if fits else knob + 38j, theme.ACCENT)

    def _arrow(self, place: complex, heading: complex, colour: Colour) -> None:
        at, canvas = self._camera.to_screen(place), self._canvas
        canvas.stamp(
            canvas.sprite(paint_arrowhead), at.real, at.imag, float(np.angle(heading, deg=True)), 1.6, colour
        )

    def _ring(self, disc: Disc, gap: float, colour: Colour, sort: Sort) -> None:
        if sort is Sort.GATE:
            corner = complex(gap + 12, gap) / self._camera.zoom + 1j * disc.radius
            self._outline(disc.centre - corner, disc.centre + corner, colour)
            return
        radius = max(disc.radius * self._camera.zoom, 16) + gap
        angles = np.linspace(0, tau, int(clamp(tau * radius / 8, 8, 160)), endpoint=False)
        self._dots(disc.centre + radius / self._camera.zoom * np.exp(1j * angles), colour, 3)

    def _outline(self, low: complex, high: complex, colour: Colour) -> None:
        low, high = (within_area(self._camera.to_screen(corner), -4) for corner in (low, high))
        if (size := high - low).real > 4 and size.imag > 4:
            self._canvas.outline(low.real, low.imag, size.real, size.imag, colour, thickness=1.5)

    def _line(self, places: Places, colour: Colour, alpha: float, stride: int = 3) -> None:
        self._ribbon(places[:: max(stride, len(places) // MOST_LINE_POINTS)], 2.0, colour, alpha)

    def _ribbon(self, places: Places, width: float, colour: Colour, alpha: float | Floats) -> None:
        points = self._camera.to_screen(places)
        draw_ribbon(self._canvas, points, width, tint(colour), np.where(_in_area(points), alpha, 0.0))

    def _dots(self, places: Places, colour: Colour, size: float) -> None:
        """Plain squares, which are by far the cheapest thing to draw in numbers."""
        canvas, points = self._canvas, self._camera.to_screen(places)
        side = max(1, round(size * canvas.scale))
        corners = points[_in_area(points)] * canvas.scale - side * (0.5 + 0.5j)
        lefts, tops = corners.view(float).astype(int).reshape(-1, 2).T.tolist()
        canvas.fill_opaque(colour, zip(lefts, tops, repeat(side), repeat(side)))


def draw_tag(canvas: Canvas, text: str, centre: complex, colour: Colour) -> None:
    """Words on a shade, moved as little as keeps them on the board."""
    half = canvas.text_width(text, theme.SMALL) / 2 + 8
    x, y = clamp(centre.real, AREA.x + half, AREA.right - half), clamp(centre.imag, 18, AREA.bottom - 18)
    look.shade(canvas, Box(x - half, y - 16, 2 * half, 32), 1.0)
    canvas.text(text, x, y, theme.SMALL, colour)


def _in_area(points: Places) -> Bools:
    return (np.abs(points.real - VIEW_WIDTH / 2) < VIEW_WIDTH / 2) & (
        np.abs(points.imag - AREA.centre[1]) < VIEW_HEIGHT / 2
    )
