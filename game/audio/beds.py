"""The loops: engine, drone and score. Every frequency here fits its loop a whole number of times.

Pitches stand on A, 110 Hz, in bare fifths, as do those of the effects. Only the cluster rubs against them.
"""

from game.audio.speaker import CHIRP_HERTZ, Sound
from game.audio.synth import Recipe, band, noise, reed, sine, total
from game.sim.units import Floats


def _engine(seconds: int, peak: float, whine: int, bands: list[tuple[int, int, float]]) -> Recipe:
    """Exhaust, as (centre, width, strength) bands of noise, round a turbine's note."""

    def wave(t: Floats) -> Floats:
        exhaust = total(
            strength * band(t, centre, width, period=seconds) for centre, width, strength in bands
        )
        return exhaust + 0.14 * reed(whine * t + 0.3 * noise(t, 7, whine, period=seconds), 1.2)

    return Recipe(wave, seconds, peak, loop=True)


def _drone(peak: float, hertz: float, brightness: float, throb: float) -> Recipe:
    """An organ pedal that beats `throb` times a second."""

    def wave(t: Floats) -> Floats:
        pipe = reed(hertz * t, brightness * (1 + 0.12 * sine(t / 2))) + 0.7 * sine(hertz * t)
        return pipe * (1 + 0.3 * sine(throb * t))

    return Recipe(wave, 2, peak, loop=True)


def _choir(seconds: int, peak: float, voices: dict[int, float]) -> Recipe:
    """Wordless voices, as hertz: strength. Each wavers by itself, and differently in each ear."""

    def voice(t: Floats, hertz: int) -> Floats:
        breath = 0.55 + noise(t, 1 + hertz // 400, hertz, period=seconds, wide=True) * 0.45
        return breath * reed(hertz * t + 0.25 * noise(t, 3, hertz + 1, period=seconds), 0.5)

    def wave(t: Floats) -> Floats:
        return total(strength * voice(t, hertz) for hertz, strength in voices.items())

    return Recipe(wave, seconds, peak, loop=True)


def _rush(t: Floats) -> Floats:
    """Wind round a sung fifth, so that a bend is heard as a change of note."""
    wind = band(t, 660, 520, period=2, wide=True) + 0.4 * band(t, 1500, 900, period=2, wide=True)
    return wind + 0.45 * reed(440 * t, 0.6) + 0.25 * sine(660 * t)


BEDS = {
    Sound.ENGINE_IDLE: _engine(3, 0.20, 220, [(130, 110, 1.0), (310, 240, 0.8), (560, 380, 0.45)]),
    Sound.ENGINE_FULL: _engine(4, 0.30, 440, [(170, 160, 1.0), (520, 520, 0.9), (1150, 1100, 0.5)]),
    Sound.DRONE_FAR: _drone(0.13, 165, 3.0, throb=1),
    Sound.DRONE_NEAR: _drone(0.22, 110, 3.3, throb=2.5),
    Sound.DRONE_DEEP: _drone(0.36, 55, 7.2, throb=6),
    Sound.RUSH: Recipe(_rush, 2, 0.3, loop=True),
    Sound.CHIRP: Recipe(lambda t: sine(CHIRP_HERTZ * t), 0.5, 0.2, loop=True),
    # The lengths share no factor, so the three line up only every 140 s.
    Sound.SCORE_FIFTHS: _choir(7, 0.20, {110: 0.9, 165: 0.6, 440: 0.8, 660: 0.5}),
    Sound.SCORE_HAZE: _choir(5, 0.13, {330: 0.9, 495: 0.8, 742: 0.5, 880: 0.3}),
    Sound.SCORE_CLUSTER: _choir(4, 0.08, {587: 1.0, 619: 0.8, 704: 0.7, 990: 0.4}),
}
