"""From a rectangle of glyphs to terrain in cells and markers: units, and the classic places."""

import re
from collections.abc import Callable, Sequence

from game.files.findings import Finding, Unreadable
from game.files.level.draft import MARKERS, SOLID, Marker
from game.files.level.lines import SIZE_FIX
from game.sim.level import MOST_TILES

CLASSIC_CELLS = 26
CLASSIC_PLACES = tuple(
    Marker(2 * y, 2 * x, glyph)
    for x, y, glyph in (
        (0, 0, "E"),
        (6, 0, "E"),
        (12, 0, "E"),
        (4, 12, "1"),
        (6, 12, "B"),
        (8, 12, "2"),
    )
)

_MARKER = re.compile(f"[{''.join(MARKERS)}]")
_CLEAR_MARKERS = str.maketrans(dict.fromkeys(MARKERS, "."))

# Makes a finding about a cell, at the place in the file that the cell came from.
Locate = Callable[[Finding], Finding]


def check_map_size(columns: int, rows: int, per_glyph: int, line: int = 1) -> None:
    """`per_glyph` is how many cells a glyph covers each way: 2 in tiles, 1 in cells."""
    if max(columns, rows) * per_glyph > 2 * MOST_TILES:
        size = f"{columns * per_glyph / 2:g}×{rows * per_glyph / 2:g}"
        raise Unreadable(f"the map is {size} tiles, which is over the limit", SIZE_FIX, line)


def in_cells(rows: Sequence[str], per_glyph: int) -> list[str]:
    if per_glyph == 1:
        return list(rows)
    doubled = ("".join(map(str.__add__, row, row)) for row in rows)
    return [row for row in doubled for _ in range(2)]


def has_markers(rows: Sequence[str]) -> bool:
    return any(_MARKER.search(row) for row in rows)


def lift_markers(rows: Sequence[str]) -> tuple[list[str], list[Marker]]:
    """Take the markers off a map in cells, and leave ground in their place."""
    return [row.translate(_CLEAR_MARKERS) for row in rows], find_markers(rows, "".join(MARKERS))


def find_markers(rows: Sequence[str], glyphs: str) -> list[Marker]:
    """A marker fills its four cells, or just the first."""
    markers, claimed = [], set()
    for row, text in enumerate(rows):
        for found in re.finditer(f"[{glyphs}]", text):
            marker = Marker(row, found.start(), found[0])
            if marker[:2] not in claimed:
                markers.append(marker)
                square = [line[marker.column : marker.column + 2] for line in rows[row : row + 2]]
                if square == [marker.glyph * 2] * 2:
                    claimed.update(marker.cells)
    return markers


def give_classic_places(rows: list[str]) -> tuple[list[Marker], list[Finding]]:
    """For a 13×13 map with no markers, as other Battle City games write them."""
    if (len(rows), len(rows[0])) != (CLASSIC_CELLS, CLASSIC_CELLS):
        return [], []
    cleared = []
    for marker in CLASSIC_PLACES:
        solid = [(row, column) for row, column in marker.cells if rows[row][column] in SOLID]
        for row, column in solid:
            rows[row] = rows[row][:column] + "." + rows[row][column + 1 :]
        if solid:
            message = f"terrain was cleared from the classic place of the {MARKERS[marker.glyph]}"
            cleared.append(Finding(message, "leave that tile empty", warning=True, cell=solid[0]))
    return list(CLASSIC_PLACES), cleared
