"""The arenas' boards: one for all time, and for Accretion one for each day's seed."""

from dataclasses import replace
from functools import partial

from game.clock import todays_seed
from game.library import Library
from game.online.board_format import Board, BoardFormat, Claim, ListedBoard, all_time, only_all_time
from game.sim.replay import Replay
from game.sim.rules import Rules
from game.sim.steps import Steps


def daily_board(board_format: BoardFormat, seed: int) -> Steps[Board]:
    """Its runs stand on the all-time board too."""
    board = yield from all_time(board_format)
    return replace(board, title="Daily", where={**board.where, "seed": seed})


def _with_daily(board_format: BoardFormat, library: Library) -> list[ListedBoard]:
    daily = ListedBoard(title="Daily", open=partial(daily_board, board_format, todays_seed()))
    return [*only_all_time(board_format, library), daily]


def _daily_or_all_time(board_format: BoardFormat, replay: Replay, _library: Library) -> Steps[Board]:
    return daily_board(board_format, replay.seed) if replay.seed == todays_seed() else all_time(board_format)


def _claim(replay: Replay) -> Claim:
    return {"mode": replay.mode, "seed": replay.seed, "score": replay.legs[0].result.score}


def arena_boards(rules: Rules, *, has_daily: bool) -> BoardFormat:
    boards = BoardFormat(
        rules=rules,
        collection="arenaScores",
        fields={"mode": str, "seed": int, "score": int},
        ranked_by=("score",),
        claim=_claim,
        headline=lambda claim: f"{claim['score']:,}",
    )
    return replace(boards, listed=_with_daily, board_of=_daily_or_all_time) if has_daily else boards
