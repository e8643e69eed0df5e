"""Plays a song as one loop. What rings on past the end is wrapped round to the start."""

import re

import numpy as np

from artwork.music.songs import Section, Song
from artwork.sounds.battle import clang
from artwork.sounds.synth import (
    FLUTE,
    HOLLOW,
    RATE,
    SINE,
    Timbre,
    Wave,
    delayed,
    echo,
    mix,
    noise,
    pitch_of,
    struck,
    tone,
    tune,
)

STEPS_A_BAR, BARS_A_SECTION = 8, 8
# Instruments come and go, so that a few minutes of it do not tire the ear.
FORM = (
    ("verse", ("bass", "drums", "arpeggio")),
    ("verse", ("bass", "drums", "pad", "melody")),
    ("bridge", ("bass", "drums", "pad", "arpeggio", "melody")),
    ("bridge", ("bass", "pad", "arpeggio")),
    ("verse", ("bass", "drums", "pad", "arpeggio", "melody")),
)
BARS = len(FORM) * BARS_A_SECTION
# Well under the shots and explosions, which must be heard over it.
DECIBELS, PEAK = -24.7, 0.38


def play(song: Song) -> Wave:
    step = 30 / song.tempo
    section_seconds = step * STEPS_A_BAR * BARS_A_SECTION
    parts = {"verse": _parts(song, song.verse, step), "bridge": _parts(song, song.bridge, step)}
    sections = [mix(*(parts[name][player] for player in players)) for name, players in FORM]
    whole = mix(*(delayed(n * section_seconds, wave) for n, wave in enumerate(sections)))

    length = round(len(FORM) * section_seconds * RATE)
    loop = mix(whole[:length], whole[length:], np.zeros(length))
    loop -= loop.mean()
    # Vorbis codes a file's two ends apart, so they join exactly only if both are at rest.
    # The first beat hides a dip this short.
    rise = np.linspace(0, 1, RATE // 250)
    loop[: len(rise)] *= rise
    loop[-len(rise) :] *= rise[::-1]
    loop *= 10 ** (DECIBELS / 20) / loop.std()
    return np.asarray(PEAK * np.tanh(loop / PEAK))  # a soft limiter


def _parts(song: Song, section: Section, step: float) -> dict[str, Wave]:
    chords = section.chords.split()
    melody = tune(section.melody.replace("|", " "), step, song.voice, song.decay)
    bars = {
        "bass": [0.5 * _pattern(song.bass, chord, 2, step, FLUTE, 1.8) for chord in chords],
        "arpeggio": [
            0.2 * echo(_pattern(song.arpeggio, chord, 3, step, HOLLOW, 3), 1.5 * step, 0.35)
            for chord in chords
        ],
        "pad": [0.1 * _pad(chord, step * STEPS_A_BAR) for chord in chords],
        "drums": [0.5 * _drums(song.drums, step / 2)] * len(chords),
    }
    return {"melody": 0.5 * echo(melody, 3 * step, 0.22)} | {
        player: mix(*(delayed(n * step * STEPS_A_BAR, bar) for n, bar in enumerate(waves)))
        for player, waves in bars.items()
    }


def _chord_note(chord: str, octave: int, index: int) -> float:
    """0 is the root, 1 the third, 2 the fifth, 3 the root an octave up, and so on."""
    triad = (0, 3 if chord.endswith("m") else 4, 7)
    semitones = triad[index % 3] + 12 * (index // 3)
    return float(pitch_of(f"{chord.removesuffix('m')}{octave}") * 2 ** (semitones / 12))


def _pattern(
    pattern: str, chord: str, octave: int, step: float, timbre: Timbre, decay: float
) -> Wave:
    notes = []
    for note in re.finditer(r"(\d)-*", pattern):
        wave = tone(step * len(note[0]), _chord_note(chord, octave, int(note[1])), timbre=timbre)
        notes.append(delayed(step * note.start(), struck(wave, decay, attack=0.008)))
    return mix(*notes)


def _pad(chord: str, seconds: float) -> Wave:
    """The chord, held. Two voices a shade out of tune shimmer like strings."""
    pitches = [_chord_note(chord, 3, index) for index in (1, 2, 3)]
    voices = [
        tone(seconds * 1.15, p * tuning, timbre=SINE) for p in pitches for tuning in (1, 1.004)
    ]
    return struck(mix(*voices), 0.4, attack=seconds / 4)


def _drums(pattern: str, step: float) -> Wave:
    kit = {
        "x": struck(tone(0.14, 130, 48), attack=0.006),
        "s": 0.4 * struck(noise(0.11, 600, 3000)),
        "h": 0.14 * struck(noise(0.04, 3500, 7000)),
        "t": 0.55 * struck(tone(0.13, 260, 170)),
        "c": 0.3 * clang(0.16, 660),
    }
    return mix(*(delayed(n * step, kit[beat]) for n, beat in enumerate(pattern) if beat in kit))
