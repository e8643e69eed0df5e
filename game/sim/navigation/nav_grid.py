"""The map as a driver plans on it: a node wherever four cells meet, with a cost to enter."""

from collections import deque
from collections.abc import Iterable, Iterator
from itertools import pairwise, product
from math import ceil, floor

from game.collision import Layer, Space
from game.geometry import Vec2
from game.geometry.vectors import Point
from game.sim.command import DIRECTIONS
from game.sim.level import CELL

CLOSED = 0
OPEN = 4  # half a tile of driving; a turn costs 1
BRICK = 16  # a shot and a reload take about as long as three more nodes
BASE_WALL = 120  # so high that no route digs through the walls of the base as a short cut

# A node's cost, by the Layer bits of its four cells together.
_HARD, _BRICK = int(Layer.STEEL | Layer.WATER), int(Layer.BRICK)
_COST_OF_BITS = bytes(CLOSED if n & _HARD else BRICK if n & _BRICK else OPEN for n in range(256))


class NavGrid:
    __slots__ = ("_base", "_space", "costs", "neighbours", "rows", "stride")

    def __init__(self, space: Space, base: Vec2 | None) -> None:
        self._space, self._base = space, base
        cells = space.cell_rows()
        self.rows, self.stride = len(cells) + 1, len(cells[0]) + 1
        self.neighbours = [(way, int(way.x + way.y * self.stride)) for way in DIRECTIONS]
        self.costs = bytearray(self.rows * self.stride)
        for row, (above, below) in enumerate(pairwise(cells), 1):
            # Whole rows are OR-ed at once, as big numbers. A shift by 8 bits is one cell along.
            bits = int.from_bytes(above) | int.from_bytes(below)
            under = (bits | bits >> 8).to_bytes(len(above))[1:]
            first = row * self.stride + 1
            self.costs[first : first + len(under)] = under.translate(_COST_OF_BITS)
        if base is not None:
            row, column = divmod(self.node_at(base), self.stride)
            self._set_costs(range(row - 4, row + 5), range(column - 4, column + 5))

    def refresh(self, row: int, column: int) -> None:
        """That cell has changed, and so have the nodes at its corners."""
        self._set_costs((row, row + 1), (column, column + 1))

    def node_at(self, point: Point) -> int:
        row, column = round(point[1] / CELL), round(point[0] / CELL)
        if not (0 < row < self.rows - 1 and 0 < column < self.stride - 1):
            row, column = min(max(row, 1), self.rows - 2), min(max(column, 1), self.stride - 2)
        return row * self.stride + column

    def place(self, node: int) -> Vec2:
        row, column = divmod(node, self.stride)
        return Vec2(column * CELL, row * CELL)

    def nodes_under(self, centre: Point) -> list[int]:
        """The nodes at which a tank would overlap one with that centre."""
        x, y = centre[0] / CELL, centre[1] / CELL
        columns = range(floor(x) - 1, ceil(x) + 2)
        return [r * self.stride + c for r in range(floor(y) - 1, ceil(y) + 2) for c in columns]

    def flood(self, *starts: int, through_brick: bool = False) -> Iterator[int]:
        """Every node that can be driven to from `starts`, nearest first (breadth-first)."""
        seen, queue, highest_cost = set(starts), deque(starts), BASE_WALL if through_brick else OPEN
        while queue:
            yield (node := queue.popleft())
            for _, delta in self.neighbours:
                if CLOSED < self.costs[node + delta] <= highest_cost and node + delta not in seen:
                    seen.add(node + delta)
                    queue.append(node + delta)

    def _set_costs(self, rows: Iterable[int], columns: Iterable[int]) -> None:
        for row, column in product(rows, columns):
            if 0 < row < self.rows - 1 and 0 < column < self.stride - 1:
                self.costs[row * self.stride + column] = self._cost(row, column)

    def _cost(self, row: int, column: int) -> int:
        bits = 0
        for cell in product((row - 1, row), (column - 1, column)):
            bits |= int(self._space.cell(*cell))
        cost = _COST_OF_BITS[bits]
        if self._base is None:
            return cost
        apart = max(abs(column * CELL - self._base.x), abs(row * CELL - self._base.y))
        return CLOSED if apart < 1 else BASE_WALL if cost == BRICK and apart < 2 else cost
