"""Choosing whom to race in practice."""

from collections.abc import Callable, Sequence
from functools import partial

from game.render import theme
from game.scenes.context import Context
from game.scenes.menu import BODY, CENTRE, TARGET, Button, MenuScene, Pages, Tile, Widget, paragraph, row
from game.scenes.records.captions import date
from game.scenes.records.files import pick_file
from game.scenes.records.rows import ROWS, Row, draw_page_number, in_two_columns, tile
from game.scenes.records.share import REPLAY_SUFFIX
from game.scenes.voyage.captions import caption
from game.sim.errors import GameError
from game.sim.levels.level import Level
from game.sim.ranking import Summary
from game.sim.replay import Replay
from game.sim.voyage.craft import ROSTER, Craft, craft_by_id
from game.sim.voyage.medals import DARING
from game.sim.voyage.rules import VOYAGE
from game.store.format import GhostChoice, Rival
from game.store.practice import best_flight

LIST_TOP = BODY.y + TARGET


def chosen_ghost(context: Context, level: Level, craft: Craft) -> Replay | None:
    """The flight to race. A proof in the player's own craft is preferred."""
    choice = _choice_on(context, level)
    try:
        if choice.rival is Rival.PROOF:
            return _proof(context, level, craft)
        if choice.rival is Rival.DARING:
            return _daring(context, level)
        if summary := _stored(context, level, choice):
            craft_by_id(summary.craft)
            return context.profile.replays.load(summary)
    except GameError as problem:
        context.notify(f"No ghost. {problem}")
    return None


def _is_flight_on(flown: Summary, level: Level) -> bool:
    """Whether it is a single flight that today's rules and this version of the level can fly again."""
    edition = flown.mode, flown.legs, flown.level, flown.level_hash, flown.rules
    return edition == (VOYAGE.id, 1, level.id, level.hash, VOYAGE.version)


def _friends(context: Context, level: Level) -> list[Summary]:
    return [each for each in reversed(context.profile.received.summaries()) if _is_flight_on(each, level)]


def _choice_on(context: Context, level: Level) -> GhostChoice:
    """A friend's flight is of one level. On any other, the player's own best stands in."""
    choice = context.profile.ghost
    return GhostChoice() if choice.rival is Rival.FRIEND and not _stored(context, level, choice) else choice


def _stored(context: Context, level: Level, choice: GhostChoice) -> Summary | None:
    if choice.rival is Rival.BEST:
        return best_flight(context.profile, level)
    summary = context.profile.received.summary(choice.received) if choice.rival is Rival.FRIEND else None
    return summary if summary and _is_flight_on(summary, level) else None


def _proof(context: Context, level: Level, craft: Craft) -> Replay | None:
    proofs = (context.library.proof(level.id, each.id) for each in (craft, *ROSTER))
    return next((proof for proof in proofs if proof and _is_flight_on(VOYAGE.summary(proof), level)), None)


def _daring(context: Context, level: Level) -> Replay | None:
    return context.library.proof(level.id, DARING) if context.library.par(level) else None


class GhostMenu(MenuScene):
    name = "ghosts"

    def __init__(self, context: Context, level: Level, on_choice: Callable[[], None] = lambda: None) -> None:
        super().__init__(context, "Race a ghost")
        self._level = level
        self._on_choice = on_choice
        self._pages = Pages(2 * (ROWS - 1), self.refresh)
        self._chosen = GhostChoice()

    def build(self) -> Sequence[Widget]:
        self._chosen = _choice_on(self.context, self._level)
        tiles = in_two_columns(self._pages.of(self._options()), LIST_TOP, ROWS - 1)
        open_file = Button("Open replay", partial(pick_file, self.context, REPLAY_SUFFIX))
        return [*tiles, *row([*self._pages.buttons(), open_file])]

    def draw_body(self) -> None:
        text = "It joins your next attempt. To race a friend, open their link or replay file."
        paragraph(self.context.canvas, text, CENTRE, 168, 1120, theme.BODY, lines=1)
        draw_page_number(self.context.canvas, self._pages)

    def state(self) -> dict[str, object]:
        return super().state() | {"rival": self._chosen.rival}

    def _options(self) -> list[Tile]:
        context, level = self.context, self._level
        best, proven = best_flight(context.profile, level), _proof(context, level, ROSTER[0]) is not None
        about_proof = "A winning flight, shipped with it" if proven else "This level has none"
        daring = Row("The daring route", "The dive that sets the medals")
        return [
            self._option(GhostChoice(Rival.BEST), self._row("Your best", best)),
            self._option(GhostChoice(Rival.PROOF), Row("The proof", about_proof), enabled=proven),
            *([self._option(GhostChoice(Rival.DARING), daring)] if context.library.par(level) else []),
            self._option(GhostChoice(Rival.NONE), Row("No ghost", "Fly alone")),
            *(
                self._option(GhostChoice(Rival.FRIEND, flight.id), self._row(f"Friend {number}", flight))
                for number, flight in enumerate(_friends(context, level), 1)
            ),
        ]

    def _row(self, title: str, flight: Summary | None) -> Row:
        if flight is None:
            return Row(title, "Once you have flown this level")
        _, result, detail = caption(flight, self.context.library, ranked=False)
        return Row(title, detail, result, date(flight))

    def _option(self, choice: GhostChoice, shown: Row, *, enabled: bool = True) -> Tile:
        shown = shown._replace(chosen=choice == self._chosen)
        return tile(shown.title, shown, partial(self._choose, choice), enabled=enabled)

    def _choose(self, choice: GhostChoice) -> None:
        self.context.profile.ghost = choice
        self._on_choice()
        self.back()
