"""The front door of each arena game: what it is, how it is played, and the score to beat."""

from collections.abc import Sequence
from functools import partial

from game.clock import minutes_left_today, todays_seed
from game.render import sky, theme
from game.render.arena import art, showcase
from game.scenes.arena import bests
from game.scenes.arena.hints import DANGERS, controls_hint
from game.scenes.arena.play import ArenaPlay
from game.scenes.context import Context
from game.scenes.menu import CENTRE, Button, MenuScene, Widget, look, row
from game.sim.arena.mode import Mode
from game.sim.arena.rules import ARENAS
from game.words import unranked_note

TAGLINES = {
    Mode.VOIDROCK: "Split the rocks. Stay alive.",
    Mode.ACCRETION: "Every rock you miss feeds the holes.",
}
TITLE_Y, TAGLINE_Y, SCENE_Y, DANGER_Y, HINT_Y, BUTTONS_Y, BEST_Y, CAPSULES_Y = (
    62,
    116,
    236,
    378,
    412,
    444,
    548,
    640,
)
SKY_SHADE = 0.6


class ArenaMenu(MenuScene):
    name = "arena_menu"

    def __init__(self, context: Context, mode: Mode) -> None:
        super().__init__(context, ARENAS[mode].name)
        self._mode = mode
        self._day = 0
        self._bests: dict[str, int] = {}

    def build(self) -> Sequence[Widget]:
        profile, mode = self.context.profile, self._mode
        self._day, self._bests = todays_seed(), {bests.BEST: bests.best(profile, mode)}
        if mode is Mode.VOIDROCK:
            return row([Button("Play", self._play, primary=True)], BUTTONS_Y, width=320)
        self._bests[bests.TODAY] = bests.best_today(profile, mode)
        daily = Button("Today's arena", self._play, primary=True)
        return row([daily, Button("Random arena", partial(self._play, daily=False))], BUTTONS_Y, width=320)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._day != todays_seed():
            self.refresh()

    def draw(self) -> None:
        """Line art needs a darker sky than other menus have."""
        canvas = self.context.canvas
        sky.draw_sky(canvas, sky.SKY)
        look.dim(canvas, SKY_SHADE)
        canvas.stamp(canvas.sprite(art.paint_title, self.heading.upper()), CENTRE, TITLE_Y + self.rise)
        self.draw_body()
        self.menu.draw()

    def draw_body(self) -> None:
        canvas = self.context.canvas
        time = 0.0 if self.context.settings.reduced_motion else self.age
        canvas.text(TAGLINES[self._mode], CENTRE, TAGLINE_Y + self.rise, colour=art.CYAN)
        if self._mode is Mode.VOIDROCK:
            showcase.draw_rocks(canvas, CENTRE, SCENE_Y, time)
        else:
            showcase.draw_well(canvas, CENTRE, SCENE_Y, time)
        canvas.text(DANGERS[self._mode], CENTRE, DANGER_Y, theme.SMALL, theme.DANGER)
        canvas.text(controls_hint(self.context), CENTRE, HINT_Y, theme.SMALL, theme.TEXT)
        look.label(canvas, self._standing(), CENTRE, BEST_Y)
        showcase.draw_capsules(canvas, CENTRE, CAPSULES_Y)

    def state(self) -> dict[str, object]:
        return super().state() | {"mode": self._mode, "text": self._standing()}

    def _standing(self) -> str:
        parts = [f"{name} {points:,}" for name, points in self._bests.items() if points]
        if note := unranked_note(self.context.settings.game_speed):
            parts.append(note)
        if bests.TODAY in self._bests:
            hours, minutes = divmod(minutes_left_today(), 60)
            parts.append(f"New arena in {hours}:{minutes:02}")
        return "   ".join(parts)

    def _play(self, *, daily: bool = True) -> None:
        self.context.scenes.push(ArenaPlay(self.context, self._mode, daily=daily))
