"""The shipped sounds and music, decoded as the game decodes them, and measured."""

from functools import cache

import numpy as np
import pygame
import pytest

from artwork.music.band import BARS, BARS_A_SECTION, STEPS_A_BAR
from artwork.music.songs import SONGS
from artwork.sounds.synth import RATE
from game.files.paths import ASSETS

every_song = pytest.mark.parametrize("name", SONGS)


@cache
def samples(path):
    pygame.mixer.quit()
    pygame.mixer.init(RATE, -16, 1, allowedchanges=0)
    try:
        return pygame.sndarray.array(pygame.mixer.Sound(path)) / 32768
    finally:
        pygame.mixer.quit()


def music(name):
    return samples(ASSETS / "music" / f"{name}.ogg")


def decibels(wave):
    return 20 * np.log10(np.sqrt(np.mean(wave**2)))


@every_song
def test_music_is_even_and_leaves_room_for_the_effects(name):
    loop = music(name)
    assert abs(loop).max() < 0.4  # with an effect's 0.6, still short of clipping
    assert decibels(loop) == pytest.approx(-25, abs=0.5)
    assert abs(loop.mean()) < 0.001
    bars = [decibels(bar) for bar in np.array_split(loop, BARS)]
    assert max(bars) - min(bars) < 7


@every_song
def test_a_loop_is_whole_bars_and_over_a_minute(name):
    beats = BARS * 4
    assert len(music(name)) == round(beats * 60 / SONGS[name].tempo * RATE) > 60 * RATE


@every_song
def test_the_seam_is_no_rougher_than_the_music_around_it(name):
    around = np.roll(music(name), 200)[:400]
    jumps = abs(np.diff(around))
    assert jumps[199] <= np.delete(jumps, 199).max()
    assert jumps[199] < 0.01


@every_song
def test_every_bar_of_a_melody_is_full(name):
    for section in (SONGS[name].verse, SONGS[name].bridge):
        bars = section.melody.split("|")
        steps = [sum(int(note.partition(":")[2] or 1) for note in bar.split()) for bar in bars]
        assert steps == [STEPS_A_BAR] * BARS_A_SECTION
        assert len(section.chords.split()) == BARS_A_SECTION


def test_no_effect_clips_or_clicks():
    paths = sorted((ASSETS / "sounds").glob("*.wav"))
    assert len(paths) > 30
    for path in paths:
        sound = samples(path)
        assert 0.02 < abs(sound).max() <= 0.601, path.name
        assert abs(sound.mean()) < 0.005, path.name
        assert max(abs(sound[0]), abs(sound[-1])) < 0.01, path.name
