"""Where Tiled draws an object."""

from typing import NamedTuple

from game.collision import Box
from game.files.tiled.parsing import Node, children, number
from game.files.tiled.tilesets import Tile
from game.geometry import Vec2

_NOT_RECTANGLES = ("ellipse", "polygon", "polyline", "text", "capsule")

TOP_LEFT, BOTTOM_LEFT, MIDDLE = Vec2(0, 0), Vec2(0, 1), Vec2(0.5, 0.5)


class Outline(NamedTuple):
    box: Box  # round the whole of it, in pixels
    anchor: Vec2  # where in that box a marker stands, from (0, 0) at its top left to (1, 1)
    is_upright_rectangle: bool


def outline_of(thing: Node, tile: Tile | None, grid: Vec2) -> Outline:
    natural = (tile.size if any(tile.size) else grid) if tile else (0, 0)
    size = Vec2(number(thing, "width", natural[0]), number(thing, "height", natural[1]))
    # An object's place is its top-left corner. A tile's is its bottom-left, or as its tileset says.
    origin = _origin(tile.alignment) if tile else TOP_LEFT
    drawn = children(thing, "polygon") or children(thing, "polyline")
    points = [Vec2(number(point, "x"), number(point, "y")) for point in drawn] or [
        Vec2(size.x * (x - origin.x), size.y * (y - origin.y)) for x in (0, 1) for y in (0, 1)
    ]
    place, turn = Vec2(number(thing, "x", 0), number(thing, "y", 0)), number(thing, "rotation", 0)
    offset = tile.offset if tile else (0, 0)
    xs, ys = zip(*(place + (point + offset).rotated(turn) for point in points), strict=True)
    box = Box(min(xs), min(ys), max(xs), max(ys))

    slant = (turn + 45) % 90 - 45
    if abs(slant) >= 1 or any(thing.get(shape, False) is not False for shape in _NOT_RECTANGLES):
        return Outline(box, MIDDLE, False)
    return Outline(box, MIDDLE + (origin - MIDDLE).rotated(turn) if tile else TOP_LEFT, True)


def _origin(alignment: str) -> Vec2:
    if alignment in ("", "unspecified"):
        return BOTTOM_LEFT
    across = 0 if "left" in alignment else 1 if "right" in alignment else 0.5
    return Vec2(across, 0 if "top" in alignment else 1 if "bottom" in alignment else 0.5)
