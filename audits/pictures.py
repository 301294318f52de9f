"""Maps of a level. Imported only when one is asked for, since matplotlib takes a second to load."""

import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from matplotlib import style
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Circle, Rectangle

from audits.flying import Fate
from audits.tracks import SAMPLE, Tracks, follow, name
from game.sim.levels.level import Kind, Level
from game.sim.replay import Replay
from game.sim.units import TICK_RATE, VIEW_HEIGHT
from game.sim.voyage.craft import craft_by_id
from game.sim.voyage.fleet import Outcome
from game.sim.voyage.flight import Flight

_ENDINGS = {
    Outcome.CONSUMED: ("o", "#b48cff"),
    Outcome.BURN: ("^", "#ffd23c"),
    Outcome.IMPACT: ("x", "#ff5040"),
    Outcome.FLYING: ("s", "#a0a0a0"),
    Outcome.GATE: (">", "#50e682"),
}
_PX_PER_INCH = 260


def endings(level: Level, fates: Sequence[Fate], path: Path) -> None:
    with _map(level, "where flights end", path) as axes:
        _faint_tracks(axes, level)
        for outcome, (marker, colour) in _ENDINGS.items():
            if places := [fate.place for fate in fates if fate.outcome is outcome]:
                label = f"{'timed out' if outcome is Outcome.FLYING else outcome} ({len(places)})"
                axes.plot(*np.array(places).T, marker, color=colour, markersize=4, alpha=0.6, label=label)


def flights(level: Level, proofs: Sequence[Replay], path: Path) -> None:
    with _map(level, "winning flights, with a dot each second", path) as axes:
        _faint_tracks(axes, level)
        for proof in proofs:
            flight = Flight(level, craft_by_id(proof.craft))
            places = [flight.position]
            for command in proof.legs[0].commands:
                flight.step(command)
                places.append(flight.position)
            axes.plot(*np.array(places).T, ".-", markevery=TICK_RATE, linewidth=1, label=proof.craft)


def paths(tracks: Tracks, moving: Sequence[int], path: Path) -> None:
    with _map(tracks.level, f"{tracks.seconds:g} s of motion, with a dot each second", path) as axes:
        for index in moving:
            label = name(tracks.level, index)
            axes.plot(*tracks.places[index], ".-", markevery=round(1 / SAMPLE), linewidth=0.7, label=label)


@contextmanager
def _map(level: Level, subject: str, path: Path) -> Iterator[Axes]:
    """The level as it opens, to be drawn on and then saved."""
    with style.context("dark_background"):
        size = min(max(level.width / _PX_PER_INCH, 9), 40), VIEW_HEIGHT / _PX_PER_INCH + 1.6
        figure = Figure(size, dpi=110, layout="constrained")
        axes = figure.subplots()
        axes.set(xlim=(0, level.width), ylim=(VIEW_HEIGHT, 0), aspect="equal")
        axes.set_title(f"{level.name}: {subject}", loc="left", parse_math=False)
        _scenery(axes, level)
        yield axes
        if axes.get_legend_handles_labels()[0]:
            figure.legend(loc="outside lower center", ncols=8, frameon=False, fontsize="small")
        save(figure, path)


def save(figure: Figure, path: Path) -> None:
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")  # the title shows a box for it
        figure.savefig(path)


def body_patch(x: float, y: float, radius: float, kind: Kind) -> Circle:
    fill, edge = ("black", "white") if kind is Kind.BLACK_HOLE else ("#5a3c14", "#ffba4a")
    return Circle((x, y), radius, facecolor=fill, edgecolor=edge, linewidth=0.8)


def _scenery(axes: Axes, level: Level) -> None:
    for body in level.bodies:
        axes.add_patch(body_patch(*body.position, body.well.visible_radius, body.kind))
    gate = level.gate
    corner = gate.x - gate.half_width, gate.y - gate.half_height
    axes.add_patch(Rectangle(corner, 2 * gate.half_width, 2 * gate.half_height, color="#ffb030", alpha=0.4))
    axes.plot(*level.spawn, "w>")
    for spare in level.spares:
        axes.plot(*spare, "w*", markersize=11)


def _faint_tracks(axes: Axes, level: Level) -> None:
    for x, y in follow(level, 0.25).places:
        axes.plot(x, y, color="white", linewidth=0.4, alpha=0.3)
