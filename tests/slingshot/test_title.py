import numpy as np
import pygame

from game.games import CABINET
from game.input.events import Phase
from tests.cabinet.legibility import faults, words
from tests.games.test_contract import WITH_TOY


def test_every_game_is_named_and_pictured(start):
    rig = start(size=(640, 360))
    rig.wait(0.5)
    assert faults(rig) == []
    screen = pygame.surfarray.array3d(rig.screenshot())
    for game, tile in zip(CABINET.values(), rig["widgets"].values(), strict=False):
        assert game.rules.name.upper() in words(rig)
        assert game.tagline in words(rig)
        x, y, width, _ = (round(each / 2) for each in tile)
        assert len(np.unique(screen[x + 4 : x + width - 4, y + 4 : y + 60].sum(2))) > 60


def test_a_fifth_game_fits(start):
    rig = start(cabinet=WITH_TOY)
    assert "Drop" in rig["widgets"]
    assert faults(rig) == []


def test_enter_starts_voyage_wherever_the_mouse_lies(start):
    rig = start()
    for dx in (-90, 0):
        x, y = rig["widgets"]["Slingshot"].centre
        rig.point(Phase.MOVE, x + dx, y)
    assert rig["focus"] == "Slingshot"
    rig.key("Enter")
    assert rig["scene"] == "select"
