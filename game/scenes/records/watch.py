"""The replay viewer, for every game."""

from collections.abc import Iterator

from game.audio.director import Cue
from game.clock import TickClock
from game.input.events import Input, Pointer, Press
from game.render import theme
from game.render.canvas import Align
from game.scenes.context import Context
from game.scenes.declaration import Game
from game.scenes.long_job import SLICE, run_job, spend
from game.scenes.menu import BODY, CENTRE, Box, Button, Menu, grid, look
from game.scenes.records.timeline import Timeline
from game.scenes.scene import Scene
from game.scenes.sharing import race_buttons
from game.settings import Action
from game.sim.playback import Playback
from game.sim.replay import Replay
from game.sim.units import VIEW_HEIGHT, VIEW_WIDTH
from game.sim.verify import check_playable

SPEEDS = (0.25, 0.5, 1.0, 2.0, 4.0, 8.0)
LOUDEST_SPEED = 2.0  # any faster is silent
SCOUTING = 0.002  # s of each frame in play that go to making later seeks quick
CONTROLS_LINGER = 2.5  # s
STATUS_Y = 80  # below any game's own readouts
TIMELINE = Box(BODY.x, 551, BODY.width, 56)
SHADE = Box(0, 536, VIEW_WIDTH, VIEW_HEIGHT - 536)
BUTTONS = Box(BODY.x, 641, BODY.width, 64)


def open_viewer(context: Context, game: Game, replay: Replay) -> None:
    steps = check_playable(replay, game.rules, context.library)
    run_job(context, "watch", steps, lambda: context.scenes.push(Watch(context, game, replay)))


class Watch(Scene):
    name = "watching"

    def __init__(self, context: Context, game: Game, replay: Replay) -> None:
        self.context = context
        self._game = game
        self._playback = Playback(replay, game.rules, context.library)
        self._clock = TickClock()
        self._speed = 1.0
        self._paused = False
        self._idle = 0.0  # s since the last input
        self._menu = Menu(context)
        self._timeline = Timeline(self._playback, self._toggle_pause)
        self._timeline.box = TIMELINE
        self._menu.main = self._timeline
        self._show_simulation()

    @property
    def _playing(self) -> bool:
        return not (self._paused or self._playback.ended) and self._playback.target is None

    @property
    def _controls_shown(self) -> bool:
        return self._idle < CONTROLS_LINGER

    def enter(self) -> None:
        self._idle = 0.0
        self._lay_out()

    def leave(self) -> None:
        self._menu.let_go()

    def interrupt(self) -> None:
        self._paused, self._idle = True, 0.0

    def handle(self, event: Input) -> None:
        # A finger cannot see what it would press, so its first touch only brings the controls back.
        blind = isinstance(event, Pointer) and event.finger is not None and not self._controls_shown
        self._idle = 0.0
        if isinstance(event, Press) and event.means(Action.BACK):
            self.context.audio.cue(Cue.BACK)
            self.context.scenes.pop()
        elif isinstance(event, Press) and event.means(Action.PAUSE) and not event.means(Action.CONFIRM):
            self._toggle_pause()
        elif not blind:
            self._menu.handle(event)

    def update(self, seconds: float) -> None:
        playback, playing = self._playback, self._playing
        self._idle = 0.0 if playback.ended or playback.target is not None else self._idle + seconds
        keeps_up = not playing or spend(self._play(self._clock.advance(seconds, self._speed)), SLICE)
        if keeps_up:
            spend(playback.work(), SCOUTING if playing else SLICE)
        if playback.simulation is not self._shown:
            self._show_simulation()
        if self._play_button.label != self._play_label:
            self._lay_out()
        if not self._controls_shown:
            self._menu.focus = self._timeline
        self._menu.update(seconds)
        if self._playing and not self._shown.over:
            self._stage.sound()

    def draw(self) -> None:
        canvas = self.context.canvas
        self._stage.draw(self._clock.alpha)
        if self._playback.strayed:
            text = "ALTERED REPLAY: IT DOES NOT REACH THE RESULT THAT IT CLAIMS"
            canvas.text(text, CENTRE, 130, theme.SMALL, theme.DANGER)
        for line, words in enumerate(self._status()):
            look.label(
                canvas, words, 24, STATUS_Y + 32 * line, theme.TEXT if line else theme.ACCENT, Align.LEFT
            )
        if self._controls_shown:
            canvas.rect(*SHADE, theme.BLACK, 0.7)
            self._menu.draw()

    def state(self) -> dict[str, object]:
        playback = self._playback
        return self._menu.state() | {
            "mode": playback.replay.mode,
            "tick": playback.simulation.tick,
            "position": playback.position,
            "length": playback.length,
            "seeking": playback.target is not None,
            "paused": self._paused,
            "speed": self._speed,
            "strayed": playback.strayed,
            "controls": self._controls_shown,
        }

    @property
    def _play_label(self) -> str:
        return "Again" if self._playback.ended else "Play" if self._paused else "Pause"

    def _lay_out(self) -> None:
        context, replay = self.context, self._playback.replay
        self._play_button = Button(self._play_label, self._toggle_pause)
        race = race_buttons(context, self._game, replay)
        for button in race:
            button.primary = self._playback.ended
        buttons = [
            self._play_button,
            Button("Slower", lambda: self._change_speed(-1)),
            Button("Faster", lambda: self._change_speed(1)),
            *race,
            Button("Share", lambda: context.router.share(replay)),
            Button("Back", context.scenes.pop),
        ]
        self._menu.show([self._timeline, *grid(buttons, BUTTONS, len(buttons), BUTTONS.height)])

    def _toggle_pause(self) -> None:
        self._paused = not self._paused and not self._playback.ended
        if self._playback.ended:
            self._playback.seek(0)

    def _change_speed(self, step: int) -> None:
        self._speed = SPEEDS[min(max(SPEEDS.index(self._speed) + step, 0), len(SPEEDS) - 1)]

    def _play(self, ticks: int) -> Iterator[None]:
        """Cut short, it lets a slow device fall behind the chosen speed rather than freeze."""
        playback = self._playback
        for _ in range(ticks):
            if playback.ended or playback.simulation is not self._shown:
                return
            events = playback.step()
            self._stage.tick(events)
            if events and self._speed <= LOUDEST_SPEED:
                self.context.audio.hear(events)
            yield

    def _show_simulation(self) -> None:
        playback = self._playback
        self._shown = playback.simulation
        self._stage = self._game.stage(self.context, self._shown, playback.replay, playback.leg_number)
        level = self.context.library.find(playback.leg.level, playback.leg.level_hash)
        self._headings = ["Replay", level.name] if level else ["Replay"]

    def _status(self) -> list[str]:
        lines = self._headings.copy()
        if self._playback.target is not None:
            return [*lines, "Seeking"]
        if self._paused:
            lines.append("Paused")
        return lines if self._speed == 1 else [*lines, f"{self._speed:g}x speed"]
