"""The edge that keeps a craft near the board, which is one screen."""

from game.sim.units import VIEW_HEIGHT, VIEW_WIDTH, ticks

MARGIN = 60.0  # px from the board
LEFT, RIGHT = -MARGIN, VIEW_WIDTH + MARGIN
TOP, BOTTOM = -MARGIN, VIEW_HEIGHT + MARGIN

BOUNCE = 0.25  # the share of the speed into the edge that comes back
PENALTY_MS = 2000  # for each touch
GRACE = ticks(0.5)  # contacts closer together than this are one touch
