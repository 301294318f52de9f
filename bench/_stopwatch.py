"""Times a staged page's frames on two clocks: the wall's, and the main thread's own."""

import json
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from playwright.sync_api import Browser, Page

from game.sim.units import Floats

FRAMES = 240
PASSES = 3  # over the same frames
TURN = 30  # frames that a page draws before its rival does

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
    clocks: dict[str, Spread]
    rate: float  # frames a second


def time_scenes(browser: Browser, stagings: Sequence[str], *pages: Page) -> list[list[Timing]]:
    """For each scene and page. Noise comes in spells, so a scene's passes are kept far apart."""
    passes = np.array([[_pass(browser, staging, pages) for staging in stagings] for _ in range(PASSES)])
    return [[_summary(page) for page in scene] for scene in np.moveaxis(passes, 0, 2)]


def _pass(browser: Browser, staging: str, pages: Sequence[Page]) -> Floats:
    """Times, as (pages, 3, turns, frames). Short turns give the pages the same noise."""
    for page in pages:
        page.evaluate("(source) => python.runPython(source)", staging)
    browser.start_tracing(categories=["devtools.timeline"])
    turns = [[page.evaluate(TIME_FRAMES, [TURN, None]) for page in pages] for _ in range(FRAMES // TURN)]
    processor = processor_times(browser.stop_tracing()).reshape(len(turns), len(pages), 1, TURN)
    return np.moveaxis(np.concatenate((processor, np.array(turns)), axis=2), 0, 2)


def processor_times(trace: bytes) -> Floats:
    """Between each pair of stamps. In a trace, `ts` is the wall's clock and `tts` the thread's, in µs."""
    events = json.loads(trace)["traceEvents"]
    stamps = np.array(sorted((each["ts"], each["tts"]) for each in events if each["name"] == "TimeStamp"))
    return np.diff(stamps[:, 1])[::2] / 1000


def _summary(passes: Floats) -> Timing:
    processor, elapsed, starts = passes.swapaxes(0, 1)
    # A turn's first frame starts late in its slot, which would flatter the rate.
    rate = float(1000 / np.diff(starts[..., 1:]).mean(axis=(1, 2)).min())
    clocks = {
        "processor": Spread.of(processor),  # of every frame, while the main thread was running
        "elapsed": Spread.of(elapsed),  # of every frame, with the time that other threads took from it
        "filtered": Spread.of(elapsed.min(axis=0)),  # of each frame's fastest pass
    }
    return Timing(clocks, rate)
