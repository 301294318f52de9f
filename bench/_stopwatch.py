"""Times a staged page's frames by the main thread's own clock."""

import json
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from playwright.sync_api import Browser, Page

from game.sim.units import Floats

FRAMES = 240
PASSES = 2  # over the same frames

TIME_FRAMES = """async ([count, first]) => {
    const frame = python.runPython("stage.frame"), elapsed = [], starts = [];
    const gl = document.getElementById("canvas").getContext("webgl");
    while (elapsed.length < count) {
        await new Promise(requestAnimationFrame);
        console.timeStamp();
        starts.push(performance.now());
        if (first && !elapsed.length) python.runPython(first);
        frame();
        elapsed.push(performance.now() - starts.at(-1));
        console.timeStamp();
        // An emulated GPU shares the processor, so let it finish before the next frame is timed.
        gl?.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    }
    return [elapsed, starts];
}"""


class Spread(NamedTuple):
    median: float  # ms
    worst: float  # the 99th percentile

    @classmethod
    def of(cls, times: Floats) -> "Spread":
        return cls(*np.percentile(times, (50, 99)).tolist())


class Timing(NamedTuple):
    processor: Spread  # of every frame, while the main thread was running
    rate: float  # frames a second


def time_scenes(browser: Browser, stagings: Sequence[str], page: Page) -> list[Timing]:
    """Noise comes in spells, so a scene's passes are kept far apart."""
    passes = np.array([[_pass(browser, staging, page) for staging in stagings] for _ in range(PASSES)])
    # A pass's first frame starts late in its slot, which would flatter the rate.
    return [
        Timing(Spread.of(processor), rate=float(1000 / np.diff(starts[:, 1:]).mean(axis=1).min()))
        for processor, starts in passes.transpose(1, 2, 0, 3)
    ]


def _pass(browser: Browser, staging: str, page: Page) -> Floats:
    """Each frame's processor time, and each frame's start."""
    page.evaluate("(source) => python.runPython(source)", staging)
    browser.start_tracing(categories=["devtools.timeline"])
    _, starts = page.evaluate(TIME_FRAMES, [FRAMES, None])
    return np.array([processor_times(browser.stop_tracing()), starts])


def processor_times(trace: bytes) -> Floats:
    """Between each pair of stamps, in ms."""
    return np.diff(_stamps(trace)[:, 1])[::2]


def frame_rate(trace: bytes) -> float:
    """Pairs of stamps a second. The first starts late in its slot, which would flatter the rate."""
    return float(1000 / np.diff(_stamps(trace)[2::2, 0]).mean())


def _stamps(trace: bytes) -> Floats:
    """A row for each: the wall's clock and the thread's, in ms."""
    events = json.loads(trace)["traceEvents"]
    stamps = sorted((each["ts"], each["tts"]) for each in events if each["name"] == "TimeStamp")
    return np.array(stamps, np.float64) / 1000
