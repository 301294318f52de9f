"""What is offered after a crash. The board stays in view, to show what went wrong."""

from collections.abc import Callable, Sequence

from game.input.events import Input
from game.render import theme
from game.scenes.context import Context
from game.scenes.menu import CENTRE, Box, Button, Card, Widget, look, row
from game.scenes.scene import Scene
from game.scenes.slingshot.restart import asks_to_restart, draw_restart_button, how_to_restart
from game.sim.slingshot.command import GO_ON
from game.sim.slingshot.flight import Flight, Outcome
from game.sim.units import VIEW_HEIGHT, VIEW_WIDTH

GRACE = 0.3  # s in which a press is taken for one more burn, unless it can only mean a restart
BAND = 176  # design px

ENDINGS = {Outcome.CONSUMED: "Swallowed", Outcome.BURN: "Burnt up", Outcome.TIMEOUT: "Out of time"}


class CrashCard(Card):
    name = "crashed"

    def __init__(
        self,
        context: Context,
        race: Scene,
        flight: Flight,
        *,
        retry: Callable[[], None],
        go_on: Callable[[], None],
        leave: Callable[[], None],
    ) -> None:
        super().__init__(context, ENDINGS[flight.outcome], race)
        self._race, self._retry, self._leave = race, retry, leave
        self._go_on = go_on if flight.craft.hoop and flight.heeds(GO_ON) else None
        self._top = (
            96 if flight.craft.y > VIEW_HEIGHT * 0.6 else VIEW_HEIGHT - BAND - 24
        )  # clear of the wreck

    def build(self) -> Sequence[Widget]:
        buttons = [Button("Retry", self._retry, primary=True), Button("Menu", self._leave)]
        if self._go_on:
            buttons.insert(1, Button("Go on", self._go_on))
        return row(buttons, self._top + 80, width=220)

    def onward(self) -> None:
        self._retry()

    def back(self) -> None:
        self._leave()

    def handle(self, event: Input) -> None:
        if asks_to_restart(event):
            self._retry()
        elif self.age >= GRACE:
            super().handle(event)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._race.update(seconds)

    def draw(self) -> None:
        canvas = self.context.canvas
        self._race.draw()
        draw_restart_button(self.context)
        look.shade(canvas, Box(0, self._top, VIEW_WIDTH, BAND), min(1.0, self.age / GRACE))
        advice = "Going on clears the course with no time" if self._go_on else how_to_restart(self.context)
        canvas.text(f"{self.heading}. {advice}.", CENTRE, self._top + 40, theme.BODY)
        if self.age >= GRACE:
            self.menu.draw()
