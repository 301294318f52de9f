"""What a browser does to a game: frame rates, sizes, focus, frames within frames and a lost GPU."""

import json

import pytest

from tests.cabinet.levels import OPEN_SPACE
from tests.cabinet.pages import FRAME_CLOCK, Player
from tests.cabinet.test_clock import jittered_frames
from web.preview import hosted, wait_until_ready

SMALL = {"width": 480, "height": 270}
HIDE = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture(scope="module")
def shared(open_shared_game):
    return Player(open_shared_game(init_script=FRAME_CLOCK, viewport=SMALL))


@pytest.fixture
def flying(shared):
    shared.resize(**SMALL)
    shared.drop("open.json", json.dumps(OPEN_SPACE))
    shared.wait(0.5)
    assert shared["scene"] == "playing"
    return shared


@pytest.mark.parametrize("rate", [30, 60, 120, 144, 240])
def test_any_display_rate_gives_1200_ticks_in_ten_seconds(flying, rate):
    before = flying["tick"]
    flying.page.evaluate("dealFrames", [1000 * seconds for seconds in jittered_frames(rate)])
    assert flying["tick"] - before == pytest.approx(1200, abs=1)


def test_a_minute_between_frames_adds_only_a_few_ticks(flying):
    before = flying["tick"]
    flying.frames(1, 60_000)
    assert 0 < flying["tick"] - before <= 13


@pytest.mark.parametrize(
    "leave", [f"({HIDE})(true)", "dispatchEvent(new Event('blur'))"], ids=["hide", "blur"]
)
def test_leaving_pauses_at_once_and_lets_go_of_the_keys(flying, leave):
    flying.page.keyboard.down("KeyD")
    flying.frames()
    assert flying["held"] == ["right"]
    flying.page.evaluate(leave)
    assert (flying["scene"], flying["held"]) == ("paused", [])
    tick = flying["tick"]
    flying.page.evaluate(HIDE, False)
    flying.frames(1, 60_000)
    flying.page.keyboard.up("KeyD")
    assert (flying["scene"], flying["tick"]) == ("paused", tick)


def test_reduced_motion_follows_the_system(shared):
    for setting in ("reduce", "no-preference"):
        shared.page.emulate_media(reduced_motion=setting)
        shared.settle()
        assert shared["settings"]["reducedMotion"] is (setting == "reduce")


def check_pointer(player):
    scale = player.on_page(1, 0)[0] - player.on_page(0, 0)[0]
    for place in ((2, 2), (1278, 2), (640, 360), (2, 718), (1278, 718)):
        player.move(*place)
        assert player["pointer"] == pytest.approx(place, abs=1 / scale)


@pytest.mark.parametrize("ratio", [1, 1.25, 2, 3])
def test_the_picture_and_the_pointer_fit_after_any_resize(open_game, ratio):
    options = {"viewport": {"width": 400, "height": 225}, "device_scale_factor": ratio}
    player = Player(open_game(init_script=FRAME_CLOCK, **options))
    player.frames(30)
    assert player.page.evaluate("canvas.width") == 400 * ratio, "drawn at the display's own resolution"
    for size in ((933, 411), (700, 653), (1920, 1080), (800, 450)):
        player.resize(*size)
        check_pointer(player)
        assert player.page.evaluate("Math.min(canvas.height, canvas.width * 9 / 16)") <= 1440
    x, y, width, height = player["widgets"]["Play"]
    picture = player.picture()
    lit = picture[..., 0] > picture[..., 2] + 80  # amber, even where a thin line falls between pixels
    left, top = (round(each * ratio) for each in player.on_page(x, y))
    right, bottom = (round(each * ratio) for each in player.on_page(x + width, y + height))
    edge, across, down = round(3 * ratio), (left + right) // 2, (top + bottom) // 2
    sides = [lit[side - edge : side + edge, down] for side in (left, right)]
    sides += [lit[across, side - edge : side + edge] for side in (top, bottom)]
    assert all(side.any() for side in sides), "the focus is drawn round where it can be pressed"


def test_the_cursor_stays_in_view_when_the_mouse_leaves_it(flying):
    flying.resize(900, 270)
    flying.page.mouse.move(899, 135, steps=3)
    flying.frames(2)
    assert flying["cursor"] == pytest.approx((1280, 360), abs=2)


def test_in_an_iframe_keys_come_back_with_a_click_and_only_the_wheel_scrolls_the_host(visits, site):
    embedding = f"""<body style="height: 4000px"><input id="outside"><br>
        <iframe src="{site.url}?level=level1&craft=compiler"
            width="640" height="360" allow="fullscreen" sandbox="allow-scripts allow-same-origin"></iframe>"""
    with hosted({"index.html": embedding.encode()}) as host:
        page = visits.new_page(allow=[host.origin])
        page.context.add_init_script(FRAME_CLOCK)
        page.goto(host.url)
    frame = page.frames[1]
    wait_until_ready(frame)
    player = Player(page, frame)
    assert (player["scene"], player["level"], player["craftId"]) == ("playing", "level1", "compiler")
    player.click(300, 360)
    page.click("#outside")
    player.until("state.scene == 'paused' && state.settled")
    player.click(100, 360)
    assert player["scene"] == "playing"
    for key, action in (("ArrowDown", "down"), ("Space", "fire")):
        page.keyboard.down(key)
        player.settle()
        assert action in player["held"]
        page.keyboard.up(key)
    player.settle()
    assert page.evaluate("scrollY") == 0
    page.mouse.wheel(0, 20)
    page.wait_for_function("scrollY > 0", polling=20, timeout=10_000)

    player.key("KeyF")
    page.wait_for_function("document.fullscreenElement")
    player.settle()
    assert frame.evaluate("canvas.clientWidth") > 640
    check_pointer(player)

    player.key("Escape")
    for label in ("Quit", "Records", "Export save"):  # the sandbox drops the download
        player.wait(0.6)
        player.click(*player.centre_of(label))
    player.until("state.notice.includes('.save')")
    assert player["notice"].startswith("Asked the browser")
    assert player["notice"].endswith("may block that.")


def test_webgl_draws_the_pause_button_on_the_black_bar(open_game):
    wide = {"width": 750, "height": 342}
    player = Player(open_game("renderer=webgl&level=level1", init_script=FRAME_CLOCK, viewport=wide))
    player.frames(2)
    assert player.picture()[-44:, :44].max() > 150


def test_a_lost_webgl_context_pauses_and_then_recovers(open_game):
    player = Player(open_game("renderer=webgl&level=level1", init_script=FRAME_CLOCK, viewport=SMALL))
    player.frames(30)
    player.key("Escape")
    player.frames(30)
    before = player.picture()
    player.key("Escape")
    player.page.evaluate(
        """async () => {
            const event = (type) =>
                new Promise((done) => canvas.addEventListener(type, () => setTimeout(done)));
            const gl = canvas.getContext("webgl") ?? canvas.getContext("webgl2");
            const extension = gl.getExtension("WEBGL_lose_context");
            extension.loseContext();
            await event("webglcontextlost");
            dealFrames([16, 16]);
            extension.restoreContext();
            await event("webglcontextrestored");
        }"""
    )
    player.frames(30)
    assert player["scene"] == "paused"
    assert before.max() > 200
    assert abs(player.picture() - before).mean() < 0.5
