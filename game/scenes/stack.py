"""The scenes that are open, and the fade between one and the next."""

from game.render.canvas import Canvas
from game.scenes.menu.look import dim
from game.scenes.scene import Scene

FADE_OUT, FADE_IN = 0.12, 0.32  # s


class SceneStack:
    """A change takes effect at once, so no press is lost to a fade. Only the picture lags."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._scenes: list[Scene] = []
        self._shown: Scene | None = None  # differs from the top while it fades out
        self._light = 0.0

    @property
    def top(self) -> Scene:
        return self._scenes[-1]

    def push(self, scene: Scene) -> None:
        self._become([*self._scenes, scene])

    def pop(self) -> None:
        self._become(self._scenes[:-1] or self._scenes)

    def replace(self, scene: Scene) -> None:
        self._become([*self._scenes[:-1], scene])

    def close(self, scene: Scene, then: Scene | None = None) -> None:
        """Close a scene with all that lie over it, and perhaps open another in its place."""
        below = self._scenes[: self._scenes.index(scene)]
        self._become([*below, then] if then else below)

    def home(self, *then: Scene) -> None:
        """Back to the title, and on from there."""
        self._become([self._scenes[0], *then])

    def update(self, seconds: float) -> None:
        if self._shown is not self.top:
            self._light -= seconds / FADE_OUT
            if self._shown and self._light > 0 and not _share_a_view(self._shown, self.top):
                return
            self._shown, self._light = self.top, max(self._light, 0.0)
        self._light = min(1.0, self._light + seconds / FADE_IN)
        self.top.update(seconds)

    def draw(self) -> None:
        if self._shown and _share_a_view(self._shown, self.top):
            self._shown = self.top
        (self._shown or self.top).draw()
        if self._light < 1:
            dim(self._canvas, (1 - self._light) ** 2)

    def _become(self, scenes: list[Scene]) -> None:
        if self._scenes:
            self.top.leave()
        self._scenes = scenes
        self.top.enter()


def _share_a_view(one: Scene, other: Scene) -> bool:
    return _ground(one) is _ground(other)


def _ground(scene: Scene) -> Scene:
    return _ground(scene.behind) if scene.behind else scene
