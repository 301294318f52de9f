"""The settings screens."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from game.input.bindings import FIXED_KEYS, key_name
from game.input.events import Input, Press
from game.scenes.context import Context
from game.scenes.credits import Credits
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

MOTIONS = {Motion.SYSTEM: "As system", Motion.REDUCED: "On", Motion.FULL: "Off"}
SPEEDS = {speed: f"{speed:.0%}" for speed in GAME_SPEEDS}
HINTS = {
    "Reduced motion": "Stills the shake, the title's flight and other movement that is only for show.",
    "High contrast": "Darkens the sky and brightens the hazards.",
    "Game speed": "The same physics, played slower. A run that uses it is unranked.",
}
AREA = BODY._replace(y=136)


class Options(MenuScene):
    name = "settings"

    def __init__(self, context: Context) -> None:
        super().__init__(context, "Settings")

    def build(self) -> Sequence[Widget]:
        context = self.context
        widgets: list[Widget] = [
            Slider("Music", *self._setting("music_volume")),
            Toggle("High contrast", *self._setting("high_contrast")),
            Slider("Effects", *self._setting("effects_volume")),
            Choice("Reduced motion", MOTIONS, *self._setting("motion")),
            Toggle("Mute", *self._setting("mute")),
            Choice("Game speed", SPEEDS, *self._setting("game_speed")),
            Button("Keys", lambda: context.scenes.push(KeyOptions(context))),
        ]
        if context.host.can_fill_screen:
            widgets.append(Button("Fullscreen", context.host.toggle_fullscreen))
        widgets.append(Button("Credits", lambda: context.scenes.push(Credits(context))))
        return grid(widgets, AREA, 2, height=82)

    def draw_body(self) -> None:
        if self.menu.focus and (hint := HINTS.get(self.menu.focus.label)):
            paragraph(self.context.canvas, hint, CENTRE, FOOTER.centre[1], BODY.width)

    def _setting(self, name: str) -> tuple[Callable[[], Any], Callable[[Any], None]]:
        def put(value: object) -> None:
            setattr(self.context.settings, name, value)
            self.context.profile.save_settings()

        return partial(getattr, self.context.settings, name), put


class KeyOptions(MenuScene):
    name = "keys"

    def __init__(self, context: Context) -> None:
        super().__init__(context, "Keys")
        self._waiting: Action | None = None

    def build(self) -> Sequence[Widget]:
        buttons = [
            Button(
                action.capitalize(),
                partial(self._wait_for, action),
                detail="PRESS A KEY" if action is self._waiting else key_name(key).upper(),
            )
            for action, key in self.context.settings.keys.items()
        ]
        return grid([*buttons, Button("Reset all", self._reset)], AREA, 2)

    def handle(self, event: Input) -> None:
        if not self._waiting or not isinstance(event, Press):
            super().handle(event)
        elif not event.repeat:
            if event.key and event.key not in FIXED_KEYS:
                self._bind(self._waiting, event.key)
            self._wait_for(None)

    def draw_body(self) -> None:
        hint = "Keys go by their place on a US keyboard. The arrows, Enter and Esc always work."
        paragraph(self.context.canvas, hint, CENTRE, FOOTER.centre[1], BODY.width)

    def _bind(self, action: Action, key: str) -> None:
        settings = self.context.settings
        loser = next((other for other, held in settings.keys.items() if held == key), action)
        settings.bind(action, key)
        self.context.profile.save_settings()
        self.context.controls.stop_repeating()
        if loser is not action:
            self.context.notify(
                f"{key_name(key)} is now {action.capitalize()}, "
                f"so {loser.capitalize()} has moved to {key_name(settings.keys[loser])}."
            )

    def _wait_for(self, action: Action | None) -> None:
        self._waiting = action
        self.takes_keys = action is not None
        self.refresh()

    def _reset(self) -> None:
        self.context.settings.keys = DEFAULT_KEYS.copy()
        self.context.profile.save_settings()
        self._wait_for(None)
