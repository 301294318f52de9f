"""The front door of each arena game: what it is, how it is played, and the score to beat."""

from collections.abc import Sequence
from functools import partial

from game.render import sky, theme
from game.render.arena import art, showcase
from game.scenes.arena import bests
from game.scenes.arena.hints import controls_hint
from game.scenes.arena.play import ArenaPlay
from game.scenes.context import Context
from game.scenes.menu import CENTRE, Button, MenuScene, Widget, look, row
from game.sim.arena.mode import Mode
from game.sim.arena.rules import ARENAS

TAGLINES = {
    Mode.VOIDROCK: "Split the rocks. Stay alive.",
    Mode.ACCRETION: "Every rock you miss feeds the holes.",
}
TITLE_Y, TAGLINE_Y, SCENE_Y, HINT_Y, BUTTONS_Y, BEST_Y, CAPSULES_Y = 68, 124, 258, 404, 438, 542, 636
SKY_SHADE = 0.6


class ArenaMenu(MenuScene):
    name = "arena_menu"

    def __init__(self, context: Context, mode: Mode) -> None:
        super().__init__(context, ARENAS[mode].name)
        self._mode = mode
        self._bests = ""

    def build(self) -> Sequence[Widget]:
        profile = self.context.profile
        scores = {"Best": bests.best(profile, self._mode)}
        if self._mode is Mode.VOIDROCK:
            buttons = [Button("Play", self._play, primary=True)]
        else:
            scores["Today"] = bests.best_today(profile)
            buttons = [
                Button("Today's arena", self._play, primary=True),
                Button("Random arena", partial(self._play, daily=False)),
            ]
        self._bests = "    ".join(f"{name} {score:,}" for name, score in scores.items() if score)
        return row(buttons, BUTTONS_Y, width=320)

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
        canvas.text(controls_hint(self.context), CENTRE, HINT_Y, theme.SMALL, theme.TEXT)
        look.label(canvas, self._bests, CENTRE, BEST_Y)
        showcase.draw_capsules(canvas, CENTRE, CAPSULES_Y)

    def state(self) -> dict[str, object]:
        return super().state() | {"mode": self._mode, "text": self._bests}

    def _play(self, *, daily: bool = True) -> None:
        self.context.scenes.push(ArenaPlay(self.context, self._mode, daily=daily))
