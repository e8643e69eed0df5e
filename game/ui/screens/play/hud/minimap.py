"""The whole of a map that scrolls, with the tanks on it and the part in view."""

import pygame

from game.sim import World
from game.sim.tank import Tank
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.widgets import card
from game.ui.render.camera import Camera
from game.ui.render.terrain import Terrain

MINIMAP = pygame.Rect(theme.FIELD.right + 8, theme.FIELD.bottom - 220, 304, 220)


class Minimap:
    def __init__(self, world: World) -> None:
        level, room = world.level, MINIMAP.inflate(-16, -16)
        tile = min(room.width / level.width, room.height / level.height)
        self._world, self.terrain = world, Terrain(world.space.cells)
        self._camera = Camera(MINIMAP, tile, (level.width / 2, level.height / 2))
        self._area = self._camera.rect(world.space.bounds)

    def draw(self, canvas: Canvas, cameras: list[Camera], enemies: list[Tank]) -> None:
        world = self._world
        marks = [(enemy.position, theme.RED) for enemy in enemies]
        marks += [(pickup.position, theme.GREEN) for pickup in world.pickups.lying]
        marks += [(world.level.base, theme.TEXT)] if world.level.base else []
        marks += [(p.tank.position, theme.PLAYER_COLOURS[p.index]) for p in world.players if p.tank]
        side = max(round(self._camera.tile), 4)
        with canvas.clipped(MINIMAP):
            card(canvas, MINIMAP)
            self.terrain.draw(canvas, self._camera)
            for place, colour in marks:
                x, y = self._camera.pixel(place)
                canvas.rect(colour, (x - side // 2, y - side // 2, side, side))
            for camera in cameras:
                canvas.rect(theme.TEXT, self._camera.rect(camera.seen()).clip(self._area), 1)
