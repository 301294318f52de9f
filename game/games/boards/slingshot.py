"""Slingshot's boards: one for each course, by its hash, whether it is shipped, generated or shared."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise

from game.clock import todays_seed
from game.library import Library
from game.online.board_format import Board, BoardFormat, Claim, ListedBoard
from game.sim.errors import ReplayError
from game.sim.levels.level import Level
from game.sim.replay import Commands, Replay
from game.sim.slingshot.command import is_burn
from game.sim.slingshot.medals import TIMED_MEDALS
from game.sim.slingshot.rules import SLINGSHOT, course_of
from game.sim.steps import Steps
from game.words import race_time

DAILY = "Daily"
CHANCE_TURNS = 2  # so many a hand may share with a ghost by luck


def course_board(board_format: BoardFormat, course: Level, seed: int, library: Library) -> Steps[Board]:
    yield
    ghosts = _medal_ghosts(course, library)
    return Board(
        format=board_format,
        title=DAILY if seed == todays_seed() else course.name,
        where={"course": course.hash},
        course=course,
        seed=seed,
        vet=_Vetting(ghosts, course if seed else None),
        grounds=str([sorted(_turns(ghost)) for ghost in ghosts]),
    )


def daily_board(board_format: BoardFormat, seed: int, library: Library) -> Steps[Board]:
    from game.sim.slingshot.generator import generated

    return course_board(board_format, generated(seed), seed, library)


def _shipped_board(board_format: BoardFormat, course_id: str, library: Library) -> Steps[Board]:
    return course_board(board_format, library.by_id(course_id), 0, library)


def _listed(board_format: BoardFormat, library: Library) -> list[ListedBoard]:
    daily = ListedBoard(title=DAILY, open=partial(daily_board, board_format, todays_seed(), library))
    shipped = (
        ListedBoard(title=each.name, open=partial(_shipped_board, board_format, each.id, library))
        for each in library.listings.values()
    )
    return [daily, *shipped]


def _board_of(board_format: BoardFormat, replay: Replay, library: Library) -> Steps[Board]:
    return course_board(board_format, course_of(replay, library), replay.seed, library)


def _medal_ghosts(course: Level, library: Library) -> list[Commands]:
    """By hash, since a shipped course under another name has the same board."""
    shipped = (library.by_id(each.id) for each in library.listings.values() if each.hash == course.hash)
    ghosts = (library.ghost(each, medal) for each in shipped for medal in TIMED_MEDALS)
    return [ghost.legs[0].commands for ghost in ghosts if ghost]


class _Vetting:
    """A generated course's own flight takes a search, so it is found once, when first needed."""

    def __init__(self, ghosts: Sequence[Commands], generated: Level | None) -> None:
        self._ghosts = list(ghosts)
        self._search = self._add_own_flight(generated) if generated else iter(())

    def __call__(self, replay: Replay) -> Iterator[None]:
        from game.sim.slingshot.flight import Outcome

        leg = replay.legs[0]
        if leg.result.outcome != Outcome.FINISH:
            raise ReplayError("It does not finish with a time.")
        if not (leg.commands and is_burn(leg.commands[0])):  # waiting would give a copy another fingerprint
            raise ReplayError("It does not start with a burn.")
        for _ in self._search:
            yield
        if any(_copies(leg.commands, ghost) for ghost in self._ghosts):
            raise ReplayError("It copies a ghost that comes with the course.")

    def _add_own_flight(self, course: Level) -> Iterator[None]:
        from game.sim.slingshot.solver.solve import quick_solver

        if route := (yield from quick_solver(course).steps()):
            self._ghosts.append(route.commands)


def _copies(commands: Commands, ghost: Commands) -> bool:
    """Keys can hold a ghost's headings, but no hand turns on the very same ticks."""
    turns = _turns(ghost)
    shared = len(turns & _turns(commands[: len(ghost)]))
    return commands == ghost or shared > max(len(turns) / 2, CHANCE_TURNS)


def _turns(commands: Commands) -> set[tuple[int, int]]:
    """Each tick at which a new burn begins, with that burn."""
    changes = enumerate(pairwise(commands), 1)
    return {(tick, new) for tick, (old, new) in changes if new != old and is_burn(new)}


def _claim(replay: Replay) -> Claim:
    return {"course": replay.legs[0].level_hash, "timeMs": replay.legs[0].result.score}


COURSE_BOARDS = BoardFormat(
    rules=SLINGSHOT,
    collection="courseScores",
    fields={"course": str, "timeMs": int},
    ranked_by=("timeMs",),
    claim=_claim,
    headline=lambda claim: race_time(claim["timeMs"]),
    setting=lambda replay: replay.legs[0].level_hash,
    is_whole=lambda replay, _library: replay.legs[0].result.score > 0,  # it has a time
    listed=_listed,
    board_of=_board_of,
    course_board=course_board,
)
