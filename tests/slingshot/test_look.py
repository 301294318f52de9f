"""What is drawn is what counts."""

import numpy as np
import pygame
import pytest

from game.input.events import Device
from game.render.canvas import Canvas
from game.render.lens import Hole, lens_for
from game.render.lens_mesh import bend
from game.render.mesh import can_draw_meshes
from game.render.slingshot.board import Board
from game.render.slingshot.camera import WHOLE_BOARD
from game.render.slingshot.dust import Dust
from game.render.slingshot.hoops import draw_hoops
from game.render.slingshot.hud import READOUTS
from game.render.slingshot.lines import draw_path, draw_wake, inward
from game.render.slingshot.waves import Waves
from game.scenes.slingshot.briefing import briefing, laid_out, landmarks
from game.scenes.slingshot.steering import how_to_burn
from game.settings import Settings
from game.sim.slingshot.edge import BOTTOM, LEFT, RIGHT, TOP
from game.sim.slingshot.ephemeris import ephemeris_of
from game.sim.slingshot.flight import Flight
from game.sim.slingshot.path import Craft, Path
from game.sim.units import DT, LIGHT_SPEED
from tests.sim.courses import PAIR, course, hole, hoop
from tests.slingshot.flying import LIBRARY


@pytest.fixture(scope="module")
def shared_canvas():
    pygame.display.init()
    return Canvas(pygame.Window("slingshot", (1280, 720)), accelerated=False)


@pytest.fixture(params=["stamps", "mesh"])
def canvas(request, shared_canvas):
    """SDL's software renderer draws a GPU's meshes too, only less smoothly."""
    shared_canvas.draws_meshes = request.param == "mesh" and can_draw_meshes()
    shared_canvas.high_contrast = False
    shared_canvas.begin()
    return shared_canvas


def picture(canvas):
    return pygame.surfarray.array3d(canvas.screenshot()).astype(int)


def brightest_near(screen, x, y, reach=3):
    at = WHOLE_BOARD.to_screen(complex(x, y))
    left, top = round(at.real) - reach, round(at.imag) - reach
    patch = screen[left : left + 2 * reach + 1, top : top + 2 * reach + 1].reshape(-1, 3)
    return patch[patch.sum(1).argmax()]


def test_the_whole_edge_is_in_view_and_a_hole_is_drawn_at_what_kills(canvas):
    level = course(blackHoles=[hole(640, 360, 6)])
    canvas.high_contrast = True
    Board(canvas, level).draw(0)
    screen = picture(canvas)
    for x, y in ((LEFT, 300), (RIGHT, 300), (500, TOP), (500, BOTTOM)):
        assert brightest_near(screen, x, y).sum() > 200
    black = np.argmax(screen[640:, 360].sum(1) > 300)
    assert black == pytest.approx(ephemeris_of(level).at(0)[0].radius * WHOLE_BOARD.zoom, abs=1)


@pytest.mark.parametrize(("velocity", "channel"), [((300, -160), 1), ((300, 0), 0), ((100, 250), 2)])
def test_the_path_lies_where_the_craft_will_fly_green_to_a_hoop_and_red_to_a_body(canvas, velocity, channel):
    level = course(blackHoles=[hole(700, 360, 1)], hoops=[hoop(400, 200, 50), hoop(1200, 700)])
    path = Path(level)
    path.follow(Craft(0, 100, 360, *velocity))
    draw_path(canvas, WHOLE_BOARD, path, 0)
    screen = picture(canvas)
    for tick in (15, 45, 75):
        colour = brightest_near(screen, path.xs[tick], path.ys[tick])
        assert (colour.argmax(), colour.max() > 120) == (channel, True)
        assert not brightest_near(
            screen, path.xs[tick] + 25, path.ys[tick] + 30 * np.sign(0.5 - velocity[1])
        ).any()


def test_the_next_hoop_outshines_the_second_and_that_the_rest(canvas):
    level = course(hoops=[hoop(x, 360) for x in (140, 390, 640, 890, 1140)])
    draw_hoops(canvas, WHOLE_BOARD, level.hoops, upcoming=1)
    screen = picture(canvas)
    centres = [round(WHOLE_BOARD.to_screen(complex(each.x)).real) for each in level.hoops]
    passed, upcoming, second, later, _ = (screen[x - 70 : x + 70].sum() for x in centres)
    assert passed == 0
    assert upcoming > 2 * second > 4 * later > 0


def test_the_wake_brightens_with_speed(canvas):
    light = []
    for speed in (80, 300, 600):
        canvas.begin()
        draw_wake(canvas, 600 + 300j - 8 * np.arange(40), np.full(40, speed))
        light.append(picture(canvas).sum())
    assert 1.5 * light[0] < light[1] < light[2] / 1.5


def test_dust_falls_as_the_craft_does():
    level = course(blackHoles=[hole(440, 360), hole(900, 300, 2)])
    dust, places = Dust(40), ephemeris_of(level).at(0)
    dust.advance(DT, places)
    motes = list(zip(dust.places.tolist(), dust.velocities.tolist(), strict=True))
    for _ in range(30):
        dust.advance(DT, places)
    for mote in np.flatnonzero(dust.alive)[5:]:  # the first few have been reborn
        (place, velocity), path = motes[mote], Path(level)
        path.follow(Craft(0, place.real, place.imag, velocity.real, velocity.imag))
        assert dust.places[mote] == pytest.approx(complex(path.xs[30], path.ys[30]))
    assert dust.alive.sum() > 25


def test_a_mergers_wave_shifts_the_sky_most_where_its_light_has_reached():
    level = course(mergingPairs=[PAIR])
    (merger,), xs = ephemeris_of(level).merger_ticks, np.linspace(700, 1280, 581)
    shares = (xs / 1280 + 0.5j).astype(np.complex64)
    for seconds in (0.3, 0.6):
        shifts = Waves(level.pairs[0], WHOLE_BOARD, merger + seconds / DT).ripple(shares)
        front = 640 + LIGHT_SPEED * seconds * WHOLE_BOARD.zoom
        assert xs[np.abs(shifts).argmax()] == pytest.approx(front, abs=45)
    waves, hole = Waves(level.pairs[0], WHOLE_BOARD, merger + 60), Hole(640, 360, 50)
    _, still = bend([hole], [lens_for(50, 1.0)], 1600, np.zeros_like)
    _, rippled = bend([hole], [lens_for(50, 1.0)], 1600, waves.ripple)
    assert 10 < np.abs(rippled - still).max() * 1280 < 25


@pytest.mark.parametrize("device", Device)
def test_no_courses_briefing_hides_its_start_or_its_first_two_hoops(device):
    for course_id in LIBRARY.listings:
        flight = Flight(LIBRARY.by_id(course_id))
        lines = briefing(flight, how_to_burn(device, Settings()), [("Silver 10.700", (255, 255, 255))])
        layout = laid_out(tuple(map(tuple, lines)), landmarks(flight))
        assert not any(map(layout.covers, landmarks(flight)[:3])), course_id


def test_a_split_is_shown_clear_of_the_clock():
    for x in range(0, 1280, 20):
        label = inward(complex(x, -30))
        assert not READOUTS.inflate(100, 60).collidepoint(label.real, label.imag)
