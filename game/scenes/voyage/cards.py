"""How a level, and a whole run, are signed off."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from game.audio.director import Cue
from game.render import theme
from game.render.holes import draw_hole
from game.render.sky import SKY, draw_sky
from game.render.voyage.hulls import draw_craft
from game.scenes.attract import title_hole
from game.scenes.menu import CENTRE, Button, Card, Widget, column, look, row
from game.scenes.sharing import replay_buttons
from game.scenes.voyage.flight import FlightScene
from game.store.runs import SavedRun

if TYPE_CHECKING:
    from game.app import App

GRACE = 1.0  # s for which a tap, perhaps meant for the wreck, does not dismiss a result
ROUTE_PITCH, ROUTE_WIDTH = 40, 600


def draw_route(app: App, y: float, cleared: int, levels: int) -> None:
    """The campaign as a line of stations: discs for those cleared, rings for the rest."""
    canvas, pitch = app.canvas, min(ROUTE_PITCH, ROUTE_WIDTH / levels)
    for index in range(levels):
        x = CENTRE + (index - (levels - 1) / 2) * pitch
        if index < cleared:
            canvas.circle(x, y, 7, theme.ACCENT)
        else:
            canvas.circle(x, y, 5, theme.EDGE, width=1.5)


class ClearCard(Card):
    name = "clear"

    def __init__(self, scene: FlightScene, step: Button, others: Sequence[Button], note: str = "") -> None:
        super().__init__(scene.app, scene.flight.level.name, scene)
        self._scene, self._step, self._others, self._note = scene, step, others, note
        self._levels = scene.app.library.manifest.target
        self._count = f"{scene.number} of {self._levels}" if scene.number else "Clear"

    def build(self) -> Sequence[Widget]:
        others = [*self._others, *replay_buttons(self.app, self._scene.replay, ranked=False)]
        return [*column([self._step], 470, width=320), *row(others, 590, width=200)]

    def onward(self) -> None:
        self._step.activate()

    def back(self) -> None:
        self._scene.quit()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._scene.update(seconds)

    def draw_body(self) -> None:
        canvas, rise = self.app.canvas, self.rise
        look.heading(canvas, self.heading, 160 + rise)
        canvas.text(self._count, CENTRE, 260 + rise, theme.TITLE, theme.ACCENT)
        if self._scene.number:
            draw_route(self.app, 350, self._scene.number, self._levels)
        if self._note:
            look.label(canvas, self._note, CENTRE, 410)

    def state(self) -> dict[str, object]:
        return super().state() | {"text": self._count}


class RunCard(Card):
    has_back_button = False

    def __init__(self, app: App, saved: SavedRun, again: Callable[[], None]) -> None:
        super().__init__(app, "")
        self._saved, self._again = saved, again
        self._hole = title_hole(app.library)
        self.name = "victory" if saved.run.won else "game_over"
        app.audio.cue(Cue.VICTORY if saved.run.won else Cue.GAME_OVER)

    def build(self) -> Sequence[Widget]:
        run, replay = self._saved.run, self._saved.replay
        others = [Button("Title", self.back)]
        if not run.won:
            others.append(Button("Practice", self._practise))
        if replay:
            others += replay_buttons(self.app, replay, ranked=not self._saved.slowed)
        again = Button("Fly again", self._again, primary=True)
        return [*column([again], 516, width=320), *row(others, 616, width=190)]

    def onward(self) -> None:
        if self.age > GRACE:
            self.back()

    def draw_backdrop(self) -> None:
        draw_sky(self.app.canvas, SKY, [self._hole])
        draw_hole(self.app.canvas, self._hole)

    def draw_body(self) -> None:
        canvas, run, rise = self.app.canvas, self._saved.run, self.rise
        words, colour = ("VICTORY", theme.ACCENT) if run.won else ("GAME OVER", theme.TEXT)
        canvas.text(words, CENTRE, 140 + rise, theme.TITLE, colour, tracking=look.HEADING_TRACKING)
        for life in range(run.lives):
            draw_craft(
                canvas, run.craft, CENTRE + (life - (run.lives - 1) / 2) * 90, 310, angle=-90, throttle=1
            )
        canvas.text(f"{run.levels_cleared} of {len(run.order)} levels cleared", CENTRE, 424)
        draw_route(self.app, 470, run.levels_cleared, len(run.order))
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
        from game.scenes.voyage.practice import Practice

        run = self._saved.run
        self.app.scenes.push(Practice(self.app, self.app.library.by_id(run.level_id), run.craft))
