"""Cells by position, and the walls round the base that a pickup turns to steel."""

from __future__ import annotations

from collections.abc import Iterator
from math import floor
from typing import TYPE_CHECKING

from game.collision import Box, Layer, Space
from game.geometry import Vec2
from game.geometry.vectors import EPSILON, Point
from game.sim.command import TICK_RATE
from game.sim.level import CELL, Level

if TYPE_CHECKING:
    from game.sim.world import World

Cell = tuple[int, int]  # row, column

WALLS = int(Layer.BRICK | Layer.STEEL)  # what stops sight and flame
FORTIFY_TICKS = 20 * TICK_RATE


def cell_at(point: Point) -> Cell:
    return floor(point[1] / CELL), floor(point[0] / CELL)


def cell_centre(row: int, column: int) -> Vec2:
    return Vec2((column + 0.5) * CELL, (row + 0.5) * CELL)


def material(space: Space, row: int, column: int) -> Layer:
    try:
        return space.cell(row, column)
    except IndexError:
        return Layer.BORDER


def lies_on(space: Space, point: Point, layer: Layer) -> bool:
    return material(space, *cell_at(point)) is layer


def cells_in(box: Box) -> Iterator[Cell]:
    """The cells that `box` overlaps, on the map or off it."""
    top, left = cell_at((box.xmin + EPSILON, box.ymin + EPSILON))
    bottom, right = cell_at((box.xmax - EPSILON, box.ymax - EPSILON))
    return ((row, column) for row in range(top, bottom + 1) for column in range(left, right + 1))


class BaseWalls:
    """The brick that the map puts within a tile of the base."""

    def __init__(self, level: Level, space: Space) -> None:
        near = cells_in(Box.around(level.base, 1.5)) if level.base else ()
        self.cells = [cell for cell in near if material(space, *cell) is Layer.BRICK]
        self.steel_until = 0
        self.holes: list[Cell] = []  # those still to be rebuilt

    def fortify(self, world: World) -> None:
        self.steel_until = world.tick + FORTIFY_TICKS
        self.holes = [cell for cell in self.cells if not world.space.cell(*cell)]
        self._recast(world, Layer.STEEL)

    def update(self, world: World) -> None:
        if self.steel_until == world.tick > 0:
            self._recast(world, Layer.BRICK)
        # No hole closes while a tank is in any of them: that could be its only way out.
        if self.holes and not any(self._occupied(world, cell) for cell in self.holes):
            layer = Layer.STEEL if world.tick < self.steel_until else Layer.BRICK
            for cell in self.holes:
                world.set_cell(*cell, layer)
            self.holes = []

    def _recast(self, world: World, layer: Layer) -> None:
        for cell in self.cells:
            if world.space.cell(*cell):
                world.set_cell(*cell, layer)

    @staticmethod
    def _occupied(world: World, cell: Cell) -> bool:
        box = Box.around(cell_centre(*cell), CELL / 2)
        return any(box.depth_in(tank) for tank in world.space.colliders(box, Layer.TANK))
