"""Maps as people give them, turned into the rows of bytes that a Grid is made of."""

from collections.abc import Hashable, Iterable, Sequence
from typing import Any

from game.collision.layers import Layer

_USUALLY_EMPTY = (0, -1, ".", " ", "", None)


def byte_rows(cells: Any) -> list[bytes]:
    """From rows of Layer bits: bytes, lists, or a 2-D numpy array."""
    if hasattr(cells, "__array__"):
        array = cells.__array__()
        is_bytes = array.dtype == "uint8" and array.ndim == 2
        cells = [row.tobytes() for row in array] if is_bytes else array.tolist()
    try:
        rows = [row if isinstance(row, bytes) else _as_bytes(list(row)) for row in cells]
    except TypeError:
        rows = []
    if not rows or not rows[0] or len(set(map(len, rows))) > 1:
        raise ValueError("cells must be a 2-D array with some cells, in rows of one length")
    return rows


def _as_bytes(row: list[Any]) -> bytes:
    if not all(0 <= bits <= 255 and bits % 1 == 0 for bits in row):
        raise ValueError(
            "cells must hold Layer bits: whole numbers from 0 to 255;"
            " for your own tile ids, use Space.from_tiles"
        )
    return bytes(map(int, row))


def solid_cells(
    grid: Iterable[Sequence[Hashable]], solid: Iterable[Hashable] | None
) -> list[bytes]:
    """From another game's tile map: steel where the tile is in `solid`."""
    rows = grid.split() if isinstance(grid, str) else list(grid)
    for number, row in enumerate(rows):
        if len(row) != len(rows[0]):
            raise ValueError(f"row {number} has {len(row)} tiles, but row 0 has {len(rows[0])}")
    # By name too, so that the id 1 matches the "1" in a row of text or a CSV file.
    ids = set(_USUALLY_EMPTY if solid is None else solid)
    names = {str(tile) for tile in ids}
    named, other = (0, Layer.STEEL) if solid is None else (Layer.STEEL, 0)
    return [
        bytes(named if tile in ids or str(tile) in names else other for tile in row) for row in rows
    ]
