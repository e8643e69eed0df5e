"""Oscillators, noise and envelopes. Times are in seconds and pitches in hertz."""

import numpy as np
from numpy.typing import NDArray

RATE = 22050

Wave = NDArray[np.float64]
Timbre = tuple[float, ...]

# Strengths of the harmonics. Stopping at a few gives a chip sound without its fizz.
SINE: Timbre = (1,)
FLUTE: Timbre = (1, 0.12, 0.14, 0, 0.04)
HOLLOW: Timbre = (1, 0, 0.3, 0, 0.14, 0, 0.06)
BRASS: Timbre = (1, 0.55, 0.33, 0.2, 0.11, 0.06)


def clock(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def tone(seconds: float, start: float, end: float | None = None, timbre: Timbre = SINE) -> Wave:
    """A steady pitch, or a glide from `start` to `end`."""
    pitch = start * ((end or start) / start) ** (clock(seconds) / seconds)
    phase = 2 * np.pi * np.cumsum(pitch) / RATE
    wave = np.zeros_like(phase)
    for number, strength in enumerate(timbre, 1):
        # High harmonics fade out before they can alias or sting.
        wave += strength * np.sin(number * phase) * np.clip((7000 - number * pitch) / 3000, 0, 1)
    return wave


def noise(seconds: float, low: float, high: float) -> Wave:
    """A band of noise. It is filtered as one period, so it also loops without a seam."""
    count = len(clock(seconds))
    white = np.random.default_rng([count, int(low), int(high)]).standard_normal(count)
    pitch = np.fft.rfftfreq(count, 1 / RATE)
    gain = pitch**2 / (pitch**2 + low**2) / (1 + (pitch / high) ** 4)
    wave = np.fft.irfft(np.fft.rfft(white) * gain, count)
    return np.asarray(0.5 * wave / wave.std())


def struck(wave: Wave, decay: float = 4, attack: float = 0.003) -> Wave:
    """Rise quickly, then die away to exactly nothing."""
    progress = np.linspace(0, 1, len(wave))
    rise = np.minimum(1, np.arange(len(wave)) / (attack * RATE))
    return np.asarray(wave * rise * np.exp(-decay * progress) * (1 - progress**6))


def delayed(seconds: float, wave: Wave) -> Wave:
    return np.pad(wave, (round(seconds * RATE), 0))


def mix(*waves: Wave) -> Wave:
    total = np.zeros(max(len(wave) for wave in waves))
    for wave in waves:
        total[: len(wave)] += wave
    return total


def echo(wave: Wave, seconds: float, strength: float = 0.25) -> Wave:
    return mix(wave, strength * delayed(seconds, wave), strength**2 * delayed(2 * seconds, wave))


def tune(score: str, step: float, timbre: Timbre, decay: float = 1.5) -> Wave:
    """Play notes such as `F#4`, one step each; `F#4:3` lasts three steps and `-` is a rest."""
    notes = []
    time = 0.0
    for word in score.split():
        name, _, steps = word.partition(":")
        length = step * int(steps or 1)
        if name != "-":
            note = tone(length + 0.02, pitch_of(name), timbre=timbre)
            notes.append(delayed(time, struck(note, decay, attack=0.005)))
        time += length
    return mix(*notes)


def pitch_of(name: str) -> float:
    semitone = "C D EF G A B".index(name[0]) + name.count("#") - name.count("b")
    return float(440 * 2 ** (int(name[-1]) - 4 + (semitone - 9) / 12))
