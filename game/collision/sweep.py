"""Exact answers for a whole box: how deep it is in something, and how far it can move."""

from collections.abc import Hashable

from game.collision.box import Box, BoxLike, as_box
from game.collision.layers import Layer
from game.collision.space import Space
from game.geometry.vectors import EPSILON, Point, Vec2

_NUDGE = 1e-6  # of a body's size: enough to show whether an overlap grows or shrinks


def clip_depth(space: Space, box: BoxLike, mask: int = Layer.ALL, ignore: Hashable = None) -> float:
    """The depth of `box` in the cell, body or border that it is deepest in; 0 if in none."""
    box = as_box(box)
    return max(map(box.depth_in, space.obstacles(box, mask, ignore)), default=0.0)


def sweep_box(
    space: Space, box: BoxLike, move: Point, mask: int = Layer.ALL, ignore: Hashable = None
) -> float:
    """The fraction of `move` that `box` can make before it would overlap something.

    1 is all the way, and 0 if it overlaps something already. Sliding along a face is free.
    """
    box, move = as_box(box), Vec2(*move)
    return _first_overlap(box, move, space.obstacles(box.swept(move), mask, ignore))


def sweep_from_anywhere(space: Space, box: Box, move: Vec2, mask: int, ignore: Hashable) -> float:
    """`sweep_box`, but what `box` is in already stops it only from going further in."""
    near = space.obstacles(box.swept(move), mask, ignore)
    if not near:
        return 1.0
    if entered := [other for other in near if box.depth_in(other)]:
        nudged = box.moved(move.normalized * (_NUDGE * min(box.size)))
        growth = sum(_shared_area(nudged, other) - _shared_area(box, other) for other in entered)
        if growth > (_NUDGE * min(box.size)) ** 2:  # more than rounding error
            return 0.0
        near = [other for other in near if other not in entered]
    return _first_overlap(box, move, near)


def _shared_area(a: Box, b: Box) -> float:
    width = min(a.xmax, b.xmax) - max(a.xmin, b.xmin)
    height = min(a.ymax, b.ymax) - max(a.ymin, b.ymin)
    return max(width, 0.0) * max(height, 0.0)


def _first_overlap(box: Box, move: Vec2, others: list[Box]) -> float:
    return min([_time_of_overlap(box, move, other) for other in others], default=1.0)


def _time_of_overlap(box: Box, move: Vec2, other: Box) -> float:
    """The slab test against `other` grown by `box` (their Minkowski sum). Touching is no hit."""
    enter, leave, slack = 0.0, 1.0, 0.0
    for delta, low, high in (
        (move.x, other.xmin - box.xmax, other.xmax - box.xmin),
        (move.y, other.ymin - box.ymax, other.ymax - box.ymin),
    ):
        if abs(delta) > EPSILON:
            near, far = sorted((low / delta, high / delta))
            enter, leave = max(enter, near), min(leave, far)
            slack = max(slack, EPSILON / abs(delta))
        elif not low + EPSILON < 0 < high - EPSILON:
            return 1.0
    return enter if enter + slack < leave else 1.0
