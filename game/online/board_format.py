"""What a game declares of its leaderboards. The rest of the client knows a game by nothing else."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

from game.library import Library
from game.sim.levels.level import Level
from game.sim.replay import Replay
from game.sim.rules import Rules
from game.sim.steps import Steps

Claim = Mapping[str, Any]  # the fields of a score's document that its replay must bear out


@dataclass(frozen=True, kw_only=True, eq=False)
class Board:
    """The scores of one game that rank against each other."""

    format: BoardFormat
    title: str
    where: Mapping[str, str | int] = field(default_factory=dict)  # its scores have these fields
    unless: Mapping[str, str | int] = field(default_factory=dict)  # and none of these
    course: Level | None = None  # the one level that its runs are flown on, which a post leaves out
    seed: int = 0  # that the course was generated from
    vet: Callable[[Replay], Iterable[None]] = lambda _: ()  # raises ReplayError for a run that cannot rank
    grounds: str = ""  # changes whenever `vet` might change its mind

    @property
    def name(self) -> str:
        """The same for every `Board` of the same scores."""
        return f"{self.format.collection} {dict(self.where)} {dict(self.unless)} {self.seed}"


class ListedBoard(NamedTuple):
    """A board as a menu knows it. Opening one may load levels."""

    title: str
    open: Callable[[], Steps[Board]]


def all_time(board_format: BoardFormat) -> Steps[Board]:
    """Of every run of the game."""
    yield
    where = {"mode": board_format.rules.id} if "mode" in board_format.fields else {}
    return Board(format=board_format, title="All time", where=where)


def only_all_time(board_format: BoardFormat, _library: Library) -> list[ListedBoard]:
    return [ListedBoard(title="All time", open=partial(all_time, board_format))]


@dataclass(frozen=True, kw_only=True, eq=False)
class BoardFormat:
    """How a game's scores are stored and worded, and which boards they stand on."""

    rules: Rules  # their ranking says whether the lowest wins
    collection: str
    fields: Mapping[str, type]  # of a claim. With `mode` among them, games can share a collection
    ranked_by: tuple[str, ...]  # of those fields
    claim: Callable[[Replay], Claim]  # what its recorded results add up to
    headline: Callable[[Claim], str]
    detail: Callable[[Claim], str] = lambda _: ""
    tie_break: Callable[[int], str] | None = None  # its wording, if flying a run finds one to order equals by
    setting: Callable[[Replay], object] = lambda replay: replay.seed  # what of the header the flight obeys
    is_whole: Callable[[Replay, Library], bool] = lambda _replay, _library: True  # so Post is offered
    listed: Callable[[BoardFormat, Library], Sequence[ListedBoard]] = only_all_time  # the main one first
    board_of: Callable[[BoardFormat, Replay, Library], Steps[Board]] = lambda own, *_: all_time(own)
    course_board: Callable[[BoardFormat, Level, int, Library], Steps[Board]] | None = None  # given the seed
