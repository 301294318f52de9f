"""What every results card offers to do with a replay."""

from functools import partial

from game.scenes.context import Context
from game.scenes.declaration import Game
from game.scenes.menu import Button
from game.sim.replay import Replay


def replay_buttons(context: Context, replay: Replay, ranked: bool) -> list[Button]:
    router = context.router
    buttons = [Button("Watch", partial(router.watch, replay)), Button("Share", partial(router.share, replay))]
    return (
        [*buttons, Button("Post", partial(router.post, replay))] if ranked and router.has_boards else buttons
    )


def race_buttons(context: Context, game: Game, replay: Replay) -> list[Button]:
    """One for a single flight of a game that has ghosts."""
    return (
        [Button("Race", partial(game.race, context, replay))] if game.race and len(replay.legs) == 1 else []
    )
