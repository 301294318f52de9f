"""The backdrop, which stands still while the holes in front of it bend it."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import compress
from math import log
from operator import attrgetter
from pathlib import Path

import pygame

from game.backdrop import check_backdrop
from game.render.canvas import Canvas
from game.render.lens import Hole, Lens, lens_for
from game.render.lens_mesh import MeshSky, Ripple
from game.render.lens_table import Table, TableSky
from game.render.mesh import Mesh
from game.render.theme import BLACK
from game.sim.schema import FieldError
from game.sim.units import VIEW_HEIGHT, VIEW_WIDTH

_ASSETS = Path(__file__).absolute().parents[2] / "assets"
SKY = str(_ASSETS / "sky.jpg")  # the first galaxy's
LATE_SKIES = _ASSETS / "galaxies"  # a browser downloads this folder after the title

MOST_LENSES = 10  # at once; the largest holes get them
SMALLEST_SHADOW = 1.0  # px
LARGEST_SHADOW, LARGEST_TABLED = 1280.0, 640.0  # px; a table grows as the square of its shadow
_WIDEST_TEXTURE = 4096  # pixels; phones may have none wider
_SHADOW_STEP = 1.03  # a hole that grows gets a new lens at each such factor
_TABLE_BREADTH = 0.6  # a table pays for every pixel that its lens covers

_pictures: dict[str, pygame.Surface | None] = {}  # by path: the game's own sky, and one other


def draw_sky(canvas: Canvas, path: str, holes: Sequence[Hole] = (), ripple: Ripple | None = None) -> None:
    """Call it first. The sky is black in high contrast, or if `path` is no readable image.

    The first galaxy's stands in for one that is still on its way. Only a mesh can ripple.
    """
    if path not in _pictures and Path(path).parent == LATE_SKIES and not Path(path).exists():
        path = SKY
    shown = not canvas.high_contrast and _decoded(canvas, path)
    if not (sky := canvas.baked_in_time(_sky, path) if shown else None):
        canvas.rect(0, 0, VIEW_WIDTH, VIEW_HEIGHT, BLACK)
        return
    budget = canvas.quality.detail.lensing
    breadth = 1.0 if canvas.draws_meshes else budget * _TABLE_BREADTH
    largest = LARGEST_SHADOW if canvas.draws_meshes else LARGEST_TABLED
    holes, lenses = _lensing([hole for hole in holes if budget and hole.shadow <= largest], breadth)
    if isinstance(sky, MeshSky):
        sky.draw(holes, lenses, budget, ripple)
    else:
        tables = [canvas.baked_in_time(_table, lens, sky.pitch) for lens in lenses]
        sky.draw(list(compress(holes, tables)), [table for table in tables if table], canvas.scale)


def _lensing(holes: Sequence[Hole], breadth: float) -> tuple[list[Hole], list[Lens]]:
    """The largest holes that bend what is in view, and their lenses."""
    seen, lenses = [], []
    for hole in sorted(holes, key=attrgetter("shadow"), reverse=True):
        if (lens := _lens(hole.shadow, breadth)) and lens.is_in_view(hole):
            seen.append(hole)
            lenses.append(lens)
    return seen[:MOST_LENSES], lenses[:MOST_LENSES]


@lru_cache(maxsize=64)
def _lens(shadow: float, breadth: float) -> Lens | None:
    if shadow < SMALLEST_SHADOW:
        return None
    return lens_for(_SHADOW_STEP ** int(log(shadow, _SHADOW_STEP)), breadth)


def _decoded(canvas: Canvas, path: str) -> pygame.Surface | None:
    """Kept apart from the canvas's art, which a resize discards."""
    if path and path not in _pictures:
        for other in _pictures.keys() - {SKY}:
            del _pictures[other]
        _pictures[path] = picture = _picture(path)
        canvas.painted += picture.width * picture.height if picture else 0
    return _pictures.get(path)


def _picture(path: str) -> pygame.Surface | None:
    """The image's middle, in the view's proportions."""
    try:
        check_backdrop(Path(path))
        image = pygame.image.load(path)
    except (FieldError, pygame.error):
        return None
    middle = pygame.Rect(0, 0, VIEW_WIDTH, VIEW_HEIGHT).fit(image.get_rect())
    if not middle:
        return None
    if image.get_bitsize() == 24:
        return image.subsurface(middle)
    opaque = pygame.Surface(middle.size, depth=24)
    opaque.blit(image, (0, 0), middle)
    return opaque


def _sky(canvas: Canvas, path: str) -> MeshSky | TableSky:
    picture = _pictures[path]
    assert picture
    if canvas.draws_meshes:
        return _mesh_sky(canvas, picture)
    return TableSky(canvas.renderer, pygame.transform.smoothscale(picture, canvas.view.size))


def _mesh_sky(canvas: Canvas, picture: pygame.Surface) -> MeshSky:
    """A GPU shrinks by up to two without losing stars, and the lens has a use for the extra detail."""
    width, height = canvas.view.size
    if picture.width > min(2 * width, _WIDEST_TEXTURE):
        zoom = min(1.5, _WIDEST_TEXTURE / width)
        picture = pygame.transform.smoothscale(picture, (width * zoom, height * zoom))
    return MeshSky(Mesh(canvas.window, canvas.renderer, picture), canvas.view.size)


def _table(canvas: Canvas, lens: Lens, pitch: int) -> Table:
    return Table(lens, canvas.scale, pitch)
