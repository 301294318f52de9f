"""The card at the end of an arena run."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.input.events import Input, Press
from game.render import theme
from game.render.arena import art
from game.render.arena.hud import Target
from game.scenes.arena import bests
from game.scenes.context import Context
from game.scenes.menu import CENTRE, Box, Button, MenuScene, Widget, column, look, row
from game.scenes.scene import Scene
from game.scenes.sharing import replay_buttons
from game.settings import Action
from game.sim.arena.game import Arena, Outcome
from game.sim.replay import Replay
from game.words import clock

PANEL = Box(CENTRE - 450, 84, 900, 596)  # the arena moves on behind it
AGAIN_Y, OTHERS_Y = 470, 580
BLINK_PERIOD = 1.2  # s

ENDINGS = {
    Outcome.IMPACT: "Struck by a rock",
    Outcome.CONSUMED: "Lost to a black hole",
    Outcome.ENGULFED: "The holes left nowhere to fly",
}


class Ending(NamedTuple):
    arena: Arena
    replay: Replay
    target: Target  # as it stood before this run
    place: int | None  # in the high-score table
    slowed: bool

    @property
    def is_new_best(self) -> bool:
        return self.arena.score > self.target.points and not self.slowed

    @property
    def record(self) -> str:
        """What a new best is called: one in today's arena may fall short of the all-time table."""
        return "New best" if self.place == 1 else "Best today"


class Results(MenuScene):
    name = "game_over"
    is_result = True

    def __init__(
        self,
        context: Context,
        play: Scene,
        ending: Ending,
        *,
        again: Callable[[], None],
        leave: Callable[[], None],
    ) -> None:
        super().__init__(context, "Game over", play)
        self._play, self._ending, self._again, self._leave = play, ending, again, leave
        self._standing = self._describe_standing()

    def build(self) -> Sequence[Widget]:
        sharing = replay_buttons(self.context, self._ending.replay, ranked=not self._ending.slowed)
        again = Button("Play again", self._again, primary=True)
        return [
            *column([again], AGAIN_Y, width=320),
            *row([Button("Menu", self.back), *sharing], OTHERS_Y, width=200),
        ]

    def back(self) -> None:
        self._leave()

    def handle(self, event: Input) -> None:
        if isinstance(event, Press) and event.means(Action.RETRY):
            self._again()
        else:
            super().handle(event)

    def hurry(self, press: Press) -> None:
        self._play.hurry(press)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._play.update(seconds)

    def draw_body(self) -> None:
        canvas, arena = self.context.canvas, self._ending.arena
        canvas.rect(*PANEL, theme.PANEL)
        canvas.outline(*PANEL, theme.EDGE, 0.5)
        look.heading(canvas, self.heading, 140 + self.rise)
        look.label(canvas, f"{ENDINGS[arena.outcome]} after {clock(arena.tick)}", CENTRE, 192 + self.rise)
        canvas.text(f"{arena.score:,}", CENTRE, 290, theme.TITLE, art.CYAN)
        if self._ending.is_new_best:
            lit = self.context.settings.reduced_motion or self.age % BLINK_PERIOD < BLINK_PERIOD * 0.7
            canvas.text(
                self._ending.record.upper(),
                CENTRE,
                368,
                colour=art.GOLD,
                alpha=1 if lit else 0.55,
                tracking=0.3,
            )
        else:
            name, points = self._ending.target
            words = f"Best today {points:,}" if name == bests.TODAY else f"Best {points:,}"
            canvas.text(words.upper(), CENTRE, 368, tracking=look.LABEL_TRACKING)
        look.label(canvas, self._standing, CENTRE, 412)

    def state(self) -> dict[str, object]:
        return super().state() | {"newBest": self._ending.is_new_best, "text": self._standing}

    def _describe_standing(self) -> str:
        ending = self._ending
        if ending.slowed:
            return "Unranked: played at a slower game speed"
        return f"Number {ending.place} of your runs" if ending.place and ending.place > 1 else ""
