"""A small synthesiser. Times are in seconds and pitches are MIDI note numbers."""

from collections.abc import Sequence

import numpy as np

from sprites.bake.fields import Field, bell, smoothstep

RATE = 44100

# A timbre lists partials as (frequency ratio, level). Higher partials decay sooner.
Timbre = Sequence[tuple[float, float]]
GLASS: Timbre = ((1, 1), (2, 0.28), (3, 0.08), (4.2, 0.04))
WOOD: Timbre = ((1, 1), (2.76, 0.25), (5.4, 0.06))
WARM: Timbre = ((1, 1), (2, 0.55), (3, 0.3), (4, 0.14), (5, 0.06))
METAL: Timbre = ((1, 1), (1.51, 0.6), (2.32, 0.4), (3.17, 0.25), (4.6, 0.1))


def sample_times(seconds: float) -> Field:
    return np.arange(round(seconds * RATE)) / RATE


def hertz(pitch: float) -> float:
    return 440 * 2 ** ((pitch - 69) / 12)


def envelope(seconds: float, attack: float) -> Field:
    """Return an envelope that rises during `attack` and falls to silence by the end."""
    t = sample_times(seconds)
    return smoothstep(0, attack, t) * smoothstep(seconds, attack, t)


def note(
    pitch: float, seconds: float, timbre: Timbre = GLASS, bend: float = 0, attack: float = 0.004
) -> Field:
    """Return a struck note that slides by `bend` semitones as it fades."""
    progress = sample_times(seconds) / seconds
    frequency = hertz(pitch) * 2 ** (bend * (1 - (1 - progress) ** 3) / 12)
    phase = 2 * np.pi * np.cumsum(frequency) / RATE
    partials = [
        level * np.sin(ratio * phase) * np.exp(-progress * (2 + 1.5 * ratio))
        for ratio, level in timbre
    ]
    wave: Field = np.sum(partials, 0)
    return wave * envelope(seconds, attack)


def pad(pitches: Sequence[float], seconds: float, attack: float) -> Field:
    """Return a sustained chord. Detuned copies of each voice give it a chorus effect."""
    t = sample_times(seconds)
    wave = np.zeros_like(t)
    for pitch in pitches:
        for detune, weight in (-0.05, 0.5), (0, 1), (0.06, 0.5):
            phase = 2 * np.pi * hertz(pitch + detune) * t + pitch * detune * 9
            for ratio, level in WARM:
                wave += weight * level / ratio * np.sin(ratio * phase)
    wave *= envelope(seconds, attack) / (2 * len(pitches))
    return wave


def _band_noise(count: int, centre: float, rng: np.random.Generator, octaves: float = 0.9) -> Field:
    frequencies = np.fft.rfftfreq(count, 1 / RATE) + 1
    band = bell(np.log2(frequencies / centre), octaves)
    wave: Field = np.fft.irfft(np.fft.rfft(rng.normal(size=count)) * band, count)
    wave /= wave.std()
    return wave


def whoosh(start: float, end: float, seconds: float, attack: float) -> Field:
    """Return a band of noise that sweeps from `start` to `end` hertz."""
    rng = np.random.default_rng(round(start + end))
    progress = sample_times(seconds) / seconds
    wave = np.zeros_like(progress)
    for step in np.linspace(0, 1, 6):
        centre = start * (end / start) ** step
        wave += _band_noise(len(wave), centre, rng) * bell(progress - step, 0.18)
    wave *= 0.3 * envelope(seconds, attack) ** 2
    return wave


def mix(*parts: tuple[float, Field]) -> Field:
    """Mix (start time, wave) pairs into one wave."""
    starts = [(round(time * RATE), wave) for time, wave in parts]
    total = np.zeros(max(start + len(wave) for start, wave in starts))
    for start, wave in starts:
        total[start : start + len(wave)] += wave
    return total


def arpeggio(pitches: Sequence[float], gap: float, seconds: float, timbre: Timbre = GLASS) -> Field:
    return mix(*((k * gap, note(pitch, seconds, timbre)) for k, pitch in enumerate(pitches)))


def reverb(wave: Field, seconds: float, wet: float, *, loop: bool = False) -> Field:
    """Add stereo reverb to a mono wave. With `loop`, the tail wraps around to the start."""
    t = sample_times(seconds)
    count = len(wave) if loop else len(wave) + len(t)
    rng = np.random.default_rng(0)
    spectrum = np.fft.rfft(wave, count)
    sides = []
    for _ in range(2):
        room = _band_noise(len(t), 900, rng, 3) * np.exp(-5 * t / seconds) * envelope(seconds, 0.02)
        response = np.fft.rfft(room / np.linalg.norm(room), count)
        sides.append(np.fft.irfft(spectrum * (1 + wet * 0.4 * response), count))
    return np.stack(sides, -1)


def normalise(wave: Field, decibels: float) -> Field:
    """Scale a stereo wave so that its loudest tenth of a second has this level."""
    window = RATE // 10
    energy = np.pad((wave**2).mean(-1), window).cumsum()
    loudest = np.sqrt((energy[window:] - energy[:-window]).max() / window)
    scaled: Field = wave * 10 ** (decibels / 20) / loudest
    return scaled


def master(wave: Field, room: float, wet: float, decibels: float) -> Field:
    """Finish a sound effect: add `room` seconds of reverb and set its level."""
    # Start with a short silence, or the codec smears the attack onto the first sample.
    return normalise(reverb(mix((0.008, wave)), room, wet), decibels)
