"""How a whole run is signed off."""

from collections.abc import Callable, Sequence

from game.audio.director import Cue
from game.render import theme
from game.render.holes import draw_hole
from game.render.sky import SKY, draw_sky
from game.render.voyage.hulls import draw_craft
from game.scenes.attract import title_hole
from game.scenes.context import Context
from game.scenes.menu import CENTRE, Button, MenuScene, Widget, column, look, row
from game.scenes.sharing import replay_buttons
from game.scenes.voyage.clear_card import draw_route
from game.scenes.voyage.practice import Practice
from game.store.runs import SavedRun


class RunCard(MenuScene):
    is_result = True
    has_back_button = False

    def __init__(self, context: Context, saved: SavedRun, again: Callable[[], None]) -> None:
        super().__init__(context, "")
        self._saved, self._again = saved, again
        self._hole = title_hole(context.library)
        self.name = "victory" if saved.run.won else "game_over"
        context.audio.cue(Cue.VICTORY if saved.run.won else Cue.GAME_OVER)

    def build(self) -> Sequence[Widget]:
        run, replay = self._saved.run, self._saved.replay
        others = [Button("Title", self.back)]
        if not run.won:
            others.append(Button("Practice", self._practise))
        if replay:
            others += replay_buttons(self.context, replay, ranked=not self._saved.slowed)
        again = Button("Fly again", self._again, primary=True)
        return [*column([again], 516, width=320), *row(others, 616, width=200)]

    def draw_backdrop(self) -> None:
        draw_sky(self.context.canvas, SKY, [self._hole])
        draw_hole(self.context.canvas, self._hole)

    def draw_body(self) -> None:
        canvas, run, rise = self.context.canvas, self._saved.run, self.rise
        words, colour = ("VICTORY", theme.ACCENT) if run.won else ("GAME OVER", theme.TEXT)
        canvas.text(words, CENTRE, 140 + rise, theme.TITLE, colour, tracking=look.HEADING_TRACKING)
        for life in range(run.lives):
            draw_craft(
                canvas, run.craft, CENTRE + (life - (run.lives - 1) / 2) * 90, 310, angle=-90, throttle=1
            )
        canvas.text(f"{run.levels_cleared} of {len(run.order)} levels cleared", CENTRE, 424)
        draw_route(self.context, 470, [index < run.levels_cleared for index in range(len(run.order))])
        look.label(canvas, self._standing(), CENTRE, 216, theme.TEXT)

    def state(self) -> dict[str, object]:
        run = self._saved.run
        return super().state() | {"lives": run.lives, "cleared": run.levels_cleared, "text": self._standing()}

    def _standing(self) -> str:
        if self._saved.slowed:
            return "Unranked: flown at a slower game speed"
        place = self._saved.place if self._saved.run.levels_cleared else None
        return "" if not place else "Your best run yet" if place == 1 else f"Number {place} of your runs"

    def _practise(self) -> None:
        run = self._saved.run
        self.context.scenes.push(Practice(self.context, self.context.library.by_id(run.level_id), run.craft))
