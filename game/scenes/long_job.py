"""Long jobs, done a slice at a time so that the page never freezes."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from time import perf_counter
from typing import TYPE_CHECKING

from game.render import theme
from game.scenes.menu import CENTRE, Box, Button, Dialog, MenuScene, Widget, look, row
from game.scenes.records.captions import sentence
from game.sim.errors import GameError

if TYPE_CHECKING:
    from game.app import App

SLICE = 0.012  # s of each frame
GAUGE, GAUGE_STEPS = Box(CENTRE - 240, 380, 480, 14), 24
PANEL = Box(CENTRE - 320, 250, 640, 300)
SWEEP_TIME = 0.8  # s
UNSEEN_TIME = 0.2  # s; a job shorter than this shows nothing but a dimming


def spend(steps: Iterator[object], seconds: float) -> bool:
    """Take steps for about so long. True if there are none left."""
    deadline = perf_counter() + seconds
    return not any(perf_counter() >= deadline for _ in steps)


def run_job(
    app: App, job: str, steps: Iterator[object], then: Callable[[], object], *, stoppable: bool = True
) -> None:
    """`job` is one verb, for the heading of a refusal. A job that takes one slice shows no screen."""
    try:
        done = spend(steps, SLICE)
    except GameError as problem:
        refuse(app, job, problem)
        return
    if done:
        then()
    else:
        app.scenes.push(LongJob(app, job, steps, then, stoppable=stoppable))


def refuse(app: App, job: str, problem: GameError) -> None:
    app.scenes.push(Dialog(app, f"Cannot {job}", sentence(problem)))


class LongJob(MenuScene):
    name = "working"

    def __init__(
        self, app: App, job: str, steps: Iterator[object], then: Callable[[], object], *, stoppable: bool
    ) -> None:
        super().__init__(app, "One moment", behind=app.scenes.top)
        self._job, self._steps, self._then, self._stoppable = job, steps, then, stoppable

    def build(self) -> Sequence[Widget]:
        return (
            row([Button("Cancel", self.back)], top=450) if self._stoppable and self.age > SWEEP_TIME else []
        )

    def back(self) -> None:
        if self._stoppable:
            super().back()

    def update(self, seconds: float) -> None:
        was_young = self.age <= SWEEP_TIME
        super().update(seconds)
        if was_young and self.age > SWEEP_TIME:  # by now a double click is over
            self.refresh()
        try:
            done = spend(self._steps, SLICE)
        except GameError as problem:
            self.app.scenes.pop()
            refuse(self.app, self._job, problem)
            return
        if done:
            self.app.scenes.pop()
            self._then()

    def draw_body(self) -> None:
        canvas = self.app.canvas
        if self.age < UNSEEN_TIME:
            return
        canvas.rect(*PANEL, theme.PANEL)
        look.heading(canvas, self.heading, 320)
        look.gauge(canvas, GAUGE, self.age / SWEEP_TIME % 1, GAUGE_STEPS, theme.ACCENT)
