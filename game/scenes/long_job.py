"""Long jobs, done a slice at a time so that the page never freezes."""

from collections.abc import Callable, Iterator, Sequence
from time import perf_counter

from game.render import theme
from game.scenes.context import Context
from game.scenes.menu import CENTRE, Box, Button, Dialog, MenuScene, Widget, look, row
from game.sim.errors import GameError
from game.sim.steps import Steps, T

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
    context: Context,
    job: str,
    steps: Iterator[object],
    then: Callable[[], object] = lambda: None,
    *,
    stoppable: bool = True,
) -> None:
    """`job` is one verb, for the heading of a refusal. A job that takes one slice shows no screen."""
    try:
        done = spend(steps, SLICE)
    except GameError as problem:
        refuse(context, job, problem)
        return
    if done:
        then()
    else:
        context.scenes.push(LongJob(context, job, steps, then, stoppable=stoppable))


def run_for(context: Context, job: str, steps: Steps[T], then: Callable[[T], object]) -> None:
    """`run_job`, for steps that have a result."""
    result: T

    def work() -> Iterator[None]:
        nonlocal result
        result = yield from steps

    run_job(context, job, work(), lambda: then(result))


def refuse(context: Context, job: str, problem: GameError) -> None:
    context.scenes.push(Dialog(context, f"Cannot {job}", str(problem)))


class LongJob(MenuScene):
    name = "working"

    def __init__(
        self,
        context: Context,
        job: str,
        steps: Iterator[object],
        then: Callable[[], object],
        *,
        stoppable: bool,
    ) -> None:
        super().__init__(context, "One moment", behind=context.scenes.top)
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
            self.context.scenes.pop()
            refuse(self.context, self._job, problem)
            return
        if done:
            self.context.scenes.pop()
            self._then()

    def draw_body(self) -> None:
        canvas = self.context.canvas
        if self.age < UNSEEN_TIME:
            return
        canvas.rect(*PANEL, theme.PANEL)
        look.heading(canvas, self.heading, 320)
        look.gauge(canvas, GAUGE, self.age / SWEEP_TIME % 1, GAUGE_STEPS, theme.ACCENT)
