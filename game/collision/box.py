"""An upright box, and where a segment first touches one.

The boundary rule, for every cast: a segment hits a box if it comes within EPSILON of it
along x and along y. The hit is reported on the true face.
"""

from __future__ import annotations

from math import inf
from typing import NamedTuple, Self, TypeAlias

from game.geometry.vectors import EPSILON, Point, Vec2

# Which face a segment came in by: one that x crosses, one that y crosses, or it began inside.
X_FACE, Y_FACE, INSIDE = 0, 1, 2

Entry: TypeAlias = tuple[float, int]  # the fraction of the way along, and the face


class _Edges(NamedTuple):
    xmin: float
    ymin: float
    xmax: float
    ymax: float


class Box(_Edges):
    """A closed box: its faces belong to it."""

    __slots__ = ()

    def __new__(cls, xmin: float, ymin: float, xmax: float, ymax: float) -> Self:
        if not (-inf < xmin <= xmax < inf and -inf < ymin <= ymax < inf):
            edges = (xmin, ymin, xmax, ymax)
            raise ValueError(f"a box needs finite edges, each min up to its max, not {edges}")
        return tuple.__new__(cls, (xmin, ymin, xmax, ymax))

    @classmethod
    def around(cls, center: Point, half: float = 0.5) -> Box:
        """The square with that centre. By default it is a tank's collider."""
        x, y = center
        return cls(x - half, y - half, x + half, y + half)

    @classmethod
    def between(cls, a: Point, b: Point) -> Box:
        """The box with those opposite corners, in either order."""
        return cls(min(a[0], b[0]), min(a[1], b[1]), max(a[0], b[0]), max(a[1], b[1]))

    @property
    def center(self) -> Vec2:
        return Vec2((self.xmin + self.xmax) / 2, (self.ymin + self.ymax) / 2)

    def depth_in(self, other: Box) -> float:
        """The shortest move along x or y that frees this box from `other`; 0 if it is free."""
        left, top, right, bottom = self
        xmin, ymin, xmax, ymax = other
        depth = min(right - xmin, xmax - left, bottom - ymin, ymax - top)
        return depth if depth > EPSILON else 0.0


def enter_box(box: Box, x: float, y: float, dx: float, dy: float) -> Entry | None:
    """Where the segment from (x, y) to (x + dx, y + dy) first touches `box`, if it does.

    The slab test: the segment is between the left and right faces for one stretch of its
    length, and between the top and bottom for another. It is in the box where they overlap.
    """
    xmin, ymin, xmax, ymax = box
    enter, leave, entry = 0.0, 1.0, (0.0, INSIDE)
    for face, start, delta, low, high in ((X_FACE, x, dx, xmin, xmax), (Y_FACE, y, dy, ymin, ymax)):
        if delta > EPSILON:
            near, far, slack = (low - start) / delta, (high - start) / delta, EPSILON / delta
        elif delta < -EPSILON:
            near, far, slack = (high - start) / delta, (low - start) / delta, EPSILON / -delta
        elif low - EPSILON <= start <= high + EPSILON:  # parallel to this slab, and in it
            continue
        else:
            return None
        if near - slack > enter:
            enter, entry = near - slack, (near if near < 1.0 else 1.0, face)
        if far + slack < leave:
            leave = far + slack
    return entry if enter <= leave else None
