"""Runs in the page, and on the desktop: the real game, put at a chosen moment and flown from a script."""

import gc
from collections.abc import Callable
from dataclasses import dataclass, field

from game.app import App
from game.clock import AWAY
from game.host.local import local_host
from game.input.events import Dropped, HostEvent, Key, Resized
from game.scenes.arena.play import ArenaPlay
from game.scenes.play import PlayScene
from game.scenes.slingshot import rivals
from game.scenes.slingshot.race import Race
from game.scenes.voyage.practice import Practice
from game.sim.arena.mode import Mode
from game.sim.slingshot.medals import TIMED_MEDALS, Medal
from game.sim.voyage.craft import ROSTER

FRAME = 1 / 60  # s; the game is told this whatever the real pace, so it keeps its full quality
SETTLING_FRAMES = 50  # the fade into a scene, during which its art is baked


@dataclass
class Stage:
    app: App
    seconds: float = FRAME
    events: list[HostEvent] = field(default_factory=list)

    @classmethod
    def open(cls, width: int, height: int) -> "Stage":
        app = App(local_host())
        app.frame(FRAME, [Resized(width, height)])
        gc.freeze()  # as web/page/launch.py does
        gc.enable()
        return cls(app)

    def frame(self) -> None:
        events, self.events = self.events, []
        self.app.frame(self.seconds, events)

    def drop(self, level: bytes) -> None:
        """From now on frames count as time away, which runs many ticks and leaves the quality alone."""
        self.seconds, self.events = 2 * AWAY, [Dropped("dropped.json", level)]

    def voyage(self, level_id: str, rocks: int | None, start: int) -> None:
        """Flies the level's proof. Given more rocks than the level has, the craft survives their blows."""
        library, craft = self.app.library, ROSTER[0]
        level, proof = library.by_id(level_id), library.proof(level_id, craft.id)
        assert proof
        if rocks:
            level = level._replace(debris=level.debris._replace(rocks=rocks))
        scene = Practice(self.app.context, level, craft)
        fleet = vars(scene.flight)["_fleet"]
        fleet._struck = _harmless(fleet._struck)  # noqa: SLF001
        self._play(scene, list(proof.legs[0].commands), start)

    def arena(self, mode: str, seed: int, commands: list[int], start: int) -> None:
        self._play(ArenaPlay(self.app.context, Mode(mode), seed), commands, start)

    def slingshot(self, course_id: str, start: int) -> None:
        """Flies the gold ghost's route, against all three medals."""
        course = self.app.library.by_id(course_id)
        rivals.choose(self.app.context, [medal.name.lower() for medal in TIMED_MEDALS])
        ghost = self.app.library.ghost(course, Medal.GOLD)
        assert ghost
        race = Race(self.app.context, course)
        self._open(race)
        for _ in range(SETTLING_FRAMES):  # a player looks before the first burn
            self.frame()
        assert len(race.ghosts) == len(TIMED_MEDALS)
        self._play(race, list(ghost.legs[0].commands), start)

    def course(self, file: str, commands: list[int], start: int) -> None:
        self._play(
            Race(self.app.context, self.app.library.add(file.encode(), "course.json")), commands, start
        )

    def finish(self) -> None:
        while not self.app.scenes.top.is_result:
            self.app.scenes.update(FRAME)
        del vars(self.app.scenes.top.behind)["command"]  # the script has run out
        self.frame()

    def restart(self) -> None:
        self.app.frame(FRAME, [Key("KeyR", down=True), Key("KeyR", down=False)])
        assert self.app.scenes.top.in_play

    def open_level(self, level_id: str) -> None:
        self.app.scenes.home(Practice(self.app.context, self.app.library.by_id(level_id), ROSTER[0]))

    def _play(self, scene: PlayScene, commands: list[int], start: int) -> None:
        simulation = scene.recorder.simulation
        vars(scene)["command"] = lambda: commands[simulation.tick]
        while simulation.tick < start - 2 * SETTLING_FRAMES:
            scene.stage.tick(scene.recorder.step(scene.command()))
        if self.app.scenes.top is not scene:
            self._open(scene)
        for _ in range(SETTLING_FRAMES):
            self.frame()

    def _open(self, scene: PlayScene) -> None:
        """With nothing baked, so that whatever is baked in mid-flight is paid for on every pass."""
        self.app.canvas.restore()
        self.app.scenes.home(scene)


def _harmless(struck: Callable[..., object]) -> Callable[..., dict[int, object]]:
    def test_and_forgive(*arguments: object) -> dict[int, object]:
        struck(*arguments)
        return {}

    return test_and_forgive
