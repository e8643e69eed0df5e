"""A run seen from above: the tank, its rays, the strips that they miss, and the ghost."""

from functools import lru_cache

import pygame

from game.collision import Box
from game.geometry import Vec2
from game.sim import Direction, Level
from game.study.run import ME, Run
from game.ui.kit import theme
from game.ui.kit.canvas import Area, Canvas
from game.ui.kit.text import write
from game.ui.render.camera import Camera
from game.ui.render.contact import solids
from game.ui.render.figures import dashes, draw_rays
from game.ui.render.sprites import ART_TILE, stamp, tank_sprite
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
def _terrain(level: Level) -> Terrain:
    return Terrain(level.cells)


def camera_on(run: Run, view: pygame.Rect) -> Camera:
    """The whole track if the art can be shown at least doubled, and otherwise the tank."""
    level = run.track.level
    fits = min(view.width / level.width, view.height / level.height)
    tile = min(max(int(fits // ART_TILE), 2), 4) * ART_TILE
    if fits >= tile:
        return Camera(view, tile, (level.width / 2, level.height / 2))
    return Camera(view, tile, run.frame.position)


def draw_course(canvas: Canvas, camera: Camera, run: Run) -> None:
    frame, level, tile = run.frame, run.track.level, camera.tile
    box = Box.around(frame.position)
    with canvas.clipped(camera.view):
        canvas.fill(theme.RAISED, camera.view)
        _terrain(level).draw(canvas, camera)
        if level.base:
            stamp(canvas, "base", tile, camera.pixel(level.base))
        if frame.oncoming:
            stamp(canvas, tank_sprite("basic"), tile, camera.pixel(frame.oncoming), Direction.LEFT)
            canvas.rect(theme.DIM, camera.rect(Box.around(frame.oncoming)), 1)
        picture = tank_sprite("player1", frame.steps * run.tuning.step)
        stamp(canvas, picture, tile, camera.pixel(frame.position), frame.facing)
        _draw_blind_strips(canvas, camera, run)
        for wall in filter(box.depth_in, solids(run.space, box, ME)):
            canvas.tint(theme.RED, camera.rect(box).clip(camera.rect(wall)), 150)
        for post in run.track.posts:
            canvas.rect(POST, camera.rect(post), 3 * bool(box.depth_in(post)))
        canvas.rect(theme.TEXT, camera.rect(box), 1)
        if ghost := run.ghost:
            outline_dashed(canvas, camera.rect(Box.around(ghost)), theme.TEAL)
        draw_rays(canvas, camera, run.next_check.rays)
        if frame.slide:
            draw_rays(canvas, camera, frame.slide.rays, clear=theme.BLUE)


def draw_legend(canvas: Canvas, x: float, y: float) -> None:
    for words, colour in LEGEND.items():
        canvas.rect(colour, (x, y - 3, 14, 6))
        x = write(canvas, words, (x + 19, y), 14, theme.DIM, anchor="midleft").right + 14


def outline_dashed(canvas: Canvas, rect: Area, colour: theme.Colour) -> None:
    corners = [rect.topleft, rect.topright, rect.bottomright, rect.bottomleft, rect.topleft]
    dashes(canvas, corners, colour, 2)


def _draw_blind_strips(canvas: Canvas, camera: Camera, run: Run) -> None:
    """The ground that the nose will sweep with no ray over it."""
    position, facing = run.frame.position, run.frame.facing
    inset = Vec2(*facing.turned(1)) * (3 / camera.tile)  # so that each ray shows between two
    for low, high in run.tuning.blind_strips:
        near = position + facing * 0.5 + facing.turned(1) * low + inset * (low > -0.5)
        far = position + facing * 0.75 + facing.turned(1) * high - inset * (high < 0.5)
        canvas.tint(theme.VIOLET, camera.rect(Box.between(near, far)), 120)
