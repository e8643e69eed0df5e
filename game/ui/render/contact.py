"""A tank and what it touches as plain boxes, which is all that the rays know of them."""

from collections.abc import Hashable

from game.collision import Box, Space
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.render.camera import Camera

WALL: theme.Colour = (74, 88, 114)
HULL: theme.Colour = (78, 66, 38)


def solids(space: Space, area: Box, ignore: Hashable = None) -> list[Box]:
    """The colliders in `area`, and as much of the outside of the map as shows there."""
    _, _, width, height = space.bounds
    left, top, right, bottom = area
    rim = [
        (left, top, 0, bottom),
        (left, top, right, 0),
        (width, top, right, bottom),
        (left, height, right, bottom),
    ]
    outside = [Box(*edges) for edges in rim if edges[0] < edges[2] and edges[1] < edges[3]]
    return outside + list(space.colliders(area, ignore=ignore))


def draw_overlaps(
    canvas: Canvas, camera: Camera, tank: Box, walls: list[Box], colour: theme.Colour = theme.RED
) -> None:
    for wall in walls:
        if tank.depth_in(wall):
            canvas.rect(colour, camera.rect(tank).clip(camera.rect(wall)))


def draw_contact(
    canvas: Canvas, camera: Camera, space: Space, tank: Box, ignore: Hashable = None
) -> None:
    walls = solids(space, camera.seen(beyond=0.1), ignore)
    canvas.rect(theme.INK, camera.view)
    canvas.rect(HULL, camera.rect(tank))
    for wall in walls:
        canvas.rect(WALL, camera.rect(wall))
    draw_overlaps(canvas, camera, tank, walls)
    canvas.rect(theme.AMBER, camera.rect(tank), 1)
