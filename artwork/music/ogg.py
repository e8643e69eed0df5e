"""Writes the loops as Ogg Vorbis, which is small and keeps their exact length."""

from pathlib import Path

import soundfile  # type: ignore[import-not-found, import-untyped, unused-ignore]

from artwork.music.band import play
from artwork.music.songs import SONGS
from artwork.sounds.synth import RATE


def write(folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    for name, song in SONGS.items():
        loop = play(song)
        with soundfile.SoundFile(
            folder / f"{name}.ogg", "w", RATE, 1, compression_level=0.8
        ) as file:
            # A second at a time: libsndfile overflows its stack on one long write.
            for start in range(0, len(loop), RATE):
                file.write(loop[start : start + RATE])
