"""Exact box answers to measure the rays against. Nothing here ever moves a tank."""

from collections.abc import Hashable

from game.collision.box import Box
from game.collision.layers import Layer
from game.collision.space import Space
from game.geometry.vectors import EPSILON, Point, Vec2

_BORDER = int(Layer.BORDER)


def clip_depth(space: Space, box: Box, mask: int = Layer.ALL, ignore: Hashable = None) -> float:
    """The depth of `box` in the cell, body or border that it is deepest in; 0 if in none."""
    deepest = 0.0
    for collider in space.colliders(box, mask, ignore):
        deepest = max(deepest, box.depth_in(collider))
    if int(mask) & _BORDER:
        _, _, width, height = space.bounds
        deepest = max(deepest, -box.xmin, -box.ymin, box.xmax - width, box.ymax - height)
    return deepest if deepest > EPSILON else 0.0


def sweep_box(
    space: Space, box: Box, move: Point, mask: int = Layer.ALL, ignore: Hashable = None
) -> float:
    """The fraction of `move` that `box` can make before it would overlap something.

    1 is all the way, and 0 if it overlaps something already. Sliding along a face is free.
    """
    dx, dy = Vec2(*move)
    xmin, ymin, xmax, ymax = box
    swept = Box(xmin + min(dx, 0), ymin + min(dy, 0), xmax + max(dx, 0), ymax + max(dy, 0))
    colliders = list(space.colliders(swept, mask, ignore))
    if int(mask) & _BORDER:
        _, _, width, height = space.bounds
        far = max(width, height, *map(abs, swept)) + 1
        colliders += [
            Box(-far, -far, 0, far),
            Box(-far, -far, far, 0),
            Box(width, -far, far, far),
            Box(-far, height, far, far),
        ]
    return min((_time_of_overlap(box, dx, dy, other) for other in colliders), default=1.0)


def _time_of_overlap(box: Box, dx: float, dy: float, other: Box) -> float:
    """The slab test again, with `other` grown by `box`, and touching left out."""
    enter, leave, slack = 0.0, 1.0, 0.0
    for delta, low, high in (
        (dx, other.xmin - box.xmax, other.xmax - box.xmin),
        (dy, other.ymin - box.ymax, other.ymax - box.ymin),
    ):
        if abs(delta) > EPSILON:
            near, far = sorted((low / delta, high / delta))
            enter, leave = max(enter, near), min(leave, far)
            slack = max(slack, EPSILON / abs(delta))
        elif not low + EPSILON < 0 < high - EPSILON:
            return 1.0
    return enter if enter + slack < leave else 1.0
