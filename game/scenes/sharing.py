"""What every results card offers to do with a replay."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.scenes.menu import Button
from game.sim.replay import Replay

if TYPE_CHECKING:
    from game.app import App


def replay_buttons(app: App, replay: Replay, ranked: bool) -> list[Button]:
    def watch() -> None:
        from game.scenes.records.watch import Watch

        app.scenes.push(Watch(app, replay))

    def share() -> None:
        from game.scenes.records.share import Share

        app.scenes.push(Share(app, replay))

    def post() -> None:
        from game.scenes.boards.post import PostScore

        app.scenes.push(PostScore(app, replay))

    buttons = [Button("Watch", watch), Button("Share", share)]
    return [*buttons, Button("Post", post)] if ranked and app.online else buttons
