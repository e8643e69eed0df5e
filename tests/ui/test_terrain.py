import numpy as np
import pygame
import pytest

from game.collision import Layer
from game.ui.render.camera import Camera
from game.ui.render.terrain import Terrain, terrain_picture


@pytest.mark.parametrize("tile", [4, 48, 192])
@pytest.mark.parametrize("centre", [(0, 0), (16.3, 7.7), (20, 10), (-900, 5)])
def test_chunks_and_patches_give_the_same_picture_as_one_drawing(user, tile, centre):
    cells = np.random.default_rng(0).choice([0, Layer.BRICK, Layer.WATER], (20, 40)).astype("u1")
    terrain, view = Terrain(cells, tile), pygame.Rect(0, 0, 1280, 720)
    camera, chunked, whole = Camera(view, tile, centre), *(pygame.Surface(view.size) for _ in "ab")
    terrain.draw(chunked, camera)
    cells[15, 33] = Layer.STEEL
    terrain.patch(15, 33, Layer.STEEL)
    terrain.draw(chunked, camera)
    whole.blit(terrain_picture(cells, tile // 2), (camera.x, camera.y))
    assert pygame.image.tobytes(chunked, "RGB") == pygame.image.tobytes(whole, "RGB")
