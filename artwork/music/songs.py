"""The songs, as notation. A bar has eight steps, and `|` ends it.

Each song has a verse and a bridge of eight bars, with one chord to a bar. A melody is written as
for `synth.tune`. A pattern has a digit for each step, which picks a note of the chord, counting
up from its root; `-` holds the last note and `.` is a rest. Drums have sixteen steps to a bar.
"""

from typing import NamedTuple

from artwork.sounds.synth import BRASS, FLUTE, HOLLOW, Timbre

BELL: Timbre = (1, 0.05, 0, 0.18)
REED: Timbre = (1, 0.4, 0.3, 0.08, 0.1)


class Section(NamedTuple):
    chords: str
    melody: str


class Song(NamedTuple):
    tempo: int  # beats a minute; a beat is two steps
    voice: Timbre
    decay: float  # of the melody's notes: 1 is blown, 4 is plucked
    bass: str
    arpeggio: str
    drums: str  # x bass drum, s snare, h hi-hat, t tom, c clank
    verse: Section
    bridge: Section


SONGS = {
    "title": Song(
        100, BRASS, 1.2, "0--20-2-", "02324232", "x...h...s..hx.h.",
        Section(
            "D Bm G A D Bm Em A",
            "D5:3 A4 D5 E5 F#5:2 | F#5:3 E5 D5:2 B4:2 | G4:2 B4 D5 G5:2 F#5:2 | E5:6 -:2 |"
            "D5:3 A4 D5 E5 F#5:2 | B5:3 A5 F#5:2 D5:2 | E5:2 F#5 G5 B4:2 D5:2 | C#5:4 A4:3 -",
        ),
        Section(
            "G A F#m Bm G D Em A",
            "B4:4 D5:2 G5:2 | E5:4 C#5:2 A4:2 | A4:2 C#5:2 F#5:3 E5 | D5:6 -:2 |"
            "B4:2 D5:2 G5:3 A5 | F#5:4 D5:2 A4:2 | G4:2 B4:2 E5:3 D5 | E5:6 -:2",
        ),
    ),
    "field": Song(
        120, HOLLOW, 1.6, "0.020.2.", "0.23.242", "x.h.s.h.x.x.s.hs",
        Section(
            "Dm Dm C C Bb F C C",
            "D4:2 F4 A4:2 G4 F4 G4 | A4:3 D5 A4:3 - | G4:2 E4 G4:2 A4 C5:2 | G4:6 -:2 |"
            "F4:2 Bb4 D5:2 C5 Bb4:2 | A4:3 C5 F4:3 - | E4:2 G4 C5:2 A4 G4 F4 | E4:5 -:3",
        ),
        Section(
            "F C Gm Dm Bb F Gm Am",
            "C5:3 A4 C5:2 F5:2 | E5:3 D5 C5:3 - | D5:3 Bb4 G4:2 Bb4:2 | A4:6 -:2 |"
            "D5:3 Bb4 D5:2 F5:2 | F5:3 E5 C5:2 A4:2 | Bb4:2 A4 G4:2 Bb4 D5:2 | E5:3 C5 A4:2 -:2",
        ),
    ),
    "desert": Song(
        96, REED, 3, "0--0--2-", "0.2.32.2", "x..t..t.x.h.t.hh",
        Section(
            "D D Eb D Gm Gm Cm D",
            "D4 Eb4 F#4 G4 A4:4 | Bb4 A4 G4 F#4 A4:3 - | G4:2 Bb4:2 G4 F#4 Eb4:2 | D4:6 -:2 |"
            "G4 A4 Bb4 C5 D5:4 | Eb5 D5 C5 Bb4 D5:3 - | C5:2 G4:2 Eb4:2 G4:2 | F#4 Eb4 D4:4 -:2",
        ),
        Section(
            "Gm Cm Gm D Eb Cm Eb D",
            "D5:3 Bb4 G4:4 | Eb5:3 D5 C5:4 | Bb4 C5 D5:2 Bb4 A4 G4:2 | A4:6 -:2 |"
            "Bb4:3 C5 Bb4:2 G4:2 | G4:3 A4 C5:2 Eb5:2 | Eb5 D5 Bb4:2 G4:2 Eb4:2 | D4:6 -:2",
        ),
    ),
    "snow": Song(
        84, BELL, 3.5, "0-----2-", "02345432", "x...h.h.....h.h.",
        Section(
            "G D Em Bm C G Am D",
            "B5:3 A5 G5:2 D5:2 | F#5:4 A5:4 | G5:3 F#5 E5:2 B4:2 | D5:6 -:2 |"
            "E5:2 G5:2 C6:3 B5 | B5:2 G5:2 D5:4 | C5:2 E5:2 A5:3 G5 | F#5:6 -:2",
        ),
        Section(
            "Em C G D Em C Am D",
            "E5:4 B5:4 | G5:4 E5:3 - | D5:2 G5:2 B5:2 G5:2 | A5:6 -:2 |"
            "B5:4 G5:2 E5:2 | E5:4 G5:3 - | A5:2 E5:2 C5:2 E5:2 | D5:6 -:2",
        ),
    ),
    "factory": Song(
        112, BRASS, 3, "00.30.23", ".3.2.3.4", "x.h.c.hxx.h.c.hh",
        Section(
            "Am Am G G F F Em Em",
            "A4 - A4 C5 - A4 E5:2 | D5 C5 A4:2 -:4 | G4 - G4 B4 - G4 D5:2 | C5 B4 G4:2 -:4 |"
            "F4 - F4 A4 - F4 C5:2 | E5 C5 A4:2 - A4 C5:2 | B4:2 - G4 E4:2 G4:2 | B4:4 -:4",
        ),
        Section(
            "Dm Dm Am Am F G Em Em",
            "D5:3 F5:3 E5:2 | D5:2 A4:4 -:2 | C5:3 E5:3 D5:2 | C5:2 A4:4 -:2 |"
            "A4:3 C5:3 F5:2 | D5:3 B4:3 G4:2 | E5:3 D5:3 B4:2 | G4:2 E4:4 -:2",
        ),
    ),
    "night": Song(
        76, FLUTE, 1.2, "0--0----", "0.4.2.5.", "x..x........h...",
        Section(
            "Bm Bm G G Em Em F#m F#m",
            "F#4:4 B4:3 C#5 | D5:5 -:3 | D5:3 C#5 B4:2 G4:2 | B4:5 -:3 |"
            "G4:4 B4:2 E5:2 | D5:2 B4:4 -:2 | C#5:4 A4:3 G4 | F#4:5 -:3",
        ),
        Section(
            "G D Em Bm G D Em F#m",
            "-:2 B4:2 D5:2 G5:2 | F#5:6 -:2 | -:2 G4:2 B4:2 E5:2 | D5:6 -:2 |"
            "-:2 D5:2 B4:2 G4:2 | A4:4 F#4:4 | G4:3 A4 B4:4 | C#5:5 -:3",
        ),
    ),
    "boss": Song(
        144, BRASS, 1.5, "00300302", "32023242", "x.hxs.h.x.hxs.ts",
        Section(
            "Dm Dm Bb A Dm Dm Gm A",
            "D4:3 D4 A4:3 G4 | F4 G4 A4:2 D5:3 - | D5:3 C5 Bb4:2 F4:2 | A4:3 E4 A4:3 - |"
            "D5:3 D5 F5:3 E5 | D5 E5 F5:2 A4:3 - | Bb4:3 D5 G5:2 F5:2 | E5:4 C#5:3 -",
        ),
        Section(
            "Gm Dm Eb Bb Gm Dm Eb A",
            "G4:4 Bb4:2 D5:2 | F5:4 D5:3 - | Eb5:4 Bb4:2 G4:2 | F4:6 -:2 |"
            "G4 A4 Bb4:2 D5:2 G5:2 | F5:3 E5 D5:3 - | Eb5:3 D5 Eb5:2 G5:2 | E5:2 C#5:2 A4:3 -",
        ),
    ),
}  # fmt: skip
