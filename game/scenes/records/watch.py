"""The replay viewer, for all three games."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from game.audio.director import Cue
from game.clock import TickClock
from game.input.events import Input, Pointer, Press
from game.render import theme
from game.render.canvas import Align
from game.render.voyage import hud
from game.render.voyage.view import VoyageView
from game.scenes.long_job import SLICE, spend
from game.scenes.menu import BODY, CENTRE, Box, Button, Menu, grid, look
from game.scenes.play import View
from game.scenes.records.ghosts import race_buttons
from game.scenes.records.share import Share
from game.scenes.records.timeline import Timeline
from game.scenes.scene import Scene
from game.settings import Action
from game.sim.arena.game import Arena
from game.sim.replay import Replay
from game.sim.units import VIEW_HEIGHT, VIEW_WIDTH
from game.sim.voyage.flight import Flight
from game.store.playback import Playback, check_playable

if TYPE_CHECKING:
    from game.app import App

SPEEDS = (0.25, 0.5, 1.0, 2.0, 4.0, 8.0)
LOUDEST_SPEED = 2.0  # any faster is silent
SCOUTING = 0.002  # s of each frame in play that go to making later seeks quick
CONTROLS_LINGER = 2.5  # s
TIMELINE = Box(BODY.x, 572, BODY.width, 56)
SHADE = Box(0, 560, VIEW_WIDTH, VIEW_HEIGHT - 560)
BUTTONS = Box(BODY.x, 636, BODY.width, 64)


class Watch(Scene):
    name = "watching"

    def __init__(self, app: App, replay: Replay) -> None:
        super().__init__(app)
        check_playable(replay, app.library)
        self._playback = Playback(replay, app.library)
        self._clock = TickClock()
        self._speed = 1.0
        self._paused = False
        self._idle = 0.0  # s since the last input
        self._menu = Menu(app)
        self._timeline = Timeline(self._playback, self._toggle_pause)
        self._timeline.box = TIMELINE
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
        self.app.audio.flight(0.0, 0.0)

    def interrupt(self) -> None:
        self._paused, self._idle = True, 0.0

    def handle(self, event: Input) -> None:
        # A finger cannot see what it would press, so its first touch only brings the controls back.
        blind = isinstance(event, Pointer) and event.finger is not None and not self._controls_shown
        self._idle = 0.0
        if isinstance(event, Press) and event.means(Action.BACK):
            self.app.audio.cue(Cue.BACK)
            self.app.scenes.pop()
        elif isinstance(event, Press) and event.means(Action.PAUSE) and not event.means(Action.CONFIRM):
            self._toggle_pause()
        elif not blind:
            self._menu.handle(event)

    def update(self, seconds: float) -> None:
        playback, playing = self._playback, self._playing
        self._idle = 0.0 if playback.ended or playback.target is not None else self._idle + seconds
        if playing:
            spend(self._play(self._clock.advance(seconds, self._speed)), SLICE)
        spend(playback.work(), SCOUTING if playing else SLICE)
        if playback.simulation is not self._shown:
            self._show_simulation()
        if self._play_button.label != self._play_label:
            self._lay_out()
        if not self._controls_shown:
            self._menu.focus = self._timeline
        self._menu.update(seconds)
        self._sound_engine()

    def draw(self) -> None:
        canvas, flight = self.app.canvas, self._shown
        self._view.draw(self._clock.alpha)
        if isinstance(flight, Flight):
            hud.draw(canvas, flight, self._run.lives_with(flight.spares_taken) if self._run else None)
        if self._playback.strayed:
            text = "ALTERED REPLAY: IT DOES NOT REACH THE RESULT THAT IT CLAIMS"
            canvas.text(text, CENTRE, 130, theme.SMALL, theme.DANGER)
        for line, words in enumerate(self._status()):
            look.label(canvas, words, 24, 28 + 26 * line, theme.TEXT if line else theme.ACCENT, Align.LEFT)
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
        app, replay = self.app, self._playback.replay
        self._play_button = Button(self._play_label, self._toggle_pause)
        race = race_buttons(app, replay)
        for button in race:
            button.primary = self._playback.ended
        buttons = [
            self._play_button,
            Button("Slower", lambda: self._change_speed(-1)),
            Button("Faster", lambda: self._change_speed(1)),
            *race,
            Button("Share", lambda: app.scenes.push(Share(app, replay))),
            Button("Back", app.scenes.pop),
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
            self._view.tick(events)
            if events and self._speed <= LOUDEST_SPEED:
                self.app.audio.hear(events)
            yield

    def _show_simulation(self) -> None:
        self._shown = shown = self._playback.simulation
        self._run = self._playback.run_before(self._playback.leg_number)
        self._view: View
        if isinstance(shown, Flight):
            self._view = VoyageView(self.app.canvas, shown, self.app.settings)
        else:
            from game.render.arena.view import ArenaView

            assert isinstance(shown, Arena)
            self._view = ArenaView(self.app.canvas, shown, self.app.settings)

    def _sound_engine(self) -> None:
        shown = self._shown
        if shown.over or not self._playing:
            self.app.audio.flight(0.0, 0.0)
        elif isinstance(shown, Flight):
            self.app.audio.flight(shown.throttle, shown.pull)
        elif isinstance(shown, Arena):
            self.app.audio.flight(shown.ship.throttle, 0.0)

    def _status(self) -> list[str]:
        lines = ["Replay", self._shown.level.name] if isinstance(self._shown, Flight) else ["Replay"]
        if self._playback.target is not None:
            return [*lines, "Seeking"]
        if self._paused:
            lines.append("Paused")
        return lines if self._speed == 1 else [*lines, f"{self._speed:g}x speed"]
