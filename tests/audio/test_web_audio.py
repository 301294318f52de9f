"""The browser's speaker on the shipped runtime, with no game round it."""

import pytest

from game.audio.mixer import CEILING
from game.audio.speaker import Sound
from tests.audio.meters import samples_of
from tests.audio.probe import AUDIBLE, PROBE, RESTING, play_for
from tests.support.pages import Visits, run_python

RIG = """
import builtins, js
from pyodide.ffi import create_proxy
from game.audio import director
from game.host.sound_browser import BrowserSpeaker
from game.settings import Settings
from game.sim.events import Event, EventKind

director.SYNTHESIS_IN_PLAY = 60
builtins.audio = director.Audio(BrowserSpeaker(), Settings(music_volume=1, effects_volume=1))
builtins.each_frame = []
builtins.EVENTS = {kind.name: Event(kind) for kind in EventKind}
last = js.performance.now()

def frame():
    global last
    now = js.performance.now()
    audio.hear(each_frame)
    audio.flight(1, 1)
    audio.update((now - last) / 1000)
    last = now

js.setInterval(create_proxy(frame), 16)
"""


@pytest.fixture(scope="module")
def rigged(browser, site):
    with Visits(browser, site) as visits:
        page = visits.open_python()
        page.evaluate(f"() => {{ {PROBE} }}")
        page.evaluate("async () => python.registerJsModule('page_sound', { ...(await glue('sound')) })")
        run_python(page, RIG)
        yield page


@pytest.fixture
def page(rigged):
    """With the engine and the drone at their loudest."""
    rigged.keyboard.press("x")
    rigged.wait_for_function(AUDIBLE)
    return rigged


@pytest.mark.parametrize("gesture", ["key", "click", "key again"])
def test_a_gesture_brings_sound_back_after_every_interruption(page, gesture):
    page.evaluate("probe.contexts[0].suspend()")
    page.wait_for_function(RESTING)
    if gesture == "click":
        page.mouse.click(200, 200)
    else:
        page.keyboard.press("x")
    play_for(page, 0.2)
    assert page.evaluate(AUDIBLE)
    assert page.evaluate("probe.contexts.length") == 1


def test_an_interruption_drops_the_effect_it_cut_short(page):
    run_python(page, "audio.hear([EVENTS['GATE']]); audio.update(0)")
    page.evaluate("probe.started.at(-1).onended = () => (probe.ended = probe.contexts[0].currentTime), null")
    cut = page.evaluate("probe.contexts[0].suspend().then(() => probe.contexts[0].currentTime)")
    page.keyboard.press("x")
    assert page.wait_for_function("probe.ended").json_value() - cut < 2


def test_a_gesture_does_not_wake_a_suspended_game(page):
    run_python(page, "audio.suspend()")
    page.wait_for_function(RESTING)
    page.keyboard.press("x")
    page.wait_for_timeout(100)
    assert page.evaluate(RESTING)
    run_python(page, "audio.resume()")
    page.keyboard.press("x")
    play_for(page, 0.2)
    assert page.evaluate(AUDIBLE)


def test_a_hoop_starts_on_its_note_and_a_loop_slides_to_its_pitch(page):
    run_python(page, "audio.hear([EVENTS['HOOP']._replace(tag=5)]); audio.update(0)")
    run_python(
        page, "from game.audio.speaker import Sound; audio.sing(Sound.CHIRP, 1, 2.5); audio.update(0.04)"
    )
    play_for(page, 0.2)
    rates = page.evaluate("probe.started.map(({ loop, playbackRate }) => [loop, playbackRate.value])")
    assert [False, 2] in rates
    assert max(rate for loop, rate in rates if loop) == pytest.approx(2.5, abs=0.01)


def test_the_browser_plays_the_same_buffer_as_the_desktop(page):
    run_python(page, "audio.hear([EVENTS['NEAR_MISS']]); audio.update(0)")
    expected = samples_of(Sound.NEAR_MISS)
    played = page.evaluate(
        """(length) => {
            const { buffer } = probe.started.find((source) => source.buffer.length === length);
            return [0, 1].map((ear) => [...buffer.getChannelData(ear)]);
        }""",
        expected.shape[1],
    )
    assert played == pytest.approx(expected, abs=1e-6)


def test_everything_at_once_does_not_clip(page):
    page.evaluate("probe.started = []")
    run_python(page, "each_frame.extend(EVENTS.values())")
    play_for(page, 1.5)
    run_python(page, "each_frame.clear()")
    assert page.evaluate("probe.started.length") > 17
    assert 0.2 < page.evaluate("probe.loudest") < CEILING
