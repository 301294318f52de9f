"""The screens that must find their board before they open, which can take some frames."""

from collections.abc import Iterator

from game.online.board_format import BoardFormat
from game.online.service import Online
from game.scenes.boards.board import Boards
from game.scenes.boards.post import PostScore
from game.scenes.context import Context
from game.scenes.declaration import Cabinet
from game.scenes.long_job import run_job
from game.scenes.scene import Scene
from game.sim.errors import GameError
from game.sim.levels.level import Level
from game.sim.replay import Replay
from game.sim.rules import declared
from game.sim.steps import Steps


def open_post(context: Context, cabinet: Cabinet, online: Online, replay: Replay) -> None:
    def making() -> Steps[Scene]:
        run = yield from online.postable(replay, _format_of(cabinet, replay.mode))
        return PostScore(context, cabinet, online, run)

    _push_when_made(context, "post", making())


def open_course_board(context: Context, cabinet: Cabinet, online: Online, course: Level, seed: int) -> None:
    def making() -> Steps[Scene]:
        boards = _format_of(cabinet, course.game)
        if not boards.course_board:
            raise GameError(f"{boards.rules.name} has no board for a single level.")
        if not (seed or context.library.find(course.id, course.hash)):
            yield from context.library.visiting(course.document)  # for the viewer, and to race on
        board = yield from boards.course_board(boards, course, seed, context.library)
        return Boards(context, cabinet, online, board)

    _push_when_made(context, "open the board", making())


def _format_of(cabinet: Cabinet, mode: str) -> BoardFormat:
    game = declared(cabinet, mode)
    if not game.board:
        raise GameError(f"{game.rules.name} has no leaderboard.")
    return game.board


def _push_when_made(context: Context, job: str, making: Steps[Scene]) -> None:
    made: list[Scene] = []

    def steps() -> Iterator[None]:
        made.append((yield from making))

    run_job(context, job, steps(), lambda: context.scenes.push(*made))
