"""Each buffer, measured."""

import numpy as np
import pytest

from game.audio.mixer import SLICE
from game.audio.speaker import SAMPLE_RATE, Sound
from game.audio.studio import RECIPES, record
from game.audio.synth import Recipe, band, glide, noise
from tests.audio.meters import SMALL_SPEAKER, centroid, decibels, recording, samples_of, spectrum

LOOPS = [sound for sound in RECIPES if RECIPES[sound].loop]
EFFECTS = [sound for sound in RECIPES if not RECIPES[sound].loop]
SECOND = np.arange(SAMPLE_RATE) / SAMPLE_RATE


def each(sounds):
    return pytest.mark.parametrize("sound", sounds, ids=lambda sound: sound.name)


@each(RECIPES)
def test_a_buffer_has_its_stated_peak_and_no_offset(sound):
    samples = samples_of(sound)
    assert np.abs(samples).max() == pytest.approx(RECIPES[sound].peak, rel=1e-5)
    assert abs(samples.mean()) < 0.001


@each(RECIPES)
def test_the_mixer_is_told_every_peak_to_come(sound):
    samples, clip = recording(RECIPES[sound])
    to_come = [np.abs(samples[:, start:]).max() for start in range(0, samples.shape[1], SLICE)]
    assert clip.peaks_to_come == pytest.approx(to_come, rel=1e-5)


@each(RECIPES)
def test_a_phone_can_play_it_and_it_does_not_alias(sound):
    samples = samples_of(sound)
    assert decibels(samples, above=SMALL_SPEAKER) > decibels(samples) - 13
    assert decibels(samples, above=0.4 * SAMPLE_RATE) < decibels(samples) - 60


@each(RECIPES)
def test_it_survives_being_folded_to_mono(sound):
    samples = samples_of(sound)
    assert np.square(samples.mean(0)).mean() > 0.5 * np.square(samples).mean()


@each(LOOPS)
def test_a_loop_ends_where_it_began(sound):
    recipe, t = RECIPES[sound], SECOND[:SLICE]
    assert recipe.wave(t + recipe.seconds) == pytest.approx(recipe.wave(t), abs=1e-6)


@each(EFFECTS)
def test_an_effect_starts_and_ends_without_a_click(sound):
    samples = np.abs(samples_of(sound))
    assert samples[:, 0].max() == 0
    assert samples[:, -24:].max() < 0.001 * samples.max()


@each([Sound.ENGINE_FULL, Sound.SCORE_CLUSTER, Sound.BURN, Sound.SPARE])
def test_slices_join_into_the_wave_computed_whole(sound):
    recipe = RECIPES[sound]
    whole, sliced = np.broadcast_to(recipe.wave(SECOND), (2, SAMPLE_RATE)), samples_of(sound)[:, :SAMPLE_RATE]
    assert np.allclose(sliced / np.abs(sliced).max(), whole / np.abs(whole).max(), atol=1e-5)


def test_a_step_of_synthesis_computes_one_slice_at_most():
    asked = []
    steps = record(Recipe(lambda t: asked.append(len(t)) or t, seconds=1, peak=1))
    for done, _ in enumerate(steps, 1):
        assert sum(asked) <= done * SLICE
    assert sum(asked) == SAMPLE_RATE


def test_the_deaths_differ():
    def trend(sound):
        samples = samples_of(sound)
        return centroid(samples[:, 14_400:28_800]) / centroid(samples[:, :4_800])

    def seconds_to_half_energy(sound):
        energy = np.square(samples_of(sound)).sum(0).cumsum()
        return np.searchsorted(energy, energy[-1] / 2) / SAMPLE_RATE

    assert trend(Sound.CONSUMED) < 0.5
    assert trend(Sound.BURN) > 1.3
    assert seconds_to_half_energy(Sound.IMPACT) < 0.1 < seconds_to_half_energy(Sound.BURN)


def test_a_near_miss_passes_from_right_to_left():
    left, right = np.square(samples_of(Sound.NEAR_MISS))
    assert right[:1000].sum() > 2 * left[:1000].sum()
    assert left[4000:].sum() > 2 * right[4000:].sum()


def test_a_band_of_noise_lies_where_it_is_asked_to():
    hertz, power = spectrum(band(SECOND, 2000, 400)[None])
    assert power[abs(hertz - 2000) <= 200].sum() > 0.85 * power.sum()
    assert power.max() < 0.05 * power.sum()


def test_wide_noise_is_unrelated_in_the_two_ears():
    assert abs(np.corrcoef(noise(SECOND, 4000, 1, wide=True))[0, 1]) < 0.05


def test_a_glide_runs_from_one_pitch_to_the_other():
    pitch = np.diff(glide(SECOND, 900, 100, 0.1)) * SAMPLE_RATE
    assert pitch[[0, 2400, -1]] == pytest.approx([900, 100 + 800 / np.e, 100], abs=0.5)
