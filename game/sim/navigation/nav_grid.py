"""The map as a driver plans on it: a node wherever four cells meet, with a cost to enter."""

from collections import deque
from collections.abc import Iterator
from math import ceil, floor

import numpy as np
from numpy.typing import NDArray

from game.collision import Layer, Space
from game.geometry import Vec2
from game.geometry.vectors import Point
from game.sim.command import DIRECTIONS
from game.sim.level import CELL

CLOSED = 0
OPEN = 4  # half a tile of driving; a turn costs 1
BRICK = 16  # a shot and a reload take about as long as three more nodes
BASE_WALL = 120  # so high that no route digs through the walls of the base as a short cut

_HARD = int(Layer.STEEL | Layer.WATER)


class NavGrid:
    def __init__(self, space: Space, base: Vec2 | None) -> None:
        self._space, self._base = space, base
        self.rows, self.stride = len(space.cells) + 1, len(space.cells[0]) + 1
        self.neighbours = [(way, int(way.x + way.y * self.stride)) for way in DIRECTIONS]
        self.costs = bytearray(self.rows * self.stride)
        self._compute_costs(1, self.rows - 1, 1, self.stride - 1)

    def refresh(self, row: int, column: int) -> None:
        """That cell has changed, and so have the nodes at its corners."""
        bottom, right = min(row + 2, self.rows - 1), min(column + 2, self.stride - 1)
        self._compute_costs(max(row, 1), bottom, max(column, 1), right)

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

    def _compute_costs(self, top: int, bottom: int, left: int, right: int) -> None:
        cells = self._space.cells[top - 1 : bottom, left - 1 : right]
        under = cells[:-1, :-1] | cells[:-1, 1:] | cells[1:, :-1] | cells[1:, 1:]
        costs: NDArray[np.uint8] = np.full(under.shape, OPEN, np.uint8)
        costs[under & int(Layer.BRICK) > 0] = BRICK
        if self._base is not None:
            rows, columns = np.arange(top, bottom)[:, None], np.arange(left, right)
            apart = np.maximum(abs(columns * CELL - self._base.x), abs(rows * CELL - self._base.y))
            costs[(costs == BRICK) & (apart < 2)] = BASE_WALL
            costs[apart < 1] = CLOSED
        costs[under & _HARD > 0] = CLOSED
        np.frombuffer(self.costs, np.uint8).reshape(-1, self.stride)[top:bottom, left:right] = costs
