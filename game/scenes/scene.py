"""The base of every screen."""

from game.input.events import Edit, Input, Press
from game.input.needs import Needs


class Scene:
    """Only the scene on top of the stack hears input and is updated and drawn."""

    name = ""  # as window.singularity.state() reports it
    behind: "Scene | None" = None  # set by a card that lies over a scene, so that no fade parts them
    covers_screen = False  # it begins with the sky, so the screen need not be cleared for it
    shows_cursor = True
    takes_keys = False  # every key is input, so the mute and fullscreen keys stand down
    in_play = False  # a game is running, so frames are precious
    is_result = False  # it appears in the heat of play, so it hears nothing until the player is still

    @property
    def needs(self) -> Needs:
        """What it wants `edit` to be told of."""
        return Needs()

    def enter(self) -> None:
        """It has come to the top: when opened, and again whenever a scene above it closes."""

    def leave(self) -> None:
        """It is no longer on top."""

    def handle(self, event: Input) -> None:
        pass

    def hurry(self, press: Press) -> None:
        """A press that came before this result could be seen, and so was not handled."""

    def edit(self, event: Edit) -> None:
        pass

    def interrupt(self) -> None:
        """The player's attention has gone: focus was lost, say, or the phone was turned upright."""

    def update(self, seconds: float) -> None:
        pass

    def draw(self) -> None:
        raise NotImplementedError

    def state(self) -> dict[str, object]:
        """What window.singularity.state() adds for this scene, as JSON values."""
        return self.behind.state() if self.behind else {}
