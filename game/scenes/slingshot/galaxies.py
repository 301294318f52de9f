"""The map: five galaxies of courses, and the daily course."""

from collections.abc import Sequence
from functools import partial

from game.clock import todays_seed
from game.render import theme
from game.render.canvas import Align, Canvas
from game.render.galaxies import sky_of
from game.render.sky import SKY, draw_sky
from game.render.slingshot.colours import AMBER, MEDALS
from game.render.slingshot.medals import draw_medal
from game.render.slingshot.thumbnail import draw_thumbnail
from game.scenes.context import Context
from game.scenes.menu import BODY, FOOTER, GAP, Box, Button, MenuScene, Tile, Widget, grid, look
from game.scenes.menu.screen import BACK_BOX
from game.scenes.slingshot import daily
from game.scenes.slingshot.race import Race
from game.scenes.slingshot.standing import Standing
from game.sim.levels.level import Level
from game.sim.slingshot.generator import generated
from game.sim.slingshot.medals import Listing, Medal
from game.sim.slingshot.route import route_of
from game.words import counted, race_time

TABS = Box(BACK_BOX.right + 2 * GAP, BACK_BOX.y, BODY.right - BACK_BOX.right - 2 * GAP, BACK_BOX.height)
DAILY = FOOTER._replace(width=(BODY.width - GAP) / 2)
COLUMNS, TILE_HEIGHT, INSET = 3, 230, 16
PICTURE = 330, 184
ROUTE_STRIDE = 8  # ticks


class GalaxyMap(MenuScene):
    name = "galaxies"

    def __init__(self, context: Context) -> None:
        super().__init__(context, "")
        self._standing = Standing(context.profile, context.library)
        self._shown = 0  # the galaxy's number
        self._routes: dict[str, tuple[complex, ...]] = {}  # by course
        self._traced = False  # in this frame

    def enter(self) -> None:
        """It opens on the course that there is most to gain from."""
        library = self.context.library
        before, self._standing = self._standing, Standing(self.context.profile, library)
        if self.menu.widgets and self._standing.medals == before.medals:
            self.refresh()
            return
        suggested = library.listings.get(self._standing.suggested or "")
        self._shown = next((at for at, each in enumerate(library.galaxies) if suggested in each.courses), 0)
        self.refresh()
        tiles = (widget for widget in self.menu.widgets if suggested and widget.label == suggested.id)
        self.menu.show(self.menu.widgets, focus=next(tiles, None))

    def build(self) -> Sequence[Widget]:
        galaxies, is_open = self.context.library.galaxies, self._shown < len(self._standing.open)
        tiles = [
            Tile(
                course.id,
                partial(self._fly, course.id),
                partial(self._paint, course, is_open),
                enabled=is_open,
            )
            for course in (galaxies[self._shown].courses if galaxies else ())
        ]
        tabs = [
            Tile(galaxy.name, partial(self._show, number), partial(self._paint_tab, number))
            for number, galaxy in enumerate(galaxies)
        ]
        today = Button("Daily course", self._fly_daily, detail=self._daily_words())
        today.box = DAILY
        return [*grid(tiles, BODY, COLUMNS, TILE_HEIGHT), *grid(tabs, TABS, max(1, len(tabs))), today]

    def draw_backdrop(self) -> None:
        library, canvas = self.context.library, self.context.canvas
        courses = library.galaxies[self._shown].courses if library.galaxies else ()
        draw_sky(canvas, sky_of(library.by_id(courses[0].id)) if courses else SKY)

    def draw_body(self) -> None:
        self._traced = False
        canvas, standing, y = self.context.canvas, self._standing, FOOTER.centre[1]
        most = Medal.PHOTON * len(self.context.library.listings)
        canvas.text(f"{standing.points} of {counted(most, 'point')}", BODY.right, y - 16, align=Align.RIGHT)
        canvas.text(self._goal, BODY.right, y + 18, theme.SMALL, AMBER, Align.RIGHT)

    def state(self) -> dict[str, object]:
        medals = {course_id: medal.name.lower() for course_id, medal in self._standing.medals.items()}
        return super().state() | {"points": self._standing.points, "medals": medals, "text": self._goal}

    @property
    def _goal(self) -> str:
        shut = len(self._standing.open) <= self._shown < len(self.context.library.galaxies)
        return self._standing.to_open(self._shown) if shut else self._standing.next_galaxy

    def _daily_words(self) -> str:
        seed, days = todays_seed(), daily.streak(self.context.profile)
        time_ms = self._standing.time_on(generated(seed), seed)
        words = race_time(time_ms) if time_ms else "New", f"Streak {days}" if days else ""
        return "  ".join(filter(None, words))

    def _show(self, galaxy: int) -> None:
        self._shown = galaxy
        self.refresh()

    def _fly(self, course_id: str) -> None:
        self.context.scenes.push(Race(self.context, self.context.library.by_id(course_id)))

    def _fly_daily(self) -> None:
        seed = todays_seed()
        self.context.scenes.push(Race(self.context, generated(seed), seed))

    def _route(self, course: Level) -> tuple[complex, ...]:
        """The best line round it, which is what tells one course from another."""
        ghost = self.context.library.ghost(course, Medal.PHOTON)
        route = ghost and route_of(course, ghost.legs[0].commands)
        return tuple(complex(craft.x, craft.y) for craft in route.track[::ROUTE_STRIDE]) if route else ()

    def _paint_tab(self, number: int, canvas: Canvas, box: Box) -> None:
        galaxy, (x, y) = self.context.library.galaxies[number], box.centre
        is_open, shown = number < len(self._standing.open), number == self._shown
        colour = AMBER if shown else theme.TEXT if is_open else theme.MUTED
        look.paragraph(canvas, galaxy.name, x, y - 13, box.width - 6, theme.SMALL, colour, lines=1)
        if not is_open:
            canvas.text("locked", x, y + 17, theme.SMALL, theme.MUTED, alpha=0.8)
        for at, course in enumerate(galaxy.courses if is_open else ()):
            offset = (at - (len(galaxy.courses) - 1) / 2) * 22
            draw_medal(canvas, self._standing.medal(course.id), x + offset, y + 17, 8)
        if shown:
            canvas.rect(box.x, box.bottom + 4, box.width, 4, AMBER)

    def _paint(self, listing: Listing, is_open: bool, canvas: Canvas, box: Box) -> None:
        course, medal = self.context.library.by_id(listing.id), self._standing.medal(listing.id)
        if listing.id not in self._routes and not self._traced:
            self._routes[listing.id], self._traced = self._route(course), True
        if listing.id in self._routes:
            draw_thumbnail(
                canvas,
                course,
                box.centre[0] - PICTURE[0] / 2,
                box.y + 4,
                *PICTURE,
                1.0 if is_open else 0.35,
                self._routes[listing.id],
            )
        y, time_ms = box.bottom - 26, self._standing.time_on(listing)
        colour, room = theme.TEXT if is_open else theme.MUTED, box.width - 2 * INSET - 90 * bool(time_ms)
        look.paragraph(canvas, listing.name, box.x + INSET, y, room, theme.SMALL, colour, Align.LEFT, lines=1)
        if time_ms:
            canvas.text(race_time(time_ms), box.right - INSET, y, theme.SMALL, MEDALS[medal], Align.RIGHT)
        if medal:
            draw_medal(canvas, medal, box.right - 32, box.y + 32, 20)
