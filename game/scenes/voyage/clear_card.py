"""How a level is signed off."""

from collections.abc import Sequence

from game.audio.director import Cue
from game.render import theme
from game.scenes.context import Context
from game.scenes.menu import CENTRE, Button, Card, Widget, column, look, row
from game.scenes.sharing import replay_buttons
from game.scenes.voyage.flight import FlightScene
from game.scenes.voyage.medals import HOW_TO_EARN, draw_ladder
from game.sim.slingshot.medals import Medal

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
        self._dilation = scene.flight.scored_dilation
        self._par = par = scene.context.library.par(scene.flight.level)
        self._medal = par.earned(self._dilation) if par and not scene.slowed else Medal.NONE
        self._is_new_medal = bool(par and self._medal > par.earned(scene.earlier_dilation))
        if self._is_new_medal:
            scene.context.audio.cue(Cue.MEDAL)

    def build(self) -> Sequence[Widget]:
        others = [*self._others, *replay_buttons(self.context, self._scene.replay, ranked=False)]
        return [*column([self._step], 516, width=320), *row(others, 616, width=200)]

    def onward(self) -> None:
        self._step.activate()

    def back(self) -> None:
        self._scene.quit()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._scene.update(seconds)

    def draw_body(self) -> None:
        canvas, rise = self.context.canvas, self.rise
        look.heading(canvas, self.heading, 70 + rise)
        canvas.text(self._count, CENTRE, 150 + rise, theme.TITLE, theme.ACCENT)
        if self._scene.number:
            draw_route(self.context, 222, self._cleared)
        canvas.text(f"Your clock lost {self._dilation} ms", CENTRE, 292, theme.HEADING)
        if self._par:
            draw_ladder(canvas, self._par, self._medal, CENTRE, 362, radius=26)
        canvas.text(
            self._verdict, CENTRE, 422, theme.SMALL, theme.TEXT if self._is_new_medal else theme.MUTED
        )
        if self._note:
            look.label(canvas, self._note, CENTRE, 474)

    def state(self) -> dict[str, object]:
        dive = {"dilation": self._dilation, "medal": self._medal.name.lower(), "verdict": self._verdict}
        return super().state() | {"text": self._count, "note": self._note, **dive}

    @property
    def _verdict(self) -> str:
        best = self._scene.earlier_dilation if self._par else 0
        if self._par and self._scene.slowed:
            return "A slower game speed earns no medal."
        if self._is_new_medal:
            return f"A new medal: {self._medal.name.lower()}."
        if not self._par or not self._par.earned(best):
            return HOW_TO_EARN
        return "Your deepest dive here yet." if self._dilation > best else f"Your best here is {best} ms."
