"""The scenes that are open, and the fade between one and the next."""

from game.input.controls import Controls, Situation
from game.render.canvas import Canvas
from game.render.theme import BLACK
from game.scenes.scene import Scene
from game.sim.units import VIEW_HEIGHT, VIEW_WIDTH

FADE_OUT, FADE_IN = 0.12, 0.32  # s


class SceneStack:
    """A change takes effect at once, so no press is lost to a fade. Only the picture lags."""

    def __init__(self, canvas: Canvas, controls: Controls) -> None:
        self._canvas = canvas
        self._controls = controls
        self._scenes: list[Scene] = []
        self._shown: Scene | None = None
        self._light = 1.0

    @property
    def top(self) -> Scene:
        return self._scenes[-1]

    @property
    def covers_screen(self) -> bool:
        return _ground(self._parting or self.top).covers_screen

    @property
    def fading(self) -> bool:
        return self._light < 1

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
        if self._parting:
            self._light = max(0.0, self._light - seconds / FADE_OUT)
            if not self._light:
                self._shown = self.top
            return
        self._light = min(1.0, self._light + seconds / FADE_IN)
        self.top.update(seconds)

    def draw(self) -> None:
        self._shown = self._parting or self.top
        self._shown.draw()
        if self.fading:
            self._canvas.rect(0, 0, VIEW_WIDTH, VIEW_HEIGHT, BLACK, (1 - self._light) ** 2)

    @property
    def _parting(self) -> Scene | None:
        """The scene that is fading out. A card comes and goes over its scene with no fade."""
        return self._shown if self._shown and _ground(self._shown) is not _ground(self.top) else None

    @property
    def _situation(self) -> Situation:
        if self.top.in_play:
            return Situation.PLAY
        return Situation.BREAK if any(scene.in_play for scene in self._scenes) else Situation.MENU

    def _become(self, scenes: list[Scene]) -> None:
        if self._scenes:
            self.top.leave()
        self._scenes = scenes
        self._controls.begin_screen(self._situation, is_result=self.top.is_result)
        self.top.enter()


def _ground(scene: Scene) -> Scene:
    return _ground(scene.behind) if scene.behind else scene
