"""The picture on the title screen: a real World, with the rays and bearings that it gives."""

from functools import cache

import pygame

from game.files import parse_level
from game.geometry import Vec2
from game.sim import Direction, World
from game.sim.kinds import ENEMY_KINDS
from game.sim.systems.driving import look_ahead
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.widgets import place_tag
from game.ui.render.camera import Camera
from game.ui.render.field import draw_field
from game.ui.render.labels import bearing_colour, bearing_of
from game.ui.render.overlays import draw_tank_rays
from game.ui.render.terrain import Terrain

TILE = 72
_MAP = """
    %%..#...@
    %...#....
    ..1....~~
    ##...B.~~
"""


@cache
def _scene() -> tuple[World, Terrain]:
    world = World(parse_level(_MAP))
    me = world.tanks[0]
    me.position, me.facing, me.shielded_until = Vec2(3.42, 2.25), Direction.RIGHT, 0
    look_ahead(world, me)
    world.enter(ENEMY_KINDS["power"], Vec2(6.5, 1.0))
    world.enter(ENEMY_KINDS["fast"], Vec2(0.8, 2.4)).facing = Direction.RIGHT
    return world, Terrain(world.space.cells)


def draw_poster(canvas: Canvas, centre: tuple[int, int]) -> None:
    (world, terrain), view = _scene(), pygame.Rect(0, 0, 9 * TILE, 4 * TILE)
    view.center = centre
    me, camera = world.tanks[0], Camera(view, TILE, (4.5, 2))
    with canvas.clipped(view):
        draw_field(canvas, camera, world, terrain, world.tanks)
        draw_tank_rays(canvas, camera, me)
        for enemy in world.brains:
            where, (x, y) = bearing_of(enemy, me), camera.pixel(enemy.position)
            place_tag(canvas, where, bearing_colour(where), (x, y - TILE / 2 - 4), "midbottom", 16)
    canvas.rect(theme.EDGE, view, 2)
