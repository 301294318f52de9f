"""A scene's text field, filled by SDL's text input and the clipboard."""

import pygame

from game.input.events import Typed
from game.input.needs import TextField
from game.sim.units import VIEW_HEIGHT, VIEW_WIDTH

REPEAT_DELAY, REPEAT_EVERY = 400, 40  # ms


class DesktopText:
    def __init__(self, window: pygame.Window) -> None:
        self.field: TextField | None = None
        self._window = window
        self.edit(None)  # SDL begins with text input on, and an input method would take the steering keys

    def edit(self, field: TextField | None) -> None:
        self.field = field
        if not field:
            pygame.key.stop_text_input()
            pygame.key.set_repeat()
            return
        (width, height), (x, y, across, down) = self._window.size, field.box
        scale = min(width / VIEW_WIDTH, height / VIEW_HEIGHT)
        corner = width / 2 + (x - VIEW_WIDTH / 2) * scale, height / 2 + (y - VIEW_HEIGHT / 2) * scale
        pygame.key.set_text_input_rect((corner, (across * scale, down * scale)))
        pygame.key.start_text_input()
        pygame.key.set_repeat(REPEAT_DELAY, REPEAT_EVERY)

    def translate(self, event: pygame.Event) -> Typed | None:
        if not self.field:
            return None
        text = self.field.text
        if event.type == pygame.TEXTEDITING:
            return Typed(text, draft=event.text)
        if event.type == pygame.TEXTINPUT:
            text += event.text
        elif event.type != pygame.KEYDOWN:
            return None
        elif event.key == pygame.K_BACKSPACE:
            text = text[:-1]
        elif event.key == pygame.K_v and is_command(event.mod):
            text += " ".join(pygame.scrap.get_text().split())
        else:
            return None
        self.field = self.field._replace(text=text[: self.field.longest])
        return Typed(self.field.text)


def is_command(modifiers: int) -> bool:
    """Ctrl or Cmd. Windows reports AltGr as Ctrl with Alt."""
    return bool(modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI)) and not modifiers & pygame.KMOD_ALT
