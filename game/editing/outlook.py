"""What one version of a level will do: its tracks, its coasting path and its problems."""

from itertools import islice

from game.editing.forecast import Forecast
from game.editing.kit import Kit
from game.editing.problems import problems_of
from game.sim.levels.level import Level

# Work in a frame, in pulls of one body on another. Timed work would make a dragged track flicker.
FORECAST_EFFORT, COAST_EFFORT = 1200, 1600
LOADING_EFFORT = 12  # for each body. It comes out of the frame in which a level has changed
SHORTEST_COAST = 20  # ticks worth drawing during a drag


class Outlook:
    def __init__(self, kit: Kit, level: Level, earlier: "Outlook | None" = None) -> None:
        self.level = level
        self.forecast: Forecast = Forecast(level, kit.span(level), earlier.forecast if earlier else None)
        self.coast: list[complex] = []
        self._coasting = kit.coast(level)
        tick_effort = 4 + sum(1 + 3 * len(body.feels) for body in level.bodies) + 16 * len(level.pairs)
        self._coast_ticks = max(1, COAST_EFFORT // tick_effort)
        self._margin = kit.margin
        self._is_new = True
        self.forecast.work(FORECAST_EFFORT - LOADING_EFFORT * len(level.bodies))
        self.problems = problems_of(self.forecast, self._margin)

    def extend(self) -> None:
        """Call it once a frame."""
        if not self._is_new and self.forecast.work(FORECAST_EFFORT):
            self.problems = problems_of(self.forecast, self._margin)
        if not self._is_new or self._coast_ticks >= SHORTEST_COAST:
            self.coast += islice(self._coasting, self._coast_ticks)
        self._is_new = False
