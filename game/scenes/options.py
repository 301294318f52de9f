"""The settings screens."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from game.input.bindings import FIXED_KEYS, key_name
from game.input.events import Input, Press
from game.scenes.menu import (
    BODY,
    CENTRE,
    FOOTER,
    Button,
    Choice,
    MenuScene,
    Slider,
    Toggle,
    Widget,
    grid,
    paragraph,
)
from game.settings import DEFAULT_KEYS, GAME_SPEEDS, Action, Motion

if TYPE_CHECKING:
    from game.app import App

MOTIONS = {Motion.SYSTEM: "As system", Motion.REDUCED: "On", Motion.FULL: "Off"}
SPEEDS = {speed: f"{speed:.0%}" for speed in GAME_SPEEDS}
HINTS = {
    "Reduced motion": "Stills the shake, the title's flight and other movement that is only for show.",
    "High contrast": "Darkens the sky and brightens the hazards.",
    "Game speed": "The same physics, played slower. A run that uses it is unranked.",
}
AREA = BODY._replace(y=168)


class Options(MenuScene):
    name = "settings"

    def __init__(self, app: App) -> None:
        super().__init__(app, "Settings")

    def build(self) -> Sequence[Widget]:
        app = self.app
        widgets: list[Widget] = [
            Slider("Music", *self._setting("music_volume")),
            Toggle("High contrast", *self._setting("high_contrast")),
            Slider("Effects", *self._setting("effects_volume")),
            Choice("Reduced motion", MOTIONS, *self._setting("motion")),
            Toggle("Mute", *self._setting("mute")),
            Choice("Game speed", SPEEDS, *self._setting("game_speed")),
            Button("Keys", lambda: app.scenes.push(KeyOptions(app))),
        ]
        if app.host.can_fill_screen:
            widgets.append(Button("Fullscreen", app.host.toggle_fullscreen))
        return grid(widgets, AREA, 2, height=88)

    def draw_body(self) -> None:
        if self.menu.focus and (hint := HINTS.get(self.menu.focus.label)):
            paragraph(self.app.canvas, hint, CENTRE, FOOTER.centre[1], BODY.width)

    def _setting(self, name: str) -> tuple[Callable[[], Any], Callable[[Any], None]]:
        def put(value: object) -> None:
            setattr(self.app.settings, name, value)
            self.app.profile.save_settings()

        return partial(getattr, self.app.settings, name), put


class KeyOptions(MenuScene):
    name = "keys"

    def __init__(self, app: App) -> None:
        super().__init__(app, "Keys")
        self._waiting: Action | None = None

    def build(self) -> Sequence[Widget]:
        buttons = [
            Button(
                action.capitalize(),
                partial(self._wait_for, action),
                detail="PRESS A KEY" if action is self._waiting else key_name(key).upper(),
            )
            for action, key in self.app.settings.keys.items()
        ]
        return grid([*buttons, Button("Reset all", self._reset)], AREA, 2)

    def handle(self, event: Input) -> None:
        if not self._waiting or not isinstance(event, Press):
            super().handle(event)
        elif not event.repeat:
            if event.key and event.key not in FIXED_KEYS:
                self.app.settings.bind(self._waiting, event.key)
                self.app.profile.save_settings()
                self.app.controls.stop_repeating()
            self._wait_for(None)

    def draw_body(self) -> None:
        hint = "Keys go by their place, named as on a US keyboard. The arrows, Enter and Esc always work."
        paragraph(self.app.canvas, hint, CENTRE, FOOTER.centre[1], BODY.width)

    def _wait_for(self, action: Action | None) -> None:
        self._waiting = action
        self.takes_keys = action is not None
        self.refresh()

    def _reset(self) -> None:
        self.app.settings.keys = DEFAULT_KEYS.copy()
        self.app.profile.save_settings()
        self._wait_for(None)
