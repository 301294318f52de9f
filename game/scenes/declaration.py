"""What a game declares. The title, links, Records, the viewer and the boards know a game by nothing else.

It imports no pygame, so that the command line can read the declarations too.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

if TYPE_CHECKING:
    from game.editing.kit import Kit, Start, Trail
    from game.library import Library
    from game.online.board_format import BoardFormat
    from game.render.canvas import Canvas
    from game.scenes.context import Context
    from game.scenes.scene import Scene
    from game.sim.events import Event
    from game.sim.levels.level import Level
    from game.sim.ranking import Summary
    from game.sim.replay import Replay
    from game.sim.rules import Rulebook, Rules


class Stage(Protocol):
    """A simulation as it is seen and heard, live or in the viewer."""

    def tick(self, events: list[Event]) -> None: ...

    def draw(self, alpha: float) -> None:
        """`alpha` is how far to show of the way from the tick before last to the last."""

    def sound(self) -> None:
        """Ask for this frame's engine and drone."""


class Caption(NamedTuple):
    """A replay, in words."""

    title: str  # where it was flown
    result: str
    detail: str


class Offer(NamedTuple):
    """How the title invites the player into a game."""

    label: str
    note: str = ""
    others: Mapping[str, Callable[[], None]] = {}  # lesser ways in, by label


class TestFlight(NamedTuple):
    """What the editor asks of a game."""

    level: Level
    start: Start | None  # None is the beginning
    rival: Replay | None
    editor: Scene  # the flight lies over it, so that no fade parts them
    done: Callable[[Trail], None]  # called once the editor is on top again


class Workshop(NamedTuple):
    """A game whose levels can be made in the editor."""

    kit: Kit
    fly: Callable[[Context, TestFlight], None]
    draw_thumbnail: Callable[[Canvas, Level, float, float, float, float], None]  # x, y, width and height
    open_board: Callable[[Context, Level], None] | None = None  # if each level has a board of its own


@dataclass(frozen=True, kw_only=True)
class Game:
    """Each function imports what it needs when it is called, so that the title waits for none of it."""

    rules: Rules
    enter: Callable[[Context], None]  # from the title
    stage: Callable[[Context, Any, Replay, int], Stage]  # for the simulation of a replay's leg of that number
    caption: Callable[[Summary, Library, bool], Caption]  # the flag: it stands in the game's table
    tagline: str = ""  # under its name on the title, in some 20 characters
    poster: str = ""  # its picture there: a file in assets/title/
    board: BoardFormat | None = None
    offer: Callable[[Context], Offer] | None = None  # if its name is not enough
    play_seed: Callable[[Context, int | None], None] | None = None  # ?mode=ID&seed=N
    play_level: Callable[[Context, Level, str], None] | None = None  # ?level=ID&craft=ID, or a dropped file
    race: Callable[[Context, Replay], None] | None = None  # against a replay of one leg
    workshop: Callable[[], Workshop] | None = None
    upkeep: Callable[[Context], Iterator[None]] | None = None  # brief steps of work on the save, run in menus


Cabinet = Mapping[str, Game]  # by id, in the title's order


def cabinet_of(games: Iterable[Game]) -> Cabinet:
    return {game.rules.id: game for game in games}


def rulebook_of(cabinet: Cabinet) -> Rulebook:
    return {mode: game.rules for mode, game in cabinet.items()}


def workshops_of(cabinet: Cabinet) -> list[Workshop]:
    """The shortest kind of level first, which is where a newcomer should begin."""
    workshops = (game.workshop() for game in cabinet.values() if game.workshop)
    return sorted(workshops, key=lambda workshop: workshop.kit.blank.width)


def boards_of(cabinet: Cabinet) -> Mapping[str, BoardFormat]:
    return {mode: game.board for mode, game in cabinet.items() if game.board}
