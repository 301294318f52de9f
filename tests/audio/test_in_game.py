"""Sound in the whole game, as a player meets it."""

from tests.audio.probe import AUDIBLE, PROBE, RESTING, play_for

SET_HIDDEN = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""
MOST_MENUS = 6  # between the title and a flight


def state(page):
    return page.evaluate("singularity.state()")


def wait_frames(page, frames):
    page.wait_for_function(f"singularity.state().frames > {state(page)['frames'] + frames}")


def test_touch_alone_reaches_play_with_sound_denied(open_game):
    page = open_game(init_script=f"{PROBE}\nprobe.denied = true;", has_touch=True)
    for _ in range(MOST_MENUS):
        if (now := state(page))["scene"] == "playing":
            break
        x, y, width, height = now["widgets"][now["focus"]]
        page.touchscreen.tap(x + width / 2, y + height / 2)
        wait_frames(page, 20)
    page.wait_for_function("singularity.state().tick > 30")
    assert page.evaluate(RESTING)
    assert page.evaluate("probe.started") == []


def test_sound_starts_at_a_gesture_rests_when_unwanted_and_always_returns(open_game):
    page = open_game("level=level1", init_script=PROBE, has_touch=True)
    wait_frames(page, 5)
    assert page.evaluate("probe.contexts") == []

    def tap_and_hear():
        page.touchscreen.tap(1000, 300)
        play_for(page, 0.2)
        page.wait_for_function(AUDIBLE)

    tap_and_hear()
    page.evaluate("probe.contexts[0].suspend()")  # as a phone call does
    tap_and_hear()

    page.evaluate(SET_HIDDEN, True)
    page.wait_for_function(RESTING)
    page.evaluate(SET_HIDDEN, False)
    wait_frames(page, 2)
    tap_and_hear()

    page.keyboard.press("m")
    page.wait_for_function(RESTING)
    page.keyboard.press("m")
    wait_frames(page, 2)
    tap_and_hear()
