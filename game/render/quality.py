"""Gives up detail when frames run late. The simulation never hears of it."""

from typing import NamedTuple

from game.clock import AWAY
from game.sim.units import VIEW_HEIGHT, VIEW_WIDTH


class Detail(NamedTuple):
    lines: int  # the most pixel rows that the picture may have
    lensing: float  # share of the lens's full budget; 0 leaves the sky unbent
    tail_segments: int


GPU_LADDER = (
    Detail(1440, 1.0, 3),
    Detail(1080, 1.0, 3),
    Detail(900, 0.6, 2),
    Detail(720, 0.4, 1),
    Detail(540, 0.0, 1),
)
SOFTWARE_LADDER = (
    Detail(720, 1.0, 3),
    Detail(720, 0.6, 2),
    Detail(540, 0.6, 1),
    Detail(450, 0.0, 1),
)

LATE = 1 / 48  # s between frames
SPELL = 1.5  # s of frames that are judged together
LATE_SHARE = 0.3  # of a spell's frames
SAVING_POWER = (1 / 32, 1 / 28)  # s between frames when a browser halves its rate to spare the battery
FIRST_PATIENCE = 8  # spells with no late frame before a step back up


class Quality:
    def __init__(self, accelerated: bool) -> None:
        self.ladder = GPU_LADDER if accelerated else SOFTWARE_LADDER
        self.step = 0
        self._elapsed = 0.0
        self._frames = self._late = self._calm_spells = 0
        self._patience = FIRST_PATIENCE
        self._deadline = LATE
        self._capped = True  # every late spell so far has kept the pace of power saving

    @property
    def detail(self) -> Detail:
        return self.ladder[self.step]

    def observe(self, seconds: float) -> None:
        """Note the time since the last frame."""
        if seconds > AWAY:
            return
        self._elapsed += seconds
        self._frames += 1
        self._late += seconds > self._deadline
        if self._elapsed >= SPELL:
            self._judge()
            self._elapsed, self._frames, self._late = 0.0, 0, 0

    def backing_size(self, width: float, height: float) -> tuple[int, int]:
        """How many pixels to draw for a display of this many."""
        lines = max(1.0, min(height, width * VIEW_HEIGHT / VIEW_WIDTH))
        shrink = min(1.0, self.detail.lines / lines)
        return max(1, round(width * shrink)), max(1, round(height * shrink))

    def _judge(self) -> None:
        self._calm_spells = 0 if self._late else self._calm_spells + 1
        if self._late > LATE_SHARE * self._frames:
            self._step_down(self._elapsed / self._frames)
        elif self.step and self._calm_spells >= self._patience:
            # Each try waits twice as long as the last, so a machine on the edge does not see-saw.
            self.step, self._calm_spells, self._patience = self.step - 1, 0, self._patience * 2

    def _step_down(self, pace: float) -> None:
        self._capped &= SAVING_POWER[0] < pace < SAVING_POWER[1]
        if self.step < len(self.ladder) - 1:
            self.step += 1
        elif self._capped:  # detail made no difference, so it may as well come back
            self.step, self._deadline = 0, 2 * LATE
