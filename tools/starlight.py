"""What a sky is painted with: clouds, stars and the exposure. Light is linear, as (rows, columns, 3)."""

import numpy as np
from PIL import Image

from game.render.paint import Plane

Rgb = tuple[float, float, float]

LUMINANCE = np.array([0.2126, 0.7152, 0.0722], np.float32)
STAR_SLOPE = 1.05  # the number brighter than a flux f goes as f to the minus this
FAINTEST_STAR, BRIGHTEST_STAR = 0.02, 6.0  # peak flux, where 1 is white
STAR_BLUR = 0.85  # px
WARM_STAR, COOL_STAR = np.array([1.0, 0.84, 0.66]), np.array([0.68, 0.82, 1.0])

_CONTRAST = 1.2  # the power to which faint light is raised
_TILE = 1024  # samples across a cloud, which then repeats


class Easel:
    """`x` and `y` are measured from the picture's middle, which is `field` units high."""

    def __init__(self, width: int, height: int, seed: int, field: float = 1.0) -> None:
        self.random = np.random.default_rng(seed)
        rows, columns = np.mgrid[:height, :width].astype(np.float32)
        self.x: Plane = (columns - width / 2) * (field / height)
        self.y: Plane = (rows - height / 2) * (field / height)

    def frame(self, x: float, y: float, degrees: float) -> tuple[Plane, Plane]:
        """Coordinates along and across a line through a point."""
        return turned(self.x - x, self.y - y, np.float32(np.radians(-degrees)))

    def cloud(self, u: Plane, v: Plane, largest: float, slope: float) -> Plane:
        """Noise of unit spread with a power-law spectrum, and no feature much wider than `largest`."""
        frequency = np.hypot(np.fft.fftfreq(_TILE)[:, None], np.fft.rfftfreq(_TILE))
        amplitude = (frequency**2 + (largest * _TILE) ** -2) ** (-slope / 2) * np.exp(-((frequency * 4) ** 2))
        raw = np.fft.irfft2(np.fft.rfft2(self.random.standard_normal((_TILE, _TILE))) * amplitude)
        tile = np.pad((raw - raw.mean()) / raw.std(), (0, 1), "wrap").astype(np.float32).ravel()
        (left, across), (top, down) = (np.divmod(each * _TILE, 1) for each in (u, v))
        at = top.astype(np.intp) % _TILE * (_TILE + 1) + left.astype(np.intp) % _TILE
        upper, lower = (tile[row] + (tile[row + 1] - tile[row]) * across for row in (at, at + _TILE + 1))
        noise: Plane = upper + (lower - upper) * down
        return noise

    def stars(
        self, density: Plane, count: int, tint: Rgb = (1, 1, 1), brightest: float = BRIGHTEST_STAR
    ) -> Plane:
        """Scattered as thickly as `density` says. The brightest have a halo and a faint cross."""
        random, margin = self.random, 40
        height, width = density.shape
        light = np.zeros((height + 2 * margin, width + 2 * margin, 3), np.float32)
        odds = density.astype(float).ravel()
        rows, columns = np.divmod(random.choice(odds.size, count, p=odds / odds.sum()), width)
        fluxes = np.minimum(FAINTEST_STAR * (1 + random.pareto(STAR_SLOPE, count)), brightest)
        colours = (COOL_STAR + (WARM_STAR - COOL_STAR) * random.beta(1, 1.4, (count, 1))) * tint
        for reach, chosen in ((2, fluxes < 0.3), (margin, fluxes >= 0.3)):
            dy, dx = np.mgrid[-reach : reach + 1, -reach : reach + 1]
            shift_x, shift_y = random.uniform(-0.5, 0.5, (2, chosen.sum(), 1, 1))
            across, down = np.abs(dx - shift_x), np.abs(dy - shift_y)
            squared = across**2 + down**2
            cross = 0.02 * np.exp(-(np.minimum(across, down) ** 2) - np.sqrt(squared) / 6)
            shape = np.exp(-squared / (2 * STAR_BLUR**2)) + 0.014 / (1 + squared / 6) ** 1.8 + cross
            where = rows[chosen, None, None] + margin + dy, columns[chosen, None, None] + margin + dx
            np.add.at(light, where, shape[..., None] * (fluxes[:, None] * colours)[chosen, None, None])
        return light[margin:-margin, margin:-margin]


def turned(u: Plane, v: Plane, radians: Plane | np.float32) -> tuple[Plane, Plane]:
    cos, sin = np.cos(radians), np.sin(radians)
    return u * cos - v * sin, u * sin + v * cos


def bell(distance: Plane, width: float | Plane) -> Plane:
    shape: Plane = np.exp(-np.square(distance / width))
    return shape


def above(level: Plane, softness: float = 0.3) -> Plane:
    """The part above nought, with the corner rounded."""
    part: Plane = np.logaddexp(0, level / softness) * softness
    return part


def shining(strength: Plane, colour: Rgb) -> Plane:
    return strength[..., None] * np.array(colour, np.float32)


def exposed(light: Plane, ceiling: float, knee: float) -> Plane:
    """Luminance is half the ceiling at the knee, and never reaches it. Hues are kept."""
    luminance = (light @ LUMINANCE)[..., None] / knee
    dimmed: Plane = ceiling / knee * light * luminance ** (_CONTRAST - 1) / (1 + luminance**_CONTRAST)
    return dimmed


def developed(light: Plane) -> Image.Image:
    """As dithered sRGB."""
    light = np.clip(light, 0, 1)
    encoded = np.where(light < 0.0031308, 12.92 * light, 1.055 * light ** (1 / 2.4) - 0.055)
    dither = np.random.default_rng(0).random((*light.shape[:2], 1), np.float32)
    return Image.fromarray(np.minimum(encoded * 255 + dither, 255).astype(np.uint8))
