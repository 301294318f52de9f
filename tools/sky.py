"""Paints the sky behind the levels: `python -m tools.sky` rewrites assets/sky.jpg.

A galaxy seen edge on crosses the screen, because a lens needs something bright behind it to make a ring.
"""

import numpy as np
from PIL import Image

from game.render.sky import SKY
from game.sim.units import Floats

WIDTH, HEIGHT = 2560, 1440
SEED = 2001
JPEG_QUALITY = 88

BRIGHTEST_NEBULA = 0.033  # relative luminance; a rock at rest keeps 3:1 contrast against it
STARS = 30_000
STAR_SLOPE = 1.05  # the number brighter than a flux f goes as f to the minus this
FAINTEST_STAR, BRIGHTEST_STAR = 0.0045, 6.0  # peak flux, where 1 is white
STAR_BLUR = 0.85  # px

# Linear light. No reds: they belong to the rocks.
OUTSKIRTS = np.array([0.3, 0.86, 2.3])
CORE = np.array([0.82, 0.98, 1.5])
GAS = np.array([0.25, 0.7, 1.9])
REDDENING = np.array([0.78, 1.0, 1.32])  # how much of each colour the dust takes
WARM_STAR, COOL_STAR = np.array([1.0, 0.84, 0.66]), np.array([0.68, 0.82, 1.0])

Y, X = np.mgrid[:HEIGHT, :WIDTH] / HEIGHT


def clouds(random: np.random.Generator, largest: float, slope: float) -> Floats:
    """Noise of unit spread with a power-law spectrum, and no feature wider than `largest` px."""
    frequency = np.hypot(np.fft.fftfreq(HEIGHT)[:, None], np.fft.rfftfreq(WIDTH))
    amplitude = (frequency**2 + largest**-2) ** (-slope / 2) * np.exp(-((frequency * 7) ** 2))
    field = np.fft.irfft2(np.fft.rfft2(random.standard_normal((HEIGHT, WIDTH))) * amplitude)
    unit: Floats = (field - field.mean()) / field.std()
    return unit


def wisps(random: np.random.Generator, largest: float, slope: float) -> Floats:
    """Clouds, drawn out along the galaxy and stirred."""
    across = (Y + 0.2 * X) * HEIGHT + 14 * clouds(random, 500, 2.6)
    along = 0.62 * X * HEIGHT + 14 * clouds(random, 500, 2.6)
    drawn: Floats = clouds(random, largest, slope)[across.astype(int) % HEIGHT, along.astype(int) % WIDTH]
    return drawn


def galaxy(random: np.random.Generator) -> tuple[Floats, Floats]:
    """Its light, (height, width, 3), and how thickly its stars lie."""
    along = X - 0.98
    latitude = Y - 0.5 + 0.2 * along + 0.008 * clouds(random, 900, 2.6)
    core = np.exp(-np.hypot(along / 0.24, latitude / 0.042))
    disc = np.exp(-np.hypot(latitude, 0.015) / 0.036) * (0.55 + 0.45 * np.exp(-((along / 0.7) ** 2)))
    lanes = np.exp(-(((latitude - 0.03) / 0.03) ** 2))
    dust = np.logaddexp(0, 2.0 * (0.8 * wisps(random, 130, 1.4) + 1.5 * lanes - 0.95)) / 2.0
    clear = np.exp(-1.5 * dust[..., None] * REDDENING)
    mottle = np.exp(0.3 * wisps(random, 200, 1.3))
    gas = np.exp(0.8 * wisps(random, 700, 1.7) - (latitude / 0.26) ** 2)
    starlight = (disc[..., None] * OUTSKIRTS + 3.2 * core[..., None] * CORE) * mottle[..., None]
    light = (starlight + 0.03 * gas[..., None] * GAS) * clear
    luminance = (light @ [0.2126, 0.7152, 0.0722])[..., None]
    return BRIGHTEST_NEBULA * light / (0.6 + luminance), (0.04 + disc + 2 * core) * np.sqrt(clear[..., 1])


def stars(random: np.random.Generator, density: Floats) -> Floats:
    light = np.zeros((HEIGHT, WIDTH, 3))
    rows, columns = np.divmod(random.choice(density.size, STARS, p=(density / density.sum()).ravel()), WIDTH)
    fluxes = np.minimum(FAINTEST_STAR * (1 + random.pareto(STAR_SLOPE, STARS)), BRIGHTEST_STAR)
    for row, column, flux in zip(rows, columns, fluxes, strict=True):
        reach = 3 if flux < 0.2 else 28
        patch = np.s_[max(0, row - reach) : row + reach + 1, max(0, column - reach) : column + reach + 1]
        dx, dy = random.uniform(-0.5, 0.5, 2)
        squared = (X[patch] * HEIGHT - column - dx) ** 2 + (Y[patch] * HEIGHT - row - dy) ** 2
        shape = np.exp(-squared / (2 * STAR_BLUR**2)) + 0.014 / (1 + squared / 6) ** 1.8
        light[patch] += flux * shape[..., None] * (COOL_STAR + (WARM_STAR - COOL_STAR) * random.beta(1, 1.4))
    return light


def paint() -> Image.Image:
    random = np.random.default_rng(SEED)
    nebula, density = galaxy(random)
    light = np.clip(nebula + stars(random, density), 0, 1)
    encoded = np.where(light < 0.0031308, 12.92 * light, 1.055 * light ** (1 / 2.4) - 0.055)  # sRGB
    dither = random.random((HEIGHT, WIDTH, 1))
    return Image.fromarray(np.minimum(encoded * 255 + dither, 255).astype(np.uint8))


if __name__ == "__main__":
    paint().save(SKY, quality=JPEG_QUALITY, optimize=True)
