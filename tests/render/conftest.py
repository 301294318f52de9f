import pygame
import pytest

from game.render.canvas import Canvas


@pytest.fixture(scope="module")
def shared_canvas():
    pygame.display.init()
    return Canvas(pygame.Window("render", (1280, 720)), accelerated=False)


@pytest.fixture
def canvas(shared_canvas):
    """1280x720, so that a pixel is a design px."""
    shared_canvas.high_contrast = False
    shared_canvas.quality.step = 0
    shared_canvas.begin()
    return shared_canvas
