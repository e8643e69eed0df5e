"""A level as it is drawn, which may not be playable yet. Every reader and writer shares it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from game.geometry import Vec2
from game.sim.level import CELL, DEFAULT_AT_ONCE, DEFAULT_WAVE, Level

MARKERS = {"1": "player 1", "2": "player 2", "E": "enemy spawn", "B": "base"}
SOLID = "#@~"

Wave = tuple[tuple[str, int], ...]


class Marker(NamedTuple):
    """It covers four cells, and this is the top-left one. They sort in reading order."""

    row: int
    column: int
    glyph: str

    @property
    def centre(self) -> Vec2:
        return Vec2((self.column + 1) * CELL, (self.row + 1) * CELL)

    @property
    def cells(self) -> list[tuple[int, int]]:
        return [(self.row + down, self.column + across) for down in (0, 1) for across in (0, 1)]


class Comment(NamedTuple):
    text: str  # what follows the //
    anchor: str | int  # the header, or the row of cells, that it goes with
    inline: bool = False  # at the end of that line, not above it


@dataclass(frozen=True)
class Draft:
    rows: tuple[str, ...]  # the terrain, one glyph a cell
    markers: tuple[Marker, ...] = ()  # in reading order
    name: str = ""
    wave: Wave | None = None  # None: not stated
    at_once: int = DEFAULT_AT_ONCE
    pickups: tuple[str, ...] = ()
    briefing: str = ""
    comments: tuple[Comment, ...] = ()

    def marked(self, glyphs: str) -> list[Marker]:
        return [marker for glyph in glyphs for marker in self.markers if marker.glyph == glyph]

    def level(self) -> Level:
        spawns = tuple(marker.centre for marker in self.marked("E"))
        return Level(
            rows=self.rows,
            players=tuple(marker.centre for marker in self.marked("12")),
            spawns=spawns,
            base=next((marker.centre for marker in self.marked("B")), None),
            name=self.name,
            wave=self.wave if self.wave is not None else DEFAULT_WAVE if spawns else (),
            at_once=self.at_once,
            pickups=self.pickups,
            briefing=self.briefing,
        )
