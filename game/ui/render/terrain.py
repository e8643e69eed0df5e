"""Pictures of the terrain: drawn in chunks, which are kept until one of their cells changes."""

from collections import OrderedDict
from functools import lru_cache
from math import ceil

import numpy as np
import pygame
from numpy.typing import NDArray

from game.collision import Box, Layer
from game.sim import Direction, Level
from game.sim.level import CELL
from game.sim.terrain import cell_centre, cells_in
from game.ui.kit.canvas import Canvas
from game.ui.render.camera import Camera
from game.ui.render.sprites import ART_TILE, has_sprite, scaled, sheet_picture, stamp, tank_sprite

Cells = NDArray[np.uint8]

CHUNK_WIDTH, CHUNK_HEIGHT = 768, 96  # pixels: long rows copy twice as fast as short ones

_BUSH = int(Layer.BUSH)
_GROUNDS = [f"ground_{number}" for number in range(4)]
_RUBBLE = 255  # stands in the cells for ground where a wall has been
_MATERIALS = {
    Layer.BRICK: "brick",
    Layer.STEEL: "steel",
    Layer.WATER: "water",
    Layer.BUSH: "bush",
    Layer.ICE: "ice",
    _RUBBLE: "rubble",
}
_LOOKS = [*_GROUNDS, *_MATERIALS.values()]
_LOOK_OF = np.zeros(256, np.uint8)
_LOOK_OF[list(_MATERIALS)] = range(len(_GROUNDS), len(_LOOKS))


def themed(name: str, theme: str) -> str:
    """The name of that sprite in that theme."""
    return own if has_sprite(own := f"{theme}_{name}") else name


@lru_cache(maxsize=4)
def _quarters(cell: int, theme: str) -> Cells:
    """Pixels as [look, half down, half across, y, x, colour]."""
    looks = []
    for name in _LOOKS:
        tile = sheet_picture(themed("ground_0", theme)).copy()
        tile.blit(sheet_picture(themed(name, theme)), (0, 0))
        pixels = pygame.surfarray.array3d(scaled(tile, (2 * cell, 2 * cell)))
        looks.append(pixels.reshape(2, cell, 2, cell, 3).transpose(2, 0, 3, 1, 4))
    return np.array(looks)


def terrain_picture(
    cells: Cells, cell: int, top: int = 0, left: int = 0, theme: str = ""
) -> pygame.Surface:
    """At `cell` pixels a cell. `top` and `left` say where in the map these cells are."""
    height, width = cells.shape
    rows, columns = np.arange(top, top + height)[:, None], np.arange(left, left + width)
    scatter = (rows // 2 * 7 + columns // 2 * 13 + (rows // 2) * (columns // 2)) % 11
    looks = np.where(cells, _LOOK_OF[cells], scatter % len(_GROUNDS))
    pixels = _quarters(cell, theme)[looks, rows % 2, columns % 2].transpose(0, 2, 1, 3, 4)
    picture = pygame.Surface((width * cell, height * cell))
    picture.blit(pygame.image.frombuffer(pixels.tobytes(), picture.get_size(), "RGB"), (0, 0))
    return picture


def level_picture(level: Level, tile: int) -> pygame.Surface:
    """The whole level as it starts. `tile` is in pixels, and even."""
    canvas = Canvas(terrain_picture(level.cells, tile // 2, theme=level.theme))
    for goal in level.goals:
        stamp(canvas, "goal", tile, goal * tile)
    for spawn in level.spawns:
        stamp(canvas, tank_sprite("basic"), tile, spawn * tile, Direction.DOWN)
    for index, start in enumerate(level.players):
        stamp(canvas, tank_sprite(f"player{index + 1}"), tile, start * tile)
    if level.base:
        stamp(canvas, "base", tile, level.base * tile)
    return canvas.surface


def even_tile(level: Level, room: tuple[int, int], largest: int = 2 * ART_TILE) -> int:
    """The largest even tile size at which the level fits in `room`, and at least 2."""
    fits = min(room[0] / level.width, room[1] / level.height, largest)
    return max(int(fits) // 2 * 2, 2)


class Terrain:
    """It draws at any size, and is sharpest where a cell is a whole number of pixels."""

    def __init__(self, cells: Cells, theme: str = "") -> None:
        self._at_first, self._now, self._theme = cells.copy(), cells.copy(), theme
        self._bushes = set(map(tuple, np.argwhere(cells == _BUSH).tolist()))
        # By the pixels of a cell, then the first and the last row and column of cells.
        self._chunks: OrderedDict[tuple[float, int, int, int, int], pygame.Surface] = OrderedDict()

    def follow(self, cells: Cells) -> bool:
        """Show these cells from now on. True if any has changed."""
        if (cells == self._now).all():
            return False
        changed, self._now = cells != self._now, cells.copy()
        for key in list(self._chunks):
            _, top, bottom, left, right = key
            if changed[top:bottom, left:right].any():
                del self._chunks[key]
        return True

    def draw(self, canvas: Canvas, camera: Camera) -> None:
        cell = round(camera.tile * CELL * canvas.scale, 6)
        wide, high = max(int(CHUNK_WIDTH // cell), 1), max(int(CHUNK_HEIGHT // cell), 1)
        (rows, columns), (x, y) = self._now.shape, canvas.pixel((camera.x, camera.y))
        left, top, right, bottom = (edge / CELL for edge in camera.seen())
        tops = range(max(int(top) // high * high, 0), min(ceil(bottom), rows), high)
        lefts = range(max(int(left) // wide * wide, 0), min(ceil(right), columns), wide)
        for row in tops:
            for column in lefts:
                chunk = self._chunk(cell, row, row + high, column, column + wide)
                canvas.surface.blit(chunk, (x + round(column * cell), y + round(row * cell)))
        # The largest map whole would take 600 MB, so only a few screens' worth is kept.
        while len(self._chunks) > 3 * len(tops) * len(lefts) + 8:
            self._chunks.popitem(last=False)

    def cover(self, canvas: Canvas, camera: Camera, box: Box) -> bool:
        """Draw the bushes in `box` again, over whatever is in them. True if there are any."""
        bushes = self._bushes and self._bushes.intersection(cells_in(box))
        for row, column in bushes:
            middle_of_tile = camera.pixel((column // 2 + 0.5, row // 2 + 0.5))
            with canvas.clipped(camera.rect(Box.around(cell_centre(row, column), CELL / 2))):
                stamp(canvas, themed("bush", self._theme), camera.tile, middle_of_tile)
        return bool(bushes)

    def _chunk(self, cell: float, top: int, bottom: int, left: int, right: int) -> pygame.Surface:
        key = cell, top, bottom, left, right
        if key not in self._chunks:
            now, at_first = (
                self._now[top:bottom, left:right],
                self._at_first[top:bottom, left:right],
            )
            cells = np.where((now == 0) & (at_first != 0), np.uint8(_RUBBLE), now)
            height = round((top + len(cells)) * cell) - round(top * cell)
            width = round((left + len(cells[0])) * cell) - round(left * cell)
            picture = terrain_picture(cells, ceil(cell), top, left, self._theme)
            self._chunks[key] = scaled(picture, (width, height))
        self._chunks.move_to_end(key)
        return self._chunks[key]
