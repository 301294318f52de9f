"""Draws the site's icons, a black hole with its ring of lensed light: python -m tools.icon"""

import numpy as np
import pygame

from game.library import ROOT

SIZES = {"favicon.png": 192, "web/page/icon.png": 512}
SHADOW = 0.54  # of the half-width; a home screen may crop everything past 0.8
SKY, GLOW, RIM = np.array([2, 3, 8]), np.array([70, 130, 255]), np.array([255, 250, 240])
GLOW_STEP = 3  # coarser levels halve the file


def draw(size: int) -> pygame.Surface:
    x, y = (np.indices((size, size)) + 0.5) * 2 / size - 1
    radius = np.hypot(x, y)
    height = np.maximum(radius - SHADOW, 0)
    beaming = 1 - 0.45 * (x + y) / (radius * np.sqrt(2))  # brighter on the side that approaches
    glow = np.exp(-height / (0.11 * beaming))[..., None]
    rim = np.exp(-((height / (0.05 * beaming)) ** 2))[..., None]
    light = SKY + np.round(GLOW * glow * (1 - rim) / GLOW_STEP) * GLOW_STEP + RIM * rim
    outside = np.clip((radius - SHADOW) * size / 2 + 0.5, 0, 1)[..., None]
    return pygame.surfarray.make_surface(np.clip(light * outside, 0, 255).astype(np.uint8))


if __name__ == "__main__":
    for name, side in SIZES.items():
        pygame.image.save(draw(side), ROOT / name)
