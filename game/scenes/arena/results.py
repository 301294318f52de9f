"""The card at the end of an arena run."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.input.events import Input, Pointer
from game.render import theme
from game.render.arena import art
from game.scenes.arena import bests
from game.scenes.menu import CENTRE, Button, MenuScene, Widget, column, look, row
from game.scenes.sharing import replay_buttons
from game.settings import Action
from game.sim.arena.game import Outcome

if TYPE_CHECKING:
    from game.scenes.arena.play import ArenaPlay

AGAIN_Y, OTHERS_Y = 470, 580
DEAF_SECONDS = 0.4  # to the trigger, so that the last of a burst of fire chooses nothing
BLINK_PERIOD = 1.2  # s

ENDINGS = {
    Outcome.IMPACT: "Struck by a rock",
    Outcome.CONSUMED: "Lost to a black hole",
    Outcome.ENGULFED: "The holes left nowhere to fly",
}


class Results(MenuScene):
    name = "game_over"

    def __init__(self, play: ArenaPlay) -> None:
        super().__init__(play.app, "Game over", play)
        self._play = play
        self._standing = self._describe_standing()

    def build(self) -> Sequence[Widget]:
        play = self._play
        others = [Button("Menu", self.back), *replay_buttons(self.app, play.replay, ranked=not play.slowed)]
        again = Button("Play again", play.again, primary=True)
        return [*column([again], AGAIN_Y, width=320), *row(others, OTHERS_Y, width=200)]

    def back(self) -> None:
        self._play.quit()

    def handle(self, event: Input) -> None:
        if not isinstance(event, Pointer) and event.means(Action.RETRY):
            self._play.again()
        elif self.age > DEAF_SECONDS or not (isinstance(event, Pointer) or event.means(Action.FIRE)):
            super().handle(event)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._play.update(seconds)

    def draw_body(self) -> None:
        canvas, arena = self.app.canvas, self._play.arena
        minutes, seconds = divmod(int(arena.seconds), 60)
        look.heading(canvas, self.heading, 140 + self.rise)
        look.label(canvas, f"{ENDINGS[arena.outcome]} after {minutes}:{seconds:02}", CENTRE, 192 + self.rise)
        canvas.text(f"{arena.score:,}", CENTRE, 290, theme.TITLE, art.CYAN)
        if self._play.is_new_best:
            lit = self.app.settings.reduced_motion or self.age % BLINK_PERIOD < BLINK_PERIOD * 0.7
            canvas.text("NEW BEST", CENTRE, 368, colour=art.GOLD, alpha=1 if lit else 0.55, tracking=0.3)
        else:
            canvas.text(f"BEST {self._play.best:,}", CENTRE, 368, tracking=look.LABEL_TRACKING)
        look.label(canvas, self._standing, CENTRE, 412)

    def state(self) -> dict[str, object]:
        return super().state() | {"newBest": self._play.is_new_best, "text": self._standing}

    def _describe_standing(self) -> str:
        play = self._play
        if play.slowed:
            return "Unranked: played at a slower game speed"
        if bests.is_daily(play.arena):
            return f"Best in today's arena: {bests.best_today(self.app.profile):,}"
        return f"Number {play.place} of your runs" if play.place and not play.is_new_best else ""
