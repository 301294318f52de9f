"""Hands the software renderer's frames to the page. SDL would copy each first, and then mend its alpha."""

import numpy as np
import page_host
import pygame
from pygame._sdl2.video import Renderer

_OPAQUE = np.array(0xFF000000_FF000000, np.uint64)  # two RGBX pixels
_SPECK = pygame.Surface((1, 1))


def show_frame(window: pygame.Window, renderer: Renderer) -> None:
    renderer.to_surface(_SPECK, (renderer.get_viewport().topleft, (1, 1)))  # reading draws what is queued
    frame = window.get_surface()
    channels = np.asarray(frame.get_buffer(), np.uint8)
    pairs = channels[: len(channels) // 8 * 8].view(np.uint64)
    pairs |= _OPAQUE
    channels[-1] = 255  # the last pixel may have no pair
    page_host.showFrame(channels, frame.width)
