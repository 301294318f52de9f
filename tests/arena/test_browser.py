"""Both games, from the title, by real key and touch events."""

from io import BytesIO

import pygame

from game.render.arena.hud import BAR_Y, LIVES_X

GAMES = {"VoidRock": "Play", "Accretion": "Today's arena"}
PHONE = {"viewport": {"width": 800, "height": 450}, "has_touch": True, "is_mobile": True}
PHONE_SCALE = 800 / 1280


def until(page, condition):
    """The state on the first frame that meets a JavaScript condition on `s`."""
    return page.wait_for_function(
        f"() => {{ const s = singularity.state(); return ({condition}) && s }}"
    ).json_value()


def press(page, key):
    page.keyboard.press(key)
    frames = page.evaluate("singularity.state().frames")
    return until(page, f"s.frames > {frames}")


def choose_by_keys(page, label):
    state = until(page, "s.widgets")
    while state["focus"] != label:
        (x, y, *_), (to_x, to_y, *_) = state["widgets"][state["focus"]], state["widgets"][label]
        state = press(page, "ArrowDown" if to_y > y else "ArrowRight" if to_x > x else "ArrowLeft")
    press(page, "Enter")


def tap(page, label):
    x, y, width, height = until(page, "s.widgets")["widgets"][label]
    page.touchscreen.tap((x + width / 2) * PHONE_SCALE, (y + height / 2) * PHONE_SCALE)


def cyan_lives(page, scale):
    """How many of the HUD's three slots are filled."""
    picture = pygame.image.load(BytesIO(page.screenshot()))
    slots = [
        picture.get_at((round((LIVES_X + 26 * slot) * scale), round(BAR_Y * scale))) for slot in range(3)
    ]
    return sum(slot.g > 200 > slot.r for slot in slots)


def test_both_games_by_keyboard(open_game):
    page = open_game("renderer=software")
    for game in GAMES:
        choose_by_keys(page, game)
        until(page, "s.scene == 'arena_menu'")
        press(page, "Enter")
        start = until(page, "s.scene == 'playing' && s.tick > 70")
        assert (start["mode"], len(start["holes"])) == (game.lower(), 2 if game == "Accretion" else 0)
        assert cyan_lives(page, 1) in range(until(page, "true")["lives"], 4)
        page.keyboard.down("Space")
        page.keyboard.down("KeyW")
        until(page, "s.craft[1] < 200 && s.bolts > 0")
        page.keyboard.up("KeyW")
        page.keyboard.down("ArrowDown")
        until(page, "Math.sin(s.facing) > 0.99 && s.score > 0")
        page.keyboard.up("ArrowDown")
        page.keyboard.up("Space")
        paused = press(page, "KeyP")
        assert paused["scene"] == "paused"
        choose_by_keys(page, "Quit")
        assert until(page, "s.scene == 'arena_menu'")["text"].startswith(f"Best {paused['score']}")
        press(page, "Escape")


def test_both_games_by_touch(open_game):
    page = open_game("renderer=webgl", **PHONE)
    screen = page.context.new_cdp_session(page)

    def touch(kind, *places):
        points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(places)]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    for game, play in GAMES.items():
        until(page, "s.scene == 'title'")
        tap(page, game)
        until(page, "s.scene == 'arena_menu'")
        tap(page, play)
        until(page, "s.scene == 'playing' && s.tick > 70")
        assert cyan_lives(page, PHONE_SCALE) in range(until(page, "true")["lives"], 4)
        touch("touchStart", (740, 350))
        until(page, "s.bolts > 0")
        touch("touchStart", (740, 350), (60, 350))
        touch("touchMove", (740, 350), (60, 280))
        until(page, "s.craft[1] < 200")
        touch("touchMove", (740, 350), (60, 400))
        until(page, "Math.sin(s.facing) > 0.99")
        touch("touchEnd")
        until(page, "s.bolts == 0")
        assert page.evaluate("scrollY") == 0
        page.touchscreen.tap(770, 28)
        until(page, "s.scene == 'paused'")
        tap(page, "Quit")
        until(page, "s.scene == 'arena_menu'")
        tap(page, "Back")
