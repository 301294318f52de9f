"""The screen, in 1280x720 design px whatever the window's size."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from enum import Enum
from functools import partial
from time import process_time
from typing import Protocol, TypeVar

import numpy as np
import pygame
from pygame._sdl2.video import Renderer

from game.render import theme
from game.render.cache import Cache
from game.render.lettering import paint_text, text_width, within_screen
from game.render.mesh import can_draw_meshes
from game.render.paint import paint_circle, paint_glow, paint_line
from game.render.points import Points
from game.render.quality import Quality
from game.render.sprite import Curtain, Sprite, turned
from game.render.stamps import FEWEST_QUADS, LONGEST_STAMP, TURNS, Quads, Stamps, draw_copies, draw_each
from game.render.theme import BLACK, WHITE, Colour
from game.sim.units import VIEW_HEIGHT, VIEW_WIDTH, Floats, Ints


class Baked(Protocol):
    pixels: int


Art = TypeVar("Art", bound=Baked)
Painter = Callable[..., pygame.Surface | Sequence[pygame.Surface]]

# The art cache's budget, in screenfuls of pixels. A sky that is bent by table takes six.
MESH_SCREENS, TABLE_SCREENS = 9, 18
SURE_PIXELS = 80_000  # that a frame may paint, however slow the machine
PAINTING_TIME = 0.015  # s of the processor's time into a frame's drawing, until which it may paint more


class Align(float, Enum):
    LEFT = 0.0
    CENTRE = 0.5
    RIGHT = 1.0


class Canvas:
    """Owns the Renderer and every texture. Ask for sprites afresh each frame: a resize discards them."""

    def __init__(self, window: pygame.Window, accelerated: bool, *, paced: bool = False) -> None:
        """Unless it is `paced`, every frame is whole however long that takes, as suits a still picture."""
        self.window = window
        self.accelerated = accelerated
        self.draws_meshes = accelerated and can_draw_meshes()
        self.quality = Quality(accelerated)
        self.high_contrast = False
        self.seconds = 0.0  # for what moves even while a game is paused
        self.renderer = self._open()
        self.view = pygame.Rect()  # the picture within the window, in pixels
        self.scale = 1.0  # pixels per design px
        self._output = (0, 0)
        self._display: tuple[float, float] | None = None
        self._cache = Cache(0)
        self._letterbox_marks: list[Sequence[int]] = []
        self._paced = paced
        self.painted = 0  # pixels baked or decoded in this frame
        self._deadline = 0.0
        self.begin()

    def fit(self, width: float, height: float) -> None:
        """For a host that stretches the window over this many pixels: the canvas then sizes the window."""
        self._display = width, height
        self._measure()

    def restore(self) -> None:
        """Start again on a graphics context that was lost and has come back."""
        self._cache.clear()
        del self.renderer  # a window can have only one
        self.renderer = self._open()

    def begin(self, *, covered: bool = False) -> None:
        """Start a frame on black, unless the caller will have it `covered` anyway."""
        self.painted, self._deadline = 0, process_time() + PAINTING_TIME
        self._cache.sweep()
        self._measure()
        while self._letterbox_marks:
            with self._whole_window():
                self._fill(BLACK, 1.0, self._letterbox_marks.pop())
        if covered and self.view.size == self._output:
            return
        if self.accelerated:
            self._clear()
        elif not covered:  # its letterbox stays black from frame to frame
            self.rect(0, 0, VIEW_WIDTH, VIEW_HEIGHT, BLACK)

    def screenshot(self) -> pygame.Surface:
        """The picture drawn since `begin`, without its letterbox."""
        return self.renderer.to_surface()

    def to_design(self, x: float, y: float) -> tuple[float, float]:
        """From shares of the window's width and height, 0 to 1."""
        (width, height), view = self._output, self.view
        return (x * width - view.x) / view.w * VIEW_WIDTH, (y * height - view.y) / view.h * VIEW_HEIGHT

    def baked(self, make: Callable[..., Art], *args: Hashable) -> Art:
        """`make(canvas, *args)`, made once."""
        art: Art | None = self._cache.get((make, args))
        if art is None:
            art = make(self, *args)
            self._cache.put((make, args), art)
            self.painted += art.pixels
        return art

    def baked_in_time(self, make: Callable[..., Art], *args: Hashable) -> Art | None:
        """As `baked`, but None if this frame has painted its share. Draw a stand-in, and ask next frame."""
        if self._paced and not self.is_idle and process_time() > self._deadline:
            art: Art | None = self._cache.get((make, args))
            return art
        return self.baked(make, *args)

    @property
    def is_idle(self) -> bool:
        """Whether this frame has painted so little that it can bake something ahead of need."""
        return self.painted < SURE_PIXELS

    def sprite(self, paint: Painter, *args: Hashable) -> Sprite:
        """`paint(scale, *args)`, painted once. It gives a Surface, or frames of one size."""
        return self.baked(bake_sprite, paint, args)

    def stamp(
        self,
        sprite: Sprite,
        x: float,
        y: float,
        angle: float = 0.0,
        size: float = 1.0,
        colour: Colour = WHITE,
        alpha: float = 1.0,
        frame: int = 0,
    ) -> None:
        """Centre a sprite on a point, turned clockwise by `angle` degrees and tinted."""
        width, height, area = sprite.width * size, sprite.height * size, sprite.areas[frame]
        if not self.accelerated and (angle or size != 1):
            turn = round(angle * TURNS / 360) % TURNS
            sprite = self.baked(_bake_turned, sprite, frame, round(width), round(height), turn)
            width, height, area, angle = sprite.width, sprite.height, sprite.areas[0], 0.0
        left, top = x * self.scale - width / 2, y * self.scale - height / 2
        if not self.accelerated:
            left, top = round(left), round(top)
        texture = sprite.texture
        texture.color, texture.alpha = colour, _byte(alpha)
        texture.draw(area, (left, top, width, height), angle)

    def stamp_row(
        self,
        sprite: Sprite,
        frames: Sequence[int],
        x: float,
        y: float,
        pitch: float,
        colour: Colour,
        alpha: float,
    ) -> None:
        """Frames side by side, `pitch` apart and centred on a point, each on whole pixels."""
        texture, areas, width, height = sprite.texture, sprite.areas, sprite.width, sprite.height
        texture.color, texture.alpha = colour, _byte(alpha)
        step, top = pitch * self.scale, round(y * self.scale) - height // 2
        left = x * self.scale - step * (len(frames) - 1) / 2 - width // 2
        for frame in frames:
            texture.draw(areas[frame], (round(left), top, width, height))
            left += step

    def stamp_on_window(self, sprite: Sprite, x: float, y: float) -> None:
        """Like `stamp`, but it may lie on the letterbox."""
        box = pygame.Rect(0, 0, sprite.width, sprite.height)
        box.center = round(self.view.x + x * self.scale), round(self.view.y + y * self.scale)
        if self.view.contains(box):
            sprite.texture.draw(None, box.move(-self.view.x, -self.view.y))
            return
        with self._whole_window():
            sprite.texture.draw(None, box)
        self._letterbox_marks.append(tuple(box))

    def stamps(
        self,
        sprite: Sprite,
        centres: Points,
        sizes: Points,
        angles: Floats | float,
        colours: Floats | Colour,
        alphas: Floats | float = 1.0,
        frames: Ints | int = 0,
    ) -> None:
        """Many small stamps at once. The last four are one for all, or a row for each."""
        if not (count := len(centres)):
            return
        bearings, inks, numbers = np.empty(count), np.empty((count, 4), np.uint8), np.empty(count, np.intp)
        bearings[:], inks[:, :3], inks[:, 3], numbers[:] = angles, colours, alphas * 255, frames
        stamps = Stamps(centres, sizes, bearings, inks, numbers)
        if self.draws_meshes and count >= FEWEST_QUADS:
            self.baked(_bake_quads, sprite).draw(stamps, self.scale)
        elif self.accelerated:
            draw_each(sprite, stamps, self.scale)
        else:
            draw_copies(partial(self.baked, _bake_turned, sprite), stamps, self.scale, self.view)

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float = theme.BODY,
        colour: Colour = theme.TEXT,
        align: Align = Align.CENTRE,
        alpha: float = 1.0,
        tracking: float = 0.0,
    ) -> None:
        """One line, with the middle of its capitals at y. Any string is safe to draw."""
        if self.high_contrast and colour in (theme.TEXT, theme.MUTED):
            colour = WHITE
        size = max(size, theme.SMALL)
        sprite = self.sprite(paint_text, within_screen(text, size, tracking), size, colour, tracking)
        left = round(x * self.scale - sprite.width * align)
        sprite.texture.alpha = _byte(alpha)
        sprite.texture.draw(
            None, (left, round(y * self.scale) - sprite.height // 2, sprite.width, sprite.height)
        )

    text_width = staticmethod(text_width)

    def rect(
        self, x: float, y: float, width: float, height: float, colour: Colour, alpha: float = 1.0
    ) -> None:
        """Filled, on whole pixels, and never thinner than one."""
        if width <= 0 or height <= 0:
            return
        left, top = round(x * self.scale), round(y * self.scale)
        across, down = round((x + width) * self.scale) - left, round((y + height) * self.scale) - top
        box = left, top, max(1, across), max(1, down)
        if self.accelerated or colour != BLACK:
            self._fill(colour, alpha, box)
        elif seen := pygame.Rect(box).clip((0, 0), self.view.size):
            self.baked(_bake_curtain).draw(seen, _byte(alpha))

    def fill_opaque(self, colour: Colour, boxes: Iterable[Sequence[int]]) -> None:
        """Boxes of pixels. With nothing to blend, the software renderer fills them many times faster."""
        self.renderer.draw_blend_mode = pygame.BLENDMODE_NONE
        self._fill(colour, 1.0, *boxes)
        self.renderer.draw_blend_mode = pygame.BLENDMODE_BLEND

    def outline(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        colour: Colour,
        alpha: float = 1.0,
        thickness: float = 1.0,
    ) -> None:
        """The inside edge of the same `rect`."""
        left, top, right, bottom = (round(each * self.scale) for each in (x, y, x + width, y + height))
        edge = max(1, round(thickness * self.scale))
        rows = [(left, at, right - left, edge) for at in (top, bottom - edge)]
        columns = [(at, top + edge, edge, bottom - top - 2 * edge) for at in (left, right - edge)]
        self._fill(colour, alpha, *rows, *columns)

    def line(
        self,
        x0: float,
        y0: float,
        x1: float,
        y1: float,
        colour: Colour,
        alpha: float = 1.0,
        width: float = 1.0,
    ) -> None:
        """Each slanting line is baked, so keep to a few lengths and directions."""
        if x0 == x1 or y0 == y1:
            across, down = abs(x1 - x0) + width, abs(y1 - y0) + width
            self.rect(min(x0, x1) - width / 2, min(y0, y1) - width / 2, across, down, colour, alpha)
        else:
            sprite = self.sprite(paint_line, round(x1 - x0), round(y1 - y0), width)
            self.stamp(sprite, (x0 + x1) / 2, (y0 + y1) / 2, colour=colour, alpha=alpha)

    def circle(
        self, x: float, y: float, radius: float, colour: Colour, alpha: float = 1.0, width: float = 0.0
    ) -> None:
        """A disc, or a ring of some width. Each radius is baked, so keep to a few."""
        self.stamp(self.sprite(paint_circle, radius, width), x, y, colour=colour, alpha=alpha)

    def glow(self, x: float, y: float, radius: float, colour: Colour, alpha: float = 1.0) -> None:
        """Light, added to what is there. Each radius is baked, so keep to a few."""
        self.stamp(self.baked(_bake_glow, radius), x, y, colour=colour, alpha=alpha)

    def _open(self) -> Renderer:
        renderer = Renderer(self.window, accelerated=int(self.accelerated))
        renderer.draw_blend_mode = pygame.BLENDMODE_BLEND
        return renderer

    def _measure(self) -> None:
        if self._display and (size := self.quality.backing_size(*self._display)) != self.window.size:
            self.window.size = size
        self.renderer.set_viewport(None)
        output = width, height = self.renderer.get_viewport().size
        if output != self._output:
            across = max(16, min(width, round(height * VIEW_WIDTH / VIEW_HEIGHT)))
            down = round(across * VIEW_HEIGHT / VIEW_WIDTH)
            if across != self.view.w:
                self._cache = Cache((MESH_SCREENS if self.draws_meshes else TABLE_SCREENS) * across * down)
            self.view = pygame.Rect((width - across) // 2, (height - down) // 2, across, down)
            self.scale, self._output = across / VIEW_WIDTH, output
            self._clear()
        self.renderer.set_viewport(self.view.clip((0, 0), output))

    @contextmanager
    def _whole_window(self) -> Iterator[None]:
        self.renderer.set_viewport(None)
        yield
        self.renderer.set_viewport(self.view)

    def _clear(self) -> None:
        self.renderer.draw_color = BLACK
        self.renderer.clear()

    def _fill(self, colour: Colour, alpha: float, *boxes: Sequence[int]) -> None:
        self.renderer.draw_color = (*colour, _byte(alpha))
        for box in boxes:
            self.renderer.fill_rect(box)


def bake_sprite(canvas: Canvas, paint: Painter, args: tuple[Hashable, ...]) -> Sprite:
    art = paint(canvas.scale, *args)
    frames = [art] if isinstance(art, pygame.Surface) else art
    small = max(frames[0].size) <= LONGEST_STAMP * canvas.scale
    return Sprite(canvas.renderer, frames, keep=small or not canvas.accelerated)


def _bake_quads(canvas: Canvas, sprite: Sprite) -> Quads:
    return Quads(canvas.window, canvas.renderer, sprite)


def _bake_curtain(canvas: Canvas) -> Curtain:
    return Curtain(canvas.renderer, canvas.view.size)


def _bake_glow(canvas: Canvas, radius: float) -> Sprite:
    sprite = Sprite(canvas.renderer, [paint_glow(canvas.scale, radius)])
    sprite.texture.blend_mode = pygame.BLENDMODE_ADD
    return sprite


def _bake_turned(canvas: Canvas, sprite: Sprite, frame: int, width: int, height: int, turn: int) -> Sprite:
    copy = turned(sprite.frames[frame], max(1, width), max(1, height), turn * 360 / TURNS)
    return Sprite(canvas.renderer, [copy])


def _byte(share: float) -> int:
    return 255 if share >= 1 else max(0, int(share * 255 + 0.5))
