"""The end of a run that has cleared every level."""

from collections.abc import Sequence
from functools import cached_property

from game.input.events import Input, Phase, Pointer, Press
from game.render import theme
from game.render.voyage.homecoming import SETTLED, SUNRISE, Homecoming, ease
from game.scenes.menu import CENTRE, Widget, look, row
from game.scenes.voyage.run_card import RunCard
from game.sim.events import Event, EventKind
from game.sim.levels.document import GalaxyName

WORD = "VICTORY"
LETTER_PITCH, LETTER_GAP = 76, 0.11  # px, s
THEME, THEME_SPEED = GalaxyName.PINWHEEL, 700.0  # the one in a major key, as the fanfare is; px/s


class Victory(RunCard):
    """The buttons come with the sunrise, and any press before then skips to it."""

    name = "victory"

    @cached_property
    def _homecoming(self) -> Homecoming:
        run, context = self._saved.run, self.context
        return Homecoming(context.canvas, run.craft, run.lives, still=context.settings.reduced_motion)

    def build(self) -> Sequence[Widget]:
        return row(super().build(), width=220)

    def handle(self, event: Input) -> None:
        if self._homecoming.age >= SUNRISE:
            super().handle(event)
        elif isinstance(event, Press) or (isinstance(event, Pointer) and event.phase is Phase.DOWN):
            self._homecoming.skip()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        homecoming, audio = self._homecoming, self.context.audio
        reached = homecoming.reached
        homecoming.advance(seconds)
        if homecoming.reached > reached:
            audio.hear([Event(EventKind.HOOP, tag=2 * reached)])  # each galaxy rings higher than the last
        if homecoming.age >= SUNRISE:
            audio.theme(THEME, THEME_SPEED, 0.0)

    def draw(self) -> None:
        self._homecoming.draw()
        if self._homecoming.age >= SUNRISE:
            self.draw_body()
            self.menu.draw()

    def draw_body(self) -> None:
        canvas, age = self.context.canvas, self._homecoming.age
        for place, letter in enumerate(WORD):
            if landed := ease(age, SUNRISE + place * LETTER_GAP, 0.9):
                x = CENTRE + (place - len(WORD) // 2) * LETTER_PITCH * (1.5 - 0.5 * landed)
                canvas.text(letter, x, 78, theme.TITLE, theme.ACCENT, alpha=landed)
        if shown := ease(age, SETTLED - 2, 1.0):
            lost = f". Clock lost {self._saved.dilation} ms" if self._saved.dilation else ""
            canvas.text(
                f"All {self._saved.run.levels_cleared} levels cleared{lost}", CENTRE, 150, alpha=shown
            )
            canvas.text(
                self._standing().upper(),
                CENTRE,
                188,
                theme.SMALL,
                theme.MUTED,
                alpha=shown,
                tracking=look.LABEL_TRACKING,
            )
