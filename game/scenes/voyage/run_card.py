"""How a whole run is signed off."""

from collections.abc import Callable, Sequence
from functools import cached_property

from game.audio.director import Cue
from game.render import theme
from game.render.holes import draw_hole
from game.render.lens import Hole
from game.render.sky import SKY, draw_sky
from game.scenes.attract import title_hole
from game.scenes.context import Context
from game.scenes.menu import CENTRE, Button, MenuScene, Widget, look, row
from game.scenes.sharing import replay_buttons
from game.scenes.voyage.clear_card import draw_route
from game.scenes.voyage.practice import Practice
from game.store.runs import SavedRun

CARRIED_ON = "Unranked: carried on after a game over"


class RunCard(MenuScene):
    is_result = True
    has_back_button = False

    def __init__(
        self, context: Context, saved: SavedRun, again: Callable[[], None], carry_on: Callable[[], None]
    ) -> None:
        super().__init__(context, "")
        self._saved, self._again, self._carry_on = saved, again, carry_on
        context.audio.cue(Cue.VICTORY if saved.run.won else Cue.GAME_OVER)

    def build(self) -> Sequence[Widget]:
        run, replay = self._saved.run, self._saved.replay
        others = [Button("Title", self.back)]
        if not run.won:
            others.append(Button("Practice", self._practise))
        if replay:
            others += replay_buttons(self.context, replay, ranked=not self._saved.slowed)
        steps = [Button("Fly again", self._again)]
        if self._can_carry_on:
            steps.insert(0, Button("Carry on", self._carry_on))
        steps[0].primary = True
        return [*row(steps, 516, width=320), *row(others, 616, width=200)]

    def state(self) -> dict[str, object]:
        run = self._saved.run
        return super().state() | {"lives": run.lives, "cleared": run.levels_cleared, "text": self._standing()}

    @property
    def _can_carry_on(self) -> bool:
        """From the first level, flying again is the same, and ranks."""
        return not self._saved.run.won and self._saved.run.levels_cleared > 0

    def _standing(self) -> str:
        if self._saved.carried_on:
            return CARRIED_ON
        if self._saved.slowed:
            return "Unranked: flown at a slower game speed"
        place = self._saved.place if self._saved.run.levels_cleared else None
        return "" if not place else "Your best run yet" if place == 1 else f"Number {place} of your runs"

    def _practise(self) -> None:
        run = self._saved.run
        self.context.scenes.push(Practice(self.context, self.context.library.by_id(run.level_id), run.craft))


class GameOver(RunCard):
    name = "game_over"

    @cached_property
    def _hole(self) -> Hole:
        return title_hole(self.context.library)

    def draw_backdrop(self) -> None:
        draw_sky(self.context.canvas, SKY, [self._hole])
        draw_hole(self.context.canvas, self._hole)

    def draw_body(self) -> None:
        canvas, run, rise = self.context.canvas, self._saved.run, self.rise
        canvas.text("GAME OVER", CENTRE, 140 + rise, theme.TITLE, tracking=look.HEADING_TRACKING)
        canvas.text(f"{run.levels_cleared} of {len(run.order)} levels cleared", CENTRE, 424)
        if self._saved.dilation:
            canvas.text(f"Clock lost {self._saved.dilation} ms", CENTRE, 390, theme.SMALL, theme.MUTED)
        if self._can_carry_on:
            canvas.text(
                f"You can carry on from level {run.levels_cleared + 1}, unranked", CENTRE, 254, theme.SMALL
            )
        draw_route(self.context, 470, [index < run.levels_cleared for index in range(len(run.order))])
        look.label(canvas, self._standing(), CENTRE, 216, theme.TEXT)
