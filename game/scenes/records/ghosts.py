"""Choosing whom to race in practice."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from game.render import theme
from game.scenes.menu import CENTRE, Button, MenuScene, Pages, Tile, Widget, paragraph, row
from game.scenes.records.captions import date, describe
from game.scenes.records.rows import ROWS, Row, draw_page_number, in_two_columns, tile
from game.scenes.records.share import REPLAY_SUFFIX
from game.sim.errors import GameError
from game.sim.levels.level import Level
from game.sim.replay import Mode, Replay
from game.sim.verify import level_of
from game.sim.voyage.craft import ROSTER, Craft, craft_by_id
from game.sim.voyage.flight import Ghost
from game.store.format import GhostChoice, Rival, Summary
from game.store.replay_lists import card_of, is_flight_on

if TYPE_CHECKING:
    from game.app import App

LIST_TOP = 208


def chosen_ghosts(app: App, level: Level, craft: Craft) -> list[Ghost]:
    """The ghost to race, or none. A proof in the player's own craft is preferred."""
    profile = app.profile
    choice = _choice_on(app, level)
    try:
        if choice.rival is Rival.PROOF:
            replay = _proof(app, level, craft)
        else:
            card = _card(app, level, choice)
            replay = profile.replays.load(card) if card else None
        return [Ghost(craft_by_id(replay.craft), replay.legs[0].commands)] if replay else []
    except GameError as problem:
        app.notify(f"No ghost. {problem}")
        return []


def race_buttons(app: App, replay: Replay) -> list[Button]:
    """One for a single flight; none for a run."""
    single = replay.mode is Mode.VOYAGE and len(replay.legs) == 1
    return [Button("Race", partial(_race, app, replay))] if single else []


def _race(app: App, replay: Replay) -> None:
    from game.scenes.voyage.practice import Practice  # which asks this module for its ghosts

    level, flight = level_of(replay.legs[0], app.library), card_of(replay)
    best = app.profile.best_flights.on(level)
    if best and best._replace(when=flight.when, id="") == flight:
        app.profile.ghost = GhostChoice(Rival.BEST)
    else:
        app.profile.ghost = GhostChoice(Rival.FRIEND, app.profile.received.keep(replay).id)
    app.scenes.push(Practice(app, level, craft_by_id(replay.craft)))


def _friends(app: App, level: Level) -> list[Summary]:
    return [card for card in reversed(app.profile.received.cards()) if is_flight_on(card, level)]


def _choice_on(app: App, level: Level) -> GhostChoice:
    """A friend's flight is of one level. On any other, the player's own best stands in."""
    choice = app.profile.ghost
    return GhostChoice() if choice.rival is Rival.FRIEND and not _card(app, level, choice) else choice


def _card(app: App, level: Level, choice: GhostChoice) -> Summary | None:
    if choice.rival is Rival.BEST:
        return app.profile.best_flights.on(level)
    card = app.profile.received.card(choice.card) if choice.rival is Rival.FRIEND else None
    return card if card and is_flight_on(card, level) else None


def _proof(app: App, level: Level, craft: Craft) -> Replay | None:
    proofs = (app.library.proof(level.id, each.id) for each in (craft, *ROSTER))
    return next((proof for proof in proofs if proof and is_flight_on(card_of(proof), level)), None)


class GhostMenu(MenuScene):
    name = "ghosts"

    def __init__(self, app: App, level: Level) -> None:
        super().__init__(app, "Race a ghost")
        self._level = level
        self._pages = Pages(2 * ROWS, self.refresh)
        self._chosen = GhostChoice()

    def build(self) -> Sequence[Widget]:
        from game.scenes.records.files import pick_file  # whose viewer offers a race

        self._chosen = _choice_on(self.app, self._level)
        tiles = in_two_columns(self._pages.of(self._options()), LIST_TOP)
        open_file = Button("Open replay", partial(pick_file, self.app, REPLAY_SUFFIX))
        return [*tiles, *row([*self._pages.buttons(), open_file])]

    def draw_body(self) -> None:
        text = "It joins your next attempt. To race a friend, open their link or replay file."
        paragraph(self.app.canvas, text, CENTRE, 156, 1120, theme.BODY, lines=1)
        draw_page_number(self.app.canvas, self._pages)

    def state(self) -> dict[str, object]:
        return super().state() | {"rival": self._chosen.rival}

    def _options(self) -> list[Tile]:
        app, level = self.app, self._level
        best, proven = app.profile.best_flights.on(level), _proof(app, level, ROSTER[0]) is not None
        about_proof = "A winning flight that comes with the level" if proven else "This level has none"
        return [
            self._option(GhostChoice(Rival.BEST), self._row("Your best", best)),
            self._option(GhostChoice(Rival.PROOF), Row("The proof", about_proof), enabled=proven),
            self._option(GhostChoice(Rival.NONE), Row("No ghost", "Fly alone")),
            *(
                self._option(GhostChoice(Rival.FRIEND, card.id), self._row(f"Friend {number}", card))
                for number, card in enumerate(_friends(app, level), 1)
            ),
        ]

    def _row(self, title: str, card: Summary | None) -> Row:
        if card is None:
            return Row(title, "Appears once you have flown this level")
        _, result, detail = describe(card, self.app.library)
        return Row(title, detail, result, date(card))

    def _option(self, choice: GhostChoice, shown: Row, *, enabled: bool = True) -> Tile:
        shown = shown._replace(chosen=choice == self._chosen)
        return tile(shown.title, shown, partial(self._choose, choice), enabled=enabled)

    def _choose(self, choice: GhostChoice) -> None:
        self.app.profile.ghost = choice
        self.back()
