"""A small scene that stands still, for the title and Help. It is a real World, with real rays."""

from collections.abc import Iterable

import pygame

from game.files import parse_level
from game.geometry import Vec2, bearing
from game.geometry.vectors import Point
from game.sim import Direction, World
from game.sim.kinds import ENEMY_KINDS
from game.sim.systems.driving import look_ahead
from game.sim.systems.senses import LINE_OF_FIRE
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.widgets import place_tag
from game.ui.render.camera import Camera
from game.ui.render.overlays import draw_tank_rays
from game.ui.render.sprites import stamp, tank_sprite
from game.ui.render.terrain import Terrain


class Diorama:
    """The player faces right. Each enemy is a kind, a place and a facing."""

    def __init__(
        self, tiles: str, player: Point, enemies: Iterable[tuple[str, Point, Direction]] = ()
    ) -> None:
        self.world = world = World(parse_level(f"unit: tile\n{tiles}"))
        self._terrain, self._me = Terrain(world.space.cell_rows()), world.tanks[0]
        self._me.position, self._me.facing = Vec2(*player), Direction.RIGHT
        look_ahead(world, self._me)
        for kind, place, facing in enemies:
            world.enter(ENEMY_KINDS[kind], Vec2(*place)).facing = facing

    def draw(self, canvas: Canvas, view: pygame.Rect, tile: float) -> None:
        world, me, level = self.world, self._me, self.world.level
        camera = Camera(view, tile, (level.width / 2, level.height / 2))
        with canvas.clipped(view):
            self._terrain.draw(canvas, camera)
            if level.base:
                stamp(canvas, "base", tile, camera.pixel(level.base))
            for tank in world.tanks:
                picture = tank_sprite("player1" if tank is me else tank.kind.name)
                stamp(canvas, picture, tile, camera.pixel(tank.position), tank.facing)
            for collider in world.space.colliders(me.box, ignore=me):
                canvas.rect(theme.RED, camera.rect(me.box).clip(camera.rect(collider)))
            draw_tank_rays(canvas, camera, me)
            for enemy in world.brains:
                where = bearing(me.position, me.facing, enemy.position, LINE_OF_FIRE)
                x, y = camera.pixel(enemy.position)
                place_tag(canvas, where, theme.TEXT, (x, y - tile / 2 - 2), "midbottom", 15)
        canvas.rect(theme.EDGE, view, 2)
