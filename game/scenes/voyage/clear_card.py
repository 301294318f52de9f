"""How a level is signed off."""

from collections.abc import Sequence

from game.render import theme
from game.scenes.context import Context
from game.scenes.menu import CENTRE, Button, Card, Widget, column, look, row
from game.scenes.sharing import replay_buttons
from game.scenes.voyage.flight import FlightScene

ROUTE_PITCH, ROUTE_WIDTH = 40, 600


def draw_route(context: Context, y: float, cleared: Sequence[bool]) -> None:
    """The campaign as a line of stations: discs for those cleared, rings for the rest."""
    canvas, pitch = context.canvas, min(ROUTE_PITCH, ROUTE_WIDTH / len(cleared))
    for index, is_cleared in enumerate(cleared):
        x = CENTRE + (index - (len(cleared) - 1) / 2) * pitch
        if is_cleared:
            canvas.circle(x, y, 7, theme.ACCENT)
        else:
            canvas.circle(x, y, 5, theme.EDGE, width=1.5)


class ClearCard(Card):
    name = "clear"
    is_result = True

    def __init__(
        self,
        scene: FlightScene,
        cleared: Sequence[bool],
        step: Button,
        others: Sequence[Button] = (),
        note: str = "",
    ) -> None:
        """`cleared` is for each level of the campaign."""
        super().__init__(scene.context, scene.flight.level.name, scene)
        self._scene, self._step, self._others, self._note = scene, step, others, note
        self._cleared = [*cleared, *[False] * (scene.context.library.manifest.target - len(cleared))]
        self._count = f"{sum(cleared)} of {len(self._cleared)}" if scene.number else "Clear"

    def build(self) -> Sequence[Widget]:
        others = [*self._others, *replay_buttons(self.context, self._scene.replay, ranked=False)]
        return [*column([self._step], 470, width=320), *row(others, 590, width=200)]

    def onward(self) -> None:
        self._step.activate()

    def back(self) -> None:
        self._scene.quit()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._scene.update(seconds)

    def draw_body(self) -> None:
        canvas, rise = self.context.canvas, self.rise
        look.heading(canvas, self.heading, 160 + rise)
        canvas.text(self._count, CENTRE, 260 + rise, theme.TITLE, theme.ACCENT)
        if self._scene.number:
            draw_route(self.context, 350, self._cleared)
        if self._note:
            look.label(canvas, self._note, CENTRE, 410)

    def state(self) -> dict[str, object]:
        return super().state() | {"text": self._count, "note": self._note}
