"""The same drawing on the shipped runtime, through WebGL and in software."""

import base64

import numpy as np
import pytest

from tests.render.pictures import luminance
from tests.support.pages import Visits, run_python

STAGE = """
import binascii, builtins, pygame
from game.library import Library
from game.render import sky
from game.render.canvas import Canvas
from game.render.voyage import hud
from game.render.voyage.view import VoyageView
from game.settings import Settings
from game.sim.voyage.craft import ROSTER
from game.sim.voyage.flight import Flight

sky._TABLE_BREADTH = 1.0  # as broad as a mesh's lens, so that the two can be compared
pygame.display.init()
canvas = Canvas(pygame.Window("test", (640, 360)), ACCELERATED)
level = Library().add(b'''{"id": "test", "name": "Test", "sail": 0, "backdrop": "assets/sky.jpg",
    "spawn": {"x": 0.1, "y": 0.1}, "gate": {"x": 1, "y": 0.5, "width": 0.055, "height": 0.3},
    "blackHoles": [{"solarMasses": 10}], "asteroids": {"count": 30}, "spares": [{"x": 0.8, "y": 0.8}],
    "stars": [{"solarMasses": 0.1, "radius": 0.1, "x": 0.15, "y": 0.8}],
    "planets": [{"solarMasses": 0.1, "radius": 0.05, "x": 0.8, "y": 0.2}]}''', "test.json")

def show(ticks, craft=ROSTER[0]):
    flight = Flight(level, craft)
    view = VoyageView(canvas, flight, Settings())
    for _ in range(ticks):
        view.tick(flight.step(0))
    canvas.begin()
    view.draw(1.0)
    hud.draw(canvas, flight, 3)

def picture():
    show(90)
    return binascii.b2a_base64(pygame.image.tobytes(canvas.screenshot(), "RGB")).decode()

vars(builtins).update(canvas=canvas, show=show, picture=picture, ROSTER=ROSTER)
"""
SHOWN = """
import pygame
from game.host.screen_browser import show_frame

canvas.fit(333, 187)
show(90)
show_frame(canvas.window, canvas.renderer)
list(pygame.image.tobytes(canvas.screenshot(), "RGB"))
"""
STAMPED = """
import numpy as np, pygame
from game.render.voyage.rocks import SHAPES, _paint_rocks

def stamped(batch):
    canvas.begin()
    canvas.rect(0, 0, 1280, 720, (20, 60, 90))
    n = np.arange(60)
    rows = 64 + 128 * (n % 10) + 1j * (60 + 120 * (n // 10)), 60 + n + 50j, 37.0 * n
    rows += np.array([255 - 4 * n, 4 * n, 200 + 0 * n]).T, 0.4 + n / 100, n % SHAPES
    for first in range(0, 60, batch):
        canvas.stamps(canvas.sprite(_paint_rocks), *(row[first : first + batch] for row in rows))
    return np.frombuffer(pygame.image.tobytes(canvas.screenshot(), "RGB"), np.uint8).astype(int)

together, singly = stamped(60), stamped(1)
[float((abs(together - singly) > 12).mean()), float((together != np.tile((20, 60, 90), 640 * 360)).mean())]
"""
CHURN = """
for attempt in range(8):
    canvas.fit(320 + 32 * attempt, 200 + 18 * attempt)
    for craft in ROSTER:
        show(2, craft)
    canvas.renderer.present()
canvas.fit(640, 360)
"""


@pytest.fixture(scope="module")
def pages(browser, site):
    with Visits(browser, site) as visits:
        staged = {accelerated: visits.open_python() for accelerated in (True, False)}
        for accelerated, page in staged.items():
            run_python(page, STAGE.replace("ACCELERATED", str(accelerated)))
        yield staged


def picture(page):
    return np.frombuffer(base64.b64decode(run_python(page, "picture()")), np.uint8).reshape(360, 640, 3)


def blocks(pixels):
    return pixels.reshape(45, 8, 80, 8, 3).mean(axis=(1, 3))


def test_webgl_and_software_draw_the_same_picture_with_an_einstein_ring(pages):
    webgl, software = (picture(pages[accelerated]) for accelerated in (True, False))
    assert np.percentile(np.abs(blocks(webgl) - blocks(software)), 99) < 14
    for each in webgl, software:
        assert not each[170:190, 310:330].any()
        # The galaxy runs across the screen, so only the lens can bring its light above the hole.
        assert np.median(luminance(each[85:95, 305:335])) > 0.012


def test_stamps_drawn_as_one_mesh_look_as_they_do_one_by_one(pages):
    differing, covered = run_python(pages[True], STAMPED)
    assert covered > 0.08
    assert differing < 0.001


def test_webgl_draws_the_same_after_its_context_is_lost(pages):
    page = pages[True]
    before = picture(page)
    page.evaluate(
        """async () => {
            const canvas = document.getElementById("canvas");
            const heard = (type) => new Promise((done) => canvas.addEventListener(type, done));
            const extension = canvas.getContext("webgl").getExtension("WEBGL_lose_context");
            canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
            extension.loseContext();
            await heard("webglcontextlost");
            setTimeout(() => extension.restoreContext());
            await heard("webglcontextrestored");
        }"""
    )
    run_python(page, "canvas.restore()")
    assert (picture(page) == before).all()


def test_webgl_draws_the_same_inside_a_letterbox(pages):
    page = pages[True]
    whole = picture(page)
    run_python(page, "canvas.fit(800, 360)")
    boxed = picture(page)
    run_python(page, "canvas.fit(640, 360)")
    assert np.abs(blocks(whole) - blocks(boxed)).max() < 2


def test_webgl_bends_by_mesh_unless_pygame_hides_sdl(pages, browser, site):
    assert run_python(pages[True], "canvas.draws_meshes")
    with Visits(browser, site) as visits:
        page = visits.open_python()
        run_python(page, "from game.render.mesh import SIGNATURES; SIGNATURES['SDL_Hidden'] = (None,)")
        run_python(page, STAGE.replace("ACCELERATED", "True"))
        assert not run_python(page, "canvas.draws_meshes")
        assert np.percentile(np.abs(blocks(picture(page)) - blocks(picture(pages[True]))), 99) < 14


@pytest.mark.parametrize("accelerated", [True, False])
def test_retries_and_resizes_leave_memory_flat(pages, accelerated):
    page, sizes = pages[accelerated], []
    for _ in range(3):
        run_python(page, CHURN)
        sizes.append(page.evaluate("python._module.HEAPU8.length"))
    assert sizes[1] == sizes[2]


def test_a_software_frame_of_odd_size_reaches_the_page_whole_and_opaque(pages):
    page = pages[False]
    page.evaluate("async () => python.registerJsModule('page_host', { ...(await glue('host')) })")
    drawn = run_python(page, SHOWN)
    shown = page.evaluate("[...canvas.getContext('2d').getImageData(0, 0, 333, 187).data]")
    run_python(page, "canvas.fit(640, 360)")
    shown = np.reshape(shown, (187, 333, 4))
    assert (shown[..., 3] == 255).all()
    assert shown[:, :332, :3].ravel().tolist() == drawn  # the last column is letterbox
