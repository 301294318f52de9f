"""A level's sky, holes, stars and planets, at a cost for each frame that no level can raise."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import atan2, degrees, dist

from game.render import flares, holes, planets
from game.render.canvas import Canvas
from game.render.galaxies import GALAXIES, flat_colour, looks_of, sky_of
from game.render.lens import Hole
from game.render.lens_mesh import Ripple
from game.render.planets import PlanetLook
from game.render.silhouettes import draw_discs
from game.render.sky import draw_sky
from game.render.stars import StarLook, star_art
from game.render.theme import WHITE
from game.render.tiled import Tiled
from game.sim.levels.level import Body, Kind, Level
from game.sim.units import VIEW_HEIGHT, VIEW_WIDTH

Places = Sequence[tuple[float, float]]  # of the bodies, on screen

_SCREEN = VIEW_WIDTH * VIEW_HEIGHT
MOST_PAINTED = 4 * _SCREEN  # design px² in view; past it, the largest bodies are flat discs
MOST_TURNING = 200_000  # design px² of planets in view that turn to face their suns
MOST_RESTLESS = 10  # stars whose surfaces move
MOST_BAKED_AHEAD = 8  # screenfuls; the canvas would keep little more

_AURAS = 320  # px past a body beyond which it has no lens or glow
_SUNLESS = -135.0  # degrees; where a planet's light comes from in a level with nothing bright


class BodiesView:
    """Cheap to make, since the canvas keeps the art. Make a new one when the bodies change."""

    def __init__(self, canvas: Canvas, bodies: Sequence[Body], level: Level, zoom: float = 1.0) -> None:
        """The level gives the sky and the galaxy."""
        self._canvas = canvas
        self._bodies = bodies
        self._sky = sky_of(level)
        self._aura = GALAXIES[level.galaxy].accent
        self._looks = looks_of(bodies, level.galaxy)
        self._radii = [zoom * max(body.well.shadow, body.well.radius) for body in bodies]
        self._holes = {at for at, body in enumerate(bodies) if body.kind is Kind.BLACK_HOLE}
        self._suns = _suns(bodies)
        self._made_for: tuple[float, bool] | None = None
        self._art: list[Tiled] = []
        self._areas: list[float] = []
        self._turnable: dict[int, PlanetLook] = {}
        self._restless: dict[int, StarLook] = {}
        self._baking_ahead: Iterator[object] = iter(())

    def draw(
        self, places: Places, lensing: bool = True, ripple: Ripple | None = None, seconds: float = 0.0
    ) -> None:
        """Call it first in a frame: it begins with the sky. `seconds` stirs the stars."""
        canvas = self._canvas
        if self._made_for != (canvas.scale, canvas.high_contrast):
            self._choose_art()
        near = [
            at
            for at, radius in enumerate(self._radii)
            if -radius - _AURAS < places[at][0] < VIEW_WIDTH + radius + _AURAS
        ]
        near_holes = [at for at in near if at in self._holes]
        lenses = [Hole(*places[at], self._radii[at]) for at in near_holes] if lensing else []
        draw_sky(canvas, self._sky, lenses, ripple)
        flat, turning = self._too_many(near, places), self._turning(near)
        restless = [at for at in near if at in self._restless and at not in flat][:MOST_RESTLESS]
        for at in restless:
            flares.draw_loops(canvas, self._restless[at], *places[at], self._radii[at], seconds)
        self._draw_layer(near_holes, places, flat, turning)  # whatever else kills is drawn over their shadows
        self._draw_layer([at for at in near if isinstance(self._looks[at], StarLook)], places, flat, turning)
        for at in restless:
            flares.draw_boiling(canvas, self._restless[at], *places[at], self._radii[at], seconds)
        self._draw_layer(
            [at for at in near if isinstance(self._looks[at], PlanetLook)], places, flat, turning
        )
        while canvas.is_idle and next(self._baking_ahead, None):
            pass

    def _draw_layer(self, layer: list[int], places: Places, flat: set[int], turning: set[int]) -> None:
        if flat:
            self._draw_flat([at for at in layer if at in flat], places)
        for at in layer:
            if at in turning:
                self._draw_turning(at, places)
            elif at not in flat:
                self._art[at].draw(self._canvas, *places[at], partial(self._draw_flat, [at], places))

    def _choose_art(self) -> None:
        self._made_for = self._canvas.scale, self._canvas.high_contrast
        self._art = [self._tiled(at) for at in range(len(self._bodies))]
        self._areas = [_area_in_view(art, VIEW_WIDTH / 2, VIEW_HEIGHT / 2) for art in self._art]
        self._turnable, self._restless = {}, {}
        for at, (look, radius) in enumerate(zip(self._looks, self._radii, strict=True)):
            if isinstance(look, PlanetLook):
                if not look.ringed and radius <= planets.LARGEST_TURNING:
                    self._turnable[at] = look
            elif look and radius >= flares.SMALLEST_RESTLESS and not self._canvas.high_contrast:
                self._restless[at] = look
        self._baking_ahead = self._bake_ahead()

    def _tiled(self, at: int) -> Tiled:
        look, radius = self._looks[at], self._radii[at]
        if isinstance(look, PlanetLook):
            opening = [body.position for body in self._bodies]
            return planets.planet_art(self._canvas, look, radius, self._light(at, opening))
        return (
            star_art(self._canvas, look, radius) if look else holes.hole_art(self._canvas, radius, self._aura)
        )

    def _too_many(self, near: list[int], places: Places) -> set[int]:
        if sum(self._areas[at] for at in near) <= MOST_PAINTED:
            return set()
        areas = {at: _area_in_view(self._art[at], *places[at]) for at in near}
        return areas.keys() - _smallest(areas, MOST_PAINTED) - self._turning(near)

    def _turning(self, near: list[int]) -> set[int]:
        """The software renderer makes a copy of a planet for each angle, so only so many can turn."""
        return _smallest({at: self._areas[at] for at in near if at in self._turnable}, MOST_TURNING)

    def _light(self, planet: int, places: Places) -> float:
        """The bearing of its sun, in degrees."""
        if planet not in self._suns:
            return _SUNLESS
        (x, y), (sun_x, sun_y) = places[planet], places[self._suns[planet]]
        return degrees(atan2(sun_y - y, sun_x - x))

    def _draw_turning(self, at: int, places: Places) -> None:
        (x, y), reach = places[at], self._art[at].reach[0]
        if -reach < x < VIEW_WIDTH + reach and -reach < y < VIEW_HEIGHT + reach:
            if sprite := planets.turning_planet(self._canvas, self._turnable[at], self._radii[at]):
                self._canvas.stamp(sprite, x, y, self._light(at, places))
            else:
                self._draw_flat([at], places)

    def _draw_flat(self, indices: list[int], places: Places) -> None:
        for look in dict.fromkeys(self._looks[at] for at in indices):
            discs = [(*places[at], self._radii[at]) for at in indices if self._looks[at] == look]
            if not look:
                draw_discs(self._canvas, [(x, y, radius + holes.BOLD_RIM) for x, y, radius in discs], WHITE)
            draw_discs(self._canvas, discs, flat_colour(look))

    def _bake_ahead(self) -> Iterator[bool]:
        """Each step paints a piece of what is still to come, from the left."""
        canvas = self._canvas
        room = MOST_BAKED_AHEAD * canvas.view.w * canvas.view.h
        for at, body in sorted(enumerate(self._bodies), key=lambda each: each[1].position.x):
            if at in self._turnable:
                planets.turning_planet(canvas, self._turnable[at], self._radii[at])
                yield True
                continue
            if at in self._restless:
                flares.loop_art(canvas, self._radii[at])
            height = VIEW_HEIGHT / 2 if body.feels else body.position.y
            for pixels in self._art[at].bake_ahead(canvas, height):
                if (room := room - pixels) < 0:
                    return
                yield True


def _area_in_view(art: Tiled, x: float, y: float) -> float:
    wide, high = (reach * art.zoom for reach in art.reach)
    across, down = min(x + wide, VIEW_WIDTH) - max(x - wide, 0), min(y + high, VIEW_HEIGHT) - max(y - high, 0)
    return max(across, 0) * max(down, 0)


def _smallest(areas: dict[int, float], room: float) -> set[int]:
    """As many as fit."""
    return {at for at in sorted(areas, key=areas.__getitem__) if (room := room - areas[at]) >= 0}


def _suns(bodies: Sequence[Body]) -> dict[int, int]:
    """What lights each planet: its host, or the nearest body if that would be a planet or nothing."""
    bright = {at: body.position for at, body in enumerate(bodies) if body.kind is not Kind.PLANET}
    suns = {}
    for index, body in enumerate(bodies):
        if body.kind is Kind.PLANET and bright:
            _, nearest = min((dist(body.position, place), at) for at, place in bright.items())
            suns[index] = body.host if body.host in bright else nearest
    return suns
