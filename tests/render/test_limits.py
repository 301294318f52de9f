"""Any level that loads can be flown and drawn, and no frame does more than its share of the work."""

import random
from contextlib import suppress

import numpy as np
import pygame
import pytest

from bench._limits import LEVELS
from game.render.canvas import SURE_PIXELS, Canvas
from game.render.galaxies import sky_of
from game.render.mesh import can_draw_meshes
from game.render.silhouettes import draw_discs
from game.render.sky import SKY, draw_sky
from game.render.theme import WHITE
from game.render.tiled import TILE, Tile
from game.render.voyage import hud
from game.render.voyage.rocks import MOST_IN_SOFTWARE
from game.sim.errors import LevelError
from game.sim.levels.format import LEVEL, read_document
from game.sim.levels.loader import build_level
from game.sim.units import LIGHT_SPEED
from game.sim.voyage.command import aim
from tests.render.pictures import Show, distance_from, level, pixels
from tests.sim.mutation import extreme

WINDOWS = [(1, 1), (17, 9), (333, 187), (1500, 40), (200, 900), (640, 360)]
SCREEN = 1280 * 720


@pytest.fixture(autouse=True)
def _slowest_machine(monkeypatch):
    monkeypatch.setattr("game.render.canvas.PAINTING_TIME", -1)


@pytest.fixture
def paced():
    pygame.display.init()
    return Canvas(pygame.Window("paced", (1280, 720)), accelerated=False, paced=True)


def extreme_level(stream):
    while True:
        with suppress(LevelError):
            document = read_document({**extreme(LEVEL, stream), "game": "voyage"}, "odd")
            return build_level(document)._replace(backdrop=stream.choice(["", SKY]))


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("seed", range(36))
def test_a_level_with_values_at_the_limits_is_flown_and_drawn_in_any_window(seed):
    stream = random.Random(seed)
    pygame.display.init()
    canvas = Canvas(pygame.Window("any", WINDOWS[seed % len(WINDOWS)]), accelerated=False, paced=True)
    if stream.random() < 0.5:  # a GPU's ways of drawing, which the software renderer can follow too
        canvas.accelerated, canvas.draws_meshes = True, can_draw_meshes()
    canvas.high_contrast, canvas.quality.step = stream.random() < 0.2, stream.randrange(4)
    show = Show(canvas, extreme_level(stream))
    for _ in range(2):
        canvas.begin()
        draw_sky(canvas, sky_of(show.flight.level))
    for ticks in (0, 1, 1, 4, 12, 30):
        show.fly(ticks, aim(stream.uniform(0, 1280), stream.uniform(0, 720))).picture(stream.random())
        hud.draw(canvas, show.flight, 3)
        assert canvas.painted < SURE_PIXELS + TILE * TILE + canvas.view.w * canvas.view.h
    moment = show.flight.moment
    assert all(np.isfinite(each).all() for each in (show.flight.position, moment.centres, moment.rocks))


@pytest.mark.parametrize(
    "keys",
    [{"spawn": {"x": 3, "y": 3}}, {"blackHoles": [{"x": 3, "y": 0.5, "solarMasses": 1000}]}],
    ids=["a wake from far outside the view", "the ring of a wreck in the largest hole"],
)
def test_an_effect_that_grows_with_the_level_stays_cheap(paced, keys):
    show = Show(paced, level("", **keys))
    for _ in range(30):
        paced.begin()
        show.view.draw(1.0)
    for _ in range(8):
        paced.begin()
        show.fly(8).view.draw(1.0)
        assert paced.painted < SCREEN / 4


def test_a_rock_that_enters_faster_than_light_is_drawn(canvas):
    show = Show(canvas, level("", asteroids={"count": 200, "speed": 4}))
    moment = show.flight.moment
    assert (np.hypot(*moment.rock_velocity)[moment.rocks[0] < 1340] > 1.05 * LIGHT_SPEED).any()
    show.picture()
    assert show.fly(40).picture()[200:, 300:1000, 0].max() > 200


@pytest.mark.parametrize("name", ["giant planets", "giant stars", "giant holes", "scattered stars"])
def test_crowded_bodies_are_painted_by_degrees_and_then_no_more(paced, name, monkeypatch):
    tiles, paint = [], Tile.__init__
    monkeypatch.setattr(Tile, "__init__", lambda tile, *args: (paint(tile, *args), tiles.append(tile))[0])
    show, frames = Show(paced, build_level(read_document(LEVELS[name], name))), []
    while len(frames) < 3 or any(frames[-3:]) or paced.painted:
        paced.begin()
        show.view.draw(1.0)
        frames.append(sum(tile.pixels for tile in tiles))
        tiles.clear()
    assert max(frames) < SURE_PIXELS + (TILE + 3) ** 2
    assert 2 * SCREEN < sum(frames) < 16 * SCREEN


def test_all_that_kills_is_shown_from_the_first_frame_however_many_bodies_there_are(paced):
    stars = [{"x": 1, "y": n / 63, "solarMasses": 1e-9, "radius": 0.9 + n % 7 / 20} for n in range(64)]
    show = Show(paced, level("", stars=stars))
    deadly = np.logical_or.reduce(
        [distance_from(*body.position) < body.well.radius - 2 for body in show.flight.level.bodies]
    )
    for _ in range(3):
        assert show.picture()[deadly, 0].min() > 150


def test_a_paced_picture_ends_as_the_whole_one(paced, canvas):
    keys = {
        "blackHoles": [{"x": 0.3, "solarMasses": 20}],
        "stars": [{"x": 0.9, "solarMasses": 1, "radius": 0.5}],
        "planets": [{"x": 0.5, "y": y, "solarMasses": 1, "radius": y / 4} for y in (0.2, 0.9)],
    }
    whole, show = Show(canvas, level(**keys)).picture(), Show(paced, level(**keys))
    assert (show.picture() != whole).any()
    for _ in range(30):
        paced.begin()
        show.view.draw(1.0)
    assert (show.picture() == whole).all()


def test_a_fast_machine_paints_all_in_the_first_frame(paced, canvas, monkeypatch):
    monkeypatch.setattr("game.render.canvas.PAINTING_TIME", 60)
    giant = level(stars=[{"solarMasses": 1, "radius": 0.5}])
    assert (Show(paced, giant).picture() == Show(canvas, giant).picture()).all()


def test_flat_discs_cover_their_union_and_nothing_else(canvas):
    discs = [
        (100, 100, 60),
        (150, 120, 80),
        (160, 120, 10),
        (700, 400, 200),
        (15_000, 0, 13_900),
        (-900, 0, 5),
    ]
    draw_discs(canvas, discs, WHITE)
    covered, outside = pixels(canvas).any(2), np.min([distance_from(x, y) - r for x, y, r in discs], axis=0)
    assert covered[outside < -2].all()
    assert not covered[outside > 2].any()


def test_every_rock_of_a_crowd_is_drawn_in_software(canvas):
    show = Show(canvas, level("", spawn={"x": 0, "y": 0}, asteroids={"count": 2000, "speed": 100})).fly(50)
    x, y = show.flight.moment.rocks.astype(int)
    seen = (x > 0) & (x < 1280) & (y > 0) & (y < 720)
    assert seen.sum() > 2 * MOST_IN_SOFTWARE
    assert show.picture()[y[seen], x[seen], 0].min() > 60


@pytest.mark.parametrize("frames", range(2, 20, 3))
def test_a_view_holds_no_texture_that_would_keep_a_lost_renderer_alive(paced, frames):
    show = Show(paced, level("", width=9, stars=[{"x": 0.9, "solarMasses": 1e-9, "radius": 1}]))
    for _ in range(frames):
        paced.begin()
        show.view.draw(1.0)
    paced.restore()
    assert show.picture().any()
