"""Pictures of the terrain: drawn once, in chunks, and patched where a cell changes."""

from collections import OrderedDict
from functools import lru_cache

import numpy as np
import pygame
from numpy.typing import NDArray

from game.collision import Box, Layer
from game.sim import Direction, Level
from game.sim.terrain import cells_in
from game.ui.render.camera import Camera
from game.ui.render.sprites import ART_TILE, scaled, sheet_picture, sprite, stamp, tank_sprite

Cells = NDArray[np.uint8]

CHUNK_WIDTH, CHUNK_HEIGHT = 768, 96  # pixels: long rows copy twice as fast as short ones
CHUNKS_KEPT = 48  # enough for a full canvas; the largest map whole would take 600 MB

_BUSH = int(Layer.BUSH)
_GROUNDS = 4
_MATERIALS = (Layer.BRICK, Layer.STEEL, Layer.WATER, Layer.BUSH, Layer.ICE)
_LOOKS = [f"ground_{n}" for n in range(_GROUNDS)] + [
    "brick",
    "steel",
    "water",
    "bush",
    "ice",
    "rubble",
]
_RUBBLE = 255  # stands in a chunk's cells for ground where a wall has been
_LOOK_OF = np.zeros(256, np.uint8)
_LOOK_OF[[*_MATERIALS, _RUBBLE]] = range(_GROUNDS, len(_LOOKS))


@lru_cache(maxsize=4)
def _quarters(cell: int) -> Cells:
    """Pixels as [look, half down, half across, y, x, colour]."""
    looks = []
    for name in _LOOKS:
        tile = sheet_picture("ground_0").copy()
        tile.blit(sheet_picture(name), (0, 0))
        pixels = pygame.surfarray.array3d(scaled(tile, (2 * cell, 2 * cell)))
        looks.append(pixels.reshape(2, cell, 2, cell, 3).transpose(2, 0, 3, 1, 4))
    return np.array(looks)


def terrain_picture(cells: Cells, cell: int, top: int = 0, left: int = 0) -> pygame.Surface:
    """At `cell` pixels a cell. `top` and `left` say where in the map these cells are."""
    height, width = cells.shape
    rows, columns = np.arange(top, top + height)[:, None], np.arange(left, left + width)
    scatter = (rows // 2 * 7 + columns // 2 * 13 + (rows // 2) * (columns // 2)) % 11 % _GROUNDS
    looks = np.where(cells, _LOOK_OF[cells], scatter)
    pixels = _quarters(cell)[looks, rows % 2, columns % 2].transpose(0, 2, 1, 3, 4)
    picture = pygame.Surface((width * cell, height * cell))
    picture.blit(pygame.image.frombuffer(pixels.tobytes(), picture.get_size(), "RGB"), (0, 0))
    return picture


def level_picture(level: Level, tile: int) -> pygame.Surface:
    """The whole level as it starts. `tile` is even."""
    picture = terrain_picture(level.cells, tile // 2)
    for spawn in level.spawns:
        stamp(picture, tank_sprite("basic", tile, Direction.DOWN), spawn * tile)
    for index, start in enumerate(level.players):
        stamp(picture, tank_sprite(f"player{index + 1}", tile, Direction.UP), start * tile)
    if level.base:
        stamp(picture, sprite("base", tile), level.base * tile)
    return picture


def even_tile(level: Level, room: tuple[int, int], largest: int = 2 * ART_TILE) -> int:
    """The largest even tile size at which the level fits in `room`, and at least 2."""
    fits = min(room[0] / level.width, room[1] / level.height, largest)
    return max(int(fits) // 2 * 2, 2)


class Terrain:
    def __init__(self, cells: Cells, tile: int) -> None:
        self._cells, self._cell = cells.copy(), tile // 2
        self._wide = max(CHUNK_WIDTH // self._cell, 1)  # a chunk's size, in cells
        self._high = max(CHUNK_HEIGHT // self._cell, 1)
        self._bushes = set(map(tuple, np.argwhere(cells == _BUSH).tolist()))
        self._chunks: OrderedDict[tuple[int, int], pygame.Surface] = OrderedDict()

    def patch(self, row: int, column: int, layer: int) -> None:
        self._cells[row, column] = layer or _RUBBLE
        if chunk := self._chunks.get((row // self._high, column // self._wide)):
            one = self._cells[row : row + 1, column : column + 1]
            corner = (column % self._wide * self._cell, row % self._high * self._cell)
            chunk.blit(terrain_picture(one, self._cell, row, column), corner)

    def draw(self, surface: pygame.Surface, camera: Camera) -> None:
        width, height = self._wide * self._cell, self._high * self._cell
        rows, columns = self._cells.shape
        whole = pygame.Rect(0, 0, columns * self._cell, rows * self._cell)
        if not (shown := camera.view.move(-camera.x, -camera.y).clip(whole)):
            return
        for row in range(shown.top // height, (shown.bottom - 1) // height + 1):
            for column in range(shown.left // width, (shown.right - 1) // width + 1):
                corner = (camera.x + column * width, camera.y + row * height)
                surface.blit(self._chunk(row, column), corner)

    def cover(self, surface: pygame.Surface, camera: Camera, box: Box) -> bool:
        """Draw the bushes in `box` again, over whatever is in them. True if there are any."""
        bushes = self._bushes and self._bushes.intersection(cells_in(box))
        cell = self._cell
        for row, column in bushes:
            quarter = (column % 2 * cell, row % 2 * cell, cell, cell)
            corner = (camera.x + column * cell, camera.y + row * cell)
            surface.blit(sprite("bush", 2 * cell), corner, quarter)
        return bool(bushes)

    def _chunk(self, row: int, column: int) -> pygame.Surface:
        if (row, column) not in self._chunks:
            top, left = row * self._high, column * self._wide
            cells = self._cells[top : top + self._high, left : left + self._wide]
            self._chunks[row, column] = terrain_picture(cells, self._cell, top, left)
            if len(self._chunks) > CHUNKS_KEPT:
                self._chunks.popitem(last=False)
        self._chunks.move_to_end((row, column))
        return self._chunks[row, column]
