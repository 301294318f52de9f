"""The browser's fonts, for scripts that the game's own lacks."""

import page_lettering
import pygame

from game.render.theme import Colour


class BrowserFonts:
    def width(self, text: str) -> float:
        return float(page_lettering.width(text))

    def paint(
        self, text: str, em: float, colour: Colour, size: tuple[int, int], baseline: int
    ) -> pygame.Surface:
        pixels = page_lettering.paint(text, em, f"#{bytes(colour).hex()}", *size, baseline)
        return pygame.image.frombytes(pixels.to_bytes(), size, "RGBA")
