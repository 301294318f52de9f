"""A contact sheet of courses. Imported only when one is asked for, since matplotlib is slow to load."""

from collections.abc import Sequence
from math import ceil
from pathlib import Path

import numpy as np
from matplotlib import style
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Circle

from audits.course.verdict import Verdict
from audits.pictures import body_patch, save
from game.sim.slingshot.edge import BOTTOM, LEFT, RIGHT, TOP
from game.sim.slingshot.ephemeris import ephemeris_of
from game.sim.units import LIGHT_SPEED, ticks

_COLUMNS = 3
_PANEL = 6.0, 3.9  # inches
_NEWCOMERS_SHOWN = 6


def sheet(verdicts: Sequence[Verdict], path: Path) -> None:
    """Each best route, brighter where it is faster, over a few newcomers' flights."""
    columns = min(_COLUMNS, len(verdicts))
    rows = ceil(len(verdicts) / columns)
    with style.context("dark_background"):
        figure = Figure((_PANEL[0] * columns, _PANEL[1] * rows), dpi=90, layout="constrained")
        for number, verdict in enumerate(verdicts, 1):
            _panel(figure.add_subplot(rows, columns, number), verdict)
        save(figure, path)


def _panel(axes: Axes, verdict: Verdict) -> None:
    course, best = verdict.course, verdict.best
    axes.set(xlim=(LEFT, RIGHT), ylim=(BOTTOM, TOP), aspect="equal", xticks=[], yticks=[])
    time = f"{best.time_ms / 1000:.2f} s" if best else "no route"
    axes.set_title(f"{course.name}: {time}", loc="left", parse_math=False)
    at = ephemeris_of(course).at
    for place in at(0):
        axes.add_patch(body_patch(place.x, place.y, place.radius, place.kind))
    moved = [(p.x, p.y) for tick in range(0, ticks(10), 4) for p in at(tick) if p.dx or p.dy]
    axes.plot(*np.reshape(moved, (-1, 2)).T, ",", color="#909090")
    for hoop in dict.fromkeys(course.hoops):
        axes.add_patch(Circle(hoop[:2], hoop.radius, fill=False, edgecolor="#50e682"))
        numbers = ",".join(str(number) for number, each in enumerate(course.hoops, 1) if each == hoop)
        axes.text(hoop.x, hoop.y, numbers, color="#50e682", ha="center", va="center", zorder=4)
    if verdict.newcomers:
        xs, ys = verdict.newcomers.tracks[:, :, :_NEWCOMERS_SHOWN].transpose(1, 0, 2)
        axes.plot(xs, ys, color="#6080c0", linewidth=0.5, alpha=0.5)
    if best:
        _, x, y, vx, vy, _ = np.array(best.track).T
        axes.scatter(x, y, 3, np.hypot(vx, vy), cmap="plasma", vmin=-100, vmax=0.8 * LIGHT_SPEED, zorder=3)
    axes.plot(*course.spawn, "w>", zorder=4)
