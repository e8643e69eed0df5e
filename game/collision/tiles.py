"""Another game's tile map, turned into cells that are either solid or empty."""

from collections.abc import Hashable, Iterable, Sequence

from game.collision.layers import Layer


def solid_cells(grid: Iterable[Sequence[Hashable]], solid: Iterable[Hashable]) -> list[list[int]]:
    rows = grid.split() if isinstance(grid, str) else list(grid)
    for number, row in enumerate(rows):
        if len(row) != len(rows[0]):
            raise ValueError(f"row {number} has {len(row)} tiles, but row 0 has {len(rows[0])}")
    # By name too, so that the id 1 matches the "1" in a row of text or a CSV file.
    ids = set(solid)
    names = {str(tile) for tile in ids}
    steel = int(Layer.STEEL)
    return [[steel if tile in ids or str(tile) in names else 0 for tile in row] for row in rows]
