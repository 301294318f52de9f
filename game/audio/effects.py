"""The sounds that play once."""

from functools import partial

import numpy as np

from game.audio.speaker import Sound
from game.audio.synth import Recipe, band, chime, glide, noise, ping, reed, sine, strike, total
from game.sim.units import Floats


def _two_notes(t: Floats, first: int, second: int) -> Floats:
    return ping(t, first, 0.035) + ping(t - 0.06, second, 0.07)


def _shot(t: Floats) -> Floats:
    return reed(glide(t, 1900, 420, 0.03), 0.6) * strike(t, 0.001, 0.028)


def _crack(t: Floats, pitch: int, decay: float) -> Floats:
    """Stone breaking: a snap, a knock that sags, and gravel."""
    snap = band(t, 7 * pitch, 6 * pitch) * strike(t, 0.001, decay / 5)
    knock = reed(glide(t, 1.6 * pitch, 0.6 * pitch, decay / 2), 1.5) * strike(t, 0.002, decay / 2)
    gravel = band(t, 3 * pitch, 4 * pitch, wide=True) * (0.7 + 0.3 * noise(t, 60, pitch))
    return 0.7 * snap + 0.6 * knock + gravel * strike(t, 0.004, decay)


def _near_miss(t: Floats) -> Floats:
    """A rush that drops in pitch as it crosses from right to left, the way that rocks fly."""
    rush = noise(t, 700, 1) * sine(glide(t, 1700, 450, 0.14)) * strike(t, 0.06, 0.08)
    left = 0.85 - 0.7 * np.exp(-t / 0.1)
    return rush * np.stack((left, 1 - left))


def _impact(t: Floats) -> Floats:
    """A blow, and the hull ringing in the clashing modes of a plate."""
    ring = total(ping(t, hertz, 130 / hertz) for hertz in (417, 683, 1129, 1871))
    return _crack(t, 120, 0.2) + 0.16 * ring


def _burn(t: Floats) -> Floats:
    """A flare that swells, rises to a hiss and crackles out."""
    roar = band(t, 330, 520, wide=True) * strike(t, 0.03, 0.38)
    hiss = noise(t, 2400, 2, wide=True) * sine(glide(t, 900, 3300, 0.5)) * strike(t, 0.15, 0.36)
    sparks = np.maximum(noise(t, 110, 3), 0.0)
    return roar + hiss * (0.45 + 0.9 * sparks * sparks)


def _consumed(t: Floats) -> Floats:
    """The craft's last signal, redshifted without end, as its pulses come ever slower."""
    cycles = glide(t, 1320, 45, 0.55)
    signal = (reed(cycles, 0.8 + 1.6 * t) + 0.5 * sine(1.5 * cycles)) * (1 + 0.5 * sine(glide(t, 22, 1, 0.7)))
    depths = band(t, 80, 70, wide=True) * strike(t, 0.25, 0.7)
    return 0.4 * signal * strike(t, 0.015, 0.65) + 1.3 * depths


def _swallowed(t: Floats) -> Floats:
    return reed(glide(t, 330, 55, 0.13), 2.5) * strike(t, 0.025, 0.13)


def _power_up(t: Floats) -> Floats:
    return total(ping(t - 0.055 * step, hertz, 0.11) for step, hertz in enumerate((660, 880, 1100, 1320)))


def _spare(t: Floats) -> Floats:
    return chime(t, 880, 0.16) + chime(np.maximum(t - 0.11, 0.0), 1320, 0.22)


def _hoop(t: Floats) -> Floats:
    return chime(t, 440, 0.24) + 0.5 * ping(t, 880, 0.12)


def _edge(t: Floats) -> Floats:
    """A dull knock, and a buzz that is out of every key."""
    buzz = (reed(156 * t, 3.5) + reed(165 * t, 3.5)) * strike(t, 0.004, 0.08)
    return _crack(t, 110, 0.05) + 0.5 * buzz


def _merger(t: Floats) -> Floats:
    """The chirp stops, and the wave goes by: a deep swell with a shimmer on it."""
    swell = reed(glide(t, 220, 55, 0.25), 5.0) * strike(t, 0.008, 0.4)
    return swell + 0.7 * band(t, 880, 700, wide=True) * strike(t, 0.05, 0.3) * (1 + 0.5 * sine(9 * t))


def _medal(t: Floats) -> Floats:
    notes = enumerate((880, 1100, 1320, 1760))
    return total(chime(np.maximum(t - 0.08 * step, 0.0), hertz, 0.26) for step, hertz in notes)


def _fanfare(t: Floats, notes: tuple[int, ...], gap: float, decay: float) -> Floats:
    """Horns that enter one by one, and their echo."""

    def horn(hertz: int, since: Floats) -> Floats:
        swell = strike(since, 0.05, decay)
        return swell * (reed(hertz * t, 1.6 * swell) + 0.5 * band(t, 2 * hertz, 7, wide=True))

    return total(horn(hertz, t - gap * step) for step, hertz in enumerate(notes))


EFFECTS = {
    Sound.MOVE: Recipe(partial(ping, hertz=1320, decay=0.014), 0.09, 0.11),
    Sound.CONFIRM: Recipe(partial(_two_notes, first=880, second=1320), 0.45, 0.17),
    Sound.BACK: Recipe(partial(_two_notes, first=880, second=660), 0.45, 0.15),
    Sound.SHOT: Recipe(_shot, 0.16, 0.16),
    Sound.ROCK_SMALL: Recipe(partial(_crack, pitch=330, decay=0.05), 0.3, 0.28),
    Sound.ROCK_MEDIUM: Recipe(partial(_crack, pitch=220, decay=0.09), 0.5, 0.34),
    Sound.ROCK_LARGE: Recipe(partial(_crack, pitch=140, decay=0.15), 0.8, 0.42),
    Sound.NEAR_MISS: Recipe(_near_miss, 0.55, 0.34),
    Sound.IMPACT: Recipe(_impact, 1.4, 0.78),
    Sound.BURN: Recipe(_burn, 2.0, 0.62),
    Sound.CONSUMED: Recipe(_consumed, 3.2, 0.56),
    Sound.SWALLOWED: Recipe(_swallowed, 0.7, 0.20),
    Sound.POWER_UP: Recipe(_power_up, 0.75, 0.28),
    Sound.GLINT: Recipe(partial(chime, hertz=1980, decay=0.1), 0.7, 0.14),
    Sound.SPARE: Recipe(_spare, 1.5, 0.34),
    Sound.HOOP: Recipe(_hoop, 1.4, 0.36),
    Sound.EDGE: Recipe(_edge, 0.5, 0.42),
    Sound.MERGER: Recipe(_merger, 2.4, 0.6),
    Sound.MEDAL: Recipe(_medal, 2.0, 0.3),
    Sound.GATE: Recipe(partial(_fanfare, notes=(220, 330, 440, 880), gap=0.15, decay=0.6), 3.2, 0.55),
    Sound.VICTORY: Recipe(partial(_fanfare, notes=(220, 330, 440, 550, 880), gap=0.45, decay=1.1), 6.5, 0.55),
    Sound.GAME_OVER: Recipe(partial(_fanfare, notes=(660, 528, 440, 220), gap=0.4, decay=0.6), 4.0, 0.36),
    Sound.BELL_LOW: Recipe(partial(chime, hertz=660, decay=0.5), 3.2, 0.07),
    Sound.BELL_MIDDLE: Recipe(partial(chime, hertz=990, decay=0.5), 3.2, 0.055),
    Sound.BELL_HIGH: Recipe(partial(chime, hertz=1188, decay=0.5), 3.2, 0.045),
}
