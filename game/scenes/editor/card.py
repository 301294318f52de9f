"""A level that someone else made: fly it, race its author, or remix it."""

from collections.abc import Sequence
from functools import partial

from game.render import theme
from game.render.canvas import Align
from game.render.lettering import shortened
from game.scenes.context import Context
from game.scenes.declaration import Cabinet
from game.scenes.editor.opening import remix, workshop_for
from game.scenes.editor.setup import board_buttons, confirm_deletion
from game.scenes.long_job import run_for
from game.scenes.menu import BODY, Box, Button, Card, Widget, column, look, paragraph, row
from game.sim.errors import GameError, ReplayError
from game.sim.levels.level import Level
from game.sim.replay import Replay
from game.sim.steps import Steps
from game.sim.verify import Verification
from game.store.kept_levels import KeptLevel, Shelf, Shelves
from game.store.links import from_level_link
from game.words import race_time

LINK = "The shared level"
PICTURE = Box(BODY.x + 40, 206, 448, 270)  # small enough to paint within a frame
WORDS = Box(PICTURE.right + 56, 170, 536, 342)

_TICKS_AT_A_STEP = 8


def open_level_link(context: Context, cabinet: Cabinet, text: str) -> None:
    """The level is shelved. Its time is shown only if the flight, flown again here, bears it out."""

    def check() -> Steps[tuple[Level, Replay | None]]:
        document, clear = from_level_link(text, LINK)
        kit = workshop_for(cabinet, document).kit
        level = yield from context.library.visiting(document)
        try:
            if clear:
                yield from _verifying(context, cabinet, level, clear)
        except ReplayError as reason:
            context.notify(f"Its author's flight is left out. {reason}")
            return level, None
        return level, clear if clear and kit.clear_ms(clear) else None

    def welcome(arrival: tuple[Level, Replay | None]) -> None:
        level, clear = arrival
        kept = None
        try:
            kept = Shelves(context.profile.database).receive(level.document, clear)
        except GameError as problem:
            context.notify(f"This level was not kept. {problem}")
        context.scenes.push(LevelCard(context, cabinet, level, clear, kept))

    run_for(context, "open", check(), welcome)


def open_card(context: Context, cabinet: Cabinet, kept: KeptLevel) -> None:
    def show(level: Level) -> None:
        clear = kept.clear
        fitting = clear if clear and clear.legs[0].level_hash == level.hash else None
        context.scenes.push(LevelCard(context, cabinet, level, fitting, kept))

    run_for(context, "open", context.library.visiting(kept.document), show)


def _verifying(context: Context, cabinet: Cabinet, level: Level, clear: Replay) -> Steps[None]:
    if [(leg.level, leg.level_hash) for leg in clear.legs] != [
        (level.id, level.hash)
    ] or clear.mode != level.game:
        raise ReplayError("It was flown on another level.")
    verification = Verification(clear, cabinet[level.game].rules, context.library)
    while not verification.done:
        verification.advance(_TICKS_AT_A_STEP)
        yield
    if verification.fault:
        raise ReplayError(verification.fault)


class LevelCard(Card):
    name = "level"

    def __init__(
        self, context: Context, cabinet: Cabinet, level: Level, clear: Replay | None, kept: KeptLevel | None
    ) -> None:
        super().__init__(context, "")
        self._cabinet, self._level, self._clear, self._kept = cabinet, level, clear, kept
        self._game, self._workshop = cabinet[level.game], workshop_for(cabinet, level.document)
        self._time = self._workshop.kit.clear_ms(clear) if clear else None

    def build(self) -> Sequence[Widget]:
        context, level, clear, kept = self.context, self._level, self._clear, self._kept
        router = context.router
        others = [Button("Watch", partial(router.watch, clear))] if clear else []
        others += [
            Button("Remix", partial(remix, context, self._cabinet, level.document)),
            Button("Share", partial(router.share_level, level, clear)),
        ]
        others += board_buttons(context, self._workshop, level)
        if kept and kept.shelf is Shelf.RECEIVED:
            others.append(
                Button(
                    "Delete", partial(confirm_deletion, context, kept, partial(context.scenes.close, self))
                )
            )
        self.menu.main = fly = Button("Race" if clear else "Fly", self.onward, primary=True)
        return [*column([fly], WORDS.bottom - 72, WORDS.width, WORDS.centre[0]), *row(others, width=212)]

    def onward(self) -> None:
        game, level = self._game, self.context.library.remember(self._level)
        if self._clear and game.race:
            game.race(self.context, self._clear)
        elif game.play_level:
            game.play_level(self.context, level, "")

    def draw_body(self) -> None:
        canvas, level, left = self.context.canvas, self._level, WORDS.x
        canvas.text(shortened(level.name, 880, theme.HEADING), 250, 68, theme.HEADING, align=Align.LEFT)
        look.plate(canvas, PICTURE, 0.0)
        self._workshop.draw_thumbnail(canvas, level, *PICTURE)
        look.label(
            canvas,
            f"A {self._game.rules.name} {self._workshop.kit.noun}",
            left,
            WORDS.y + 12,
            align=Align.LEFT,
        )
        paragraph(
            canvas,
            level.subtitle,
            left,
            WORDS.y + 52,
            WORDS.width,
            colour=theme.TEXT,
            align=Align.LEFT,
            lines=2,
        )
        if self._time:
            look.label(canvas, "Time to beat", left, WORDS.y + 142, align=Align.LEFT)
            canvas.text(race_time(self._time), left, WORDS.y + 204, theme.TITLE, theme.ACCENT, Align.LEFT)

    def state(self) -> dict[str, object]:
        return super().state() | {"name": self._level.name, "hash": self._level.hash, "timeMs": self._time}
