"""A run seen from above: the tank, its rays, the strips that they miss, and the ghost."""

from functools import lru_cache

import pygame

from game.collision import Box
from game.geometry import Vec2
from game.sim import Direction, Level
from game.study.run import ME, Run
from game.ui.kit import theme
from game.ui.kit.text import write
from game.ui.kit.widgets import clipped
from game.ui.render.camera import Camera
from game.ui.render.contact import solids
from game.ui.render.figures import dashes, draw_rays, tint_rect
from game.ui.render.sprites import ART_TILE, sprite, stamp, tank_sprite
from game.ui.render.terrain import Terrain

POST: theme.Colour = (176, 186, 204)
LEGEND = {
    "clear": theme.GREEN,
    "blocked": theme.RED,
    "assist": theme.BLUE,
    "no ray": theme.VIOLET,
    "exact box stops": theme.TEAL,
}


@lru_cache(maxsize=4)
def _terrain(level: Level, tile: int) -> Terrain:
    return Terrain(level.cells, tile)


def camera_on(run: Run, view: pygame.Rect) -> Camera:
    """The whole track if the art can be shown at least doubled, and otherwise the tank."""
    level = run.track.level
    fits = min(view.width / level.width, view.height / level.height)
    tile = min(max(int(fits // ART_TILE), 2), 4) * ART_TILE
    if fits >= tile:
        return Camera(view, tile, (level.width / 2, level.height / 2))
    return Camera(view, tile, run.frame.position)


def draw_course(surface: pygame.Surface, camera: Camera, run: Run) -> None:
    frame, level, tile = run.frame, run.track.level, camera.tile
    box = Box.around(frame.position)
    with clipped(surface, camera.view):
        surface.fill(theme.RAISED, camera.view)
        _terrain(level, int(tile)).draw(surface, camera)
        if level.base:
            stamp(surface, sprite("base", tile), camera.pixel(level.base))
        if frame.oncoming:
            stamp(surface, tank_sprite("basic", tile, Direction.LEFT), camera.pixel(frame.oncoming))
            pygame.draw.rect(surface, theme.DIM, camera.rect(Box.around(frame.oncoming)), 1)
        picture = tank_sprite("player1", tile, frame.facing, frame.steps * run.tuning.step)
        stamp(surface, picture, camera.pixel(frame.position))
        _draw_blind_strips(surface, camera, run)
        for wall in filter(box.depth_in, solids(run.space, box, ME)):
            tint_rect(surface, camera.rect(box).clip(camera.rect(wall)), theme.RED, 150)
        for post in run.track.posts:
            pygame.draw.rect(surface, POST, camera.rect(post), 3 * bool(box.depth_in(post)))
        pygame.draw.rect(surface, theme.TEXT, camera.rect(box), 1)
        if ghost := run.ghost:
            outline_dashed(surface, camera.rect(Box.around(ghost)), theme.TEAL)
        draw_rays(surface, camera, run.next_check.rays)
        if frame.slide:
            draw_rays(surface, camera, frame.slide.rays, clear=theme.BLUE)


def draw_legend(surface: pygame.Surface, x: int, y: int) -> None:
    for words, colour in LEGEND.items():
        pygame.draw.rect(surface, colour, (x, y - 3, 14, 6))
        x = write(surface, words, (x + 19, y), 14, theme.DIM, anchor="midleft").right + 14


def outline_dashed(surface: pygame.Surface, rect: pygame.Rect, colour: theme.Colour) -> None:
    corners = [rect.topleft, rect.topright, rect.bottomright, rect.bottomleft, rect.topleft]
    dashes(surface, corners, colour, 2)


def _draw_blind_strips(surface: pygame.Surface, camera: Camera, run: Run) -> None:
    """The ground that the nose will sweep with no ray over it."""
    position, facing = run.frame.position, run.frame.facing
    inset = Vec2(*facing.turned(1)) * (3 / camera.tile)  # so that each ray shows between two
    for low, high in run.tuning.blind_strips:
        near = position + facing * 0.5 + facing.turned(1) * low + inset * (low > -0.5)
        far = position + facing * 0.75 + facing.turned(1) * high - inset * (high < 0.5)
        tint_rect(surface, camera.rect(Box.between(near, far)), theme.VIOLET, 120)
