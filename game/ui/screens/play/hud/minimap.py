"""The whole of a map that scrolls, with the tanks on it and the part in view."""

import pygame

from game.sim import World
from game.sim.tank import Tank
from game.ui.kit import theme
from game.ui.kit.widgets import card, clipped
from game.ui.render.camera import Camera
from game.ui.render.sprites import scaled
from game.ui.render.terrain import terrain_picture

MINIMAP = pygame.Rect(theme.FIELD.right + 8, theme.FIELD.bottom - 220, 304, 220)


class Minimap:
    def __init__(self, world: World) -> None:
        level, room = world.level, MINIMAP.inflate(-16, -16)
        tile = min(room.width / level.width, room.height / level.height)
        self._world, self._cell = world, max(round(tile / 2), 1)
        self._camera = Camera(MINIMAP, tile, (level.width / 2, level.height / 2))
        self._area = self._camera.rect(world.space.bounds)
        self._full = terrain_picture(world.space.cells, self._cell)
        self._picture: pygame.Surface | None = None

    def patch(self, row: int, column: int) -> None:
        one = terrain_picture(
            self._world.space.cells[row : row + 1, column : column + 1], self._cell
        )
        self._full.blit(one, (column * self._cell, row * self._cell))
        self._picture = None

    def draw(self, surface: pygame.Surface, cameras: list[Camera], enemies: list[Tank]) -> None:
        world = self._world
        if self._picture is None:
            self._picture = scaled(self._full, (max(self._area.w, 1), max(self._area.h, 1)))
        marks = [(enemy.position, theme.RED) for enemy in enemies]
        marks += [(pickup.position, theme.GREEN) for pickup in world.pickups.lying]
        marks += [(world.level.base, theme.TEXT)] if world.level.base else []
        marks += [(p.tank.position, theme.PLAYER_COLOURS[p.index]) for p in world.players if p.tank]
        side = max(round(self._camera.tile), 4)
        with clipped(surface, MINIMAP):
            card(surface, MINIMAP)
            surface.blit(self._picture, self._area)
            for place, colour in marks:
                x, y = self._camera.pixel(place)
                pygame.draw.rect(surface, colour, (x - side // 2, y - side // 2, side, side))
            for camera in cameras:
                pygame.draw.rect(
                    surface, theme.TEXT, self._camera.rect(camera.seen()).clip(self._area), 1
                )
