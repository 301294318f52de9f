"""How a game's scores are stored on its leaderboard, and worded."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from game.library import Library
from game.sim.replay import Replay
from game.sim.rules import Rules

Claim = Mapping[str, Any]  # the fields of a score's document that its replay must bear out


@dataclass(frozen=True, kw_only=True, eq=False)
class BoardFormat:
    rules: Rules  # their ranking says whether the lowest wins
    collection: str
    fields: Mapping[str, type]  # of a claim. With `mode` among them, games can share a collection
    ranked_by: tuple[str, ...]  # of those fields
    claim: Callable[[Replay], Claim]  # what its recorded results add up to
    headline: Callable[[Claim], str]
    detail: Callable[[Claim], str] = lambda _: ""
    setting: Callable[[Replay], object] = lambda replay: replay.seed  # what of the header the flight obeys
    has_daily: bool = False  # there is a board for each day's seed too
    is_whole: Callable[[Replay, Library], bool] = lambda _replay, _library: True  # so it may be posted
    vet: Callable[[Replay, Library], Iterable[None]] = lambda _replay, _library: ()  # raises ReplayError
