"""An upright box, and where a segment first touches one.

The boundary rule, for every cast: a segment hits a box if it comes within EPSILON of it
along x and along y. The hit is reported on the true face.
"""

from __future__ import annotations

from math import inf
from typing import NamedTuple, Protocol, Self, TypeAlias

from game.geometry.vectors import EPSILON, Point, Vec2, unchecked

# Which face a segment came in by: one that x crosses, one that y crosses, or it began inside.
X_FACE, Y_FACE, INSIDE = 0, 1, 2

Entry: TypeAlias = tuple[float, int]  # the fraction of the way along, and the face


_RIGHT, _LEFT, _DOWN, _UP = Vec2(1.0, 0.0), Vec2(-1.0, 0.0), Vec2(0.0, 1.0), Vec2(0.0, -1.0)


class Rect(Protocol):
    """A pygame `Rect` or `FRect`, known by its attributes, so that pygame need not be imported."""

    @property
    def left(self) -> float: ...
    @property
    def top(self) -> float: ...
    @property
    def right(self) -> float: ...
    @property
    def bottom(self) -> float: ...


BoxLike: TypeAlias = tuple[float, float, float, float] | Rect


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
        return unchecked(cls, (xmin, ymin, xmax, ymax))

    @classmethod
    def around(cls, center: Point, half: float = 0.5) -> Box:
        """The square with that centre. By default it is a tank's collider."""
        x, y = center
        return cls(x - half, y - half, x + half, y + half)

    @classmethod
    def centered(cls, center: Point, size: Point) -> Box:
        """The box with that centre, and that width and height."""
        x, y, half_x, half_y = center[0], center[1], size[0] / 2, size[1] / 2
        return cls(x - half_x, y - half_y, x + half_x, y + half_y)

    @classmethod
    def between(cls, a: Point, b: Point) -> Box:
        """The box with those opposite corners, in either order."""
        return cls(min(a[0], b[0]), min(a[1], b[1]), max(a[0], b[0]), max(a[1], b[1]))

    @property
    def center(self) -> Vec2:
        return unchecked(Vec2, ((self.xmin + self.xmax) / 2, (self.ymin + self.ymax) / 2))

    @property
    def size(self) -> Vec2:
        return Vec2(self.xmax - self.xmin, self.ymax - self.ymin)

    @property
    def corners(self) -> tuple[Vec2, ...]:
        """Clockwise on screen, from the top left."""
        left, top, right, bottom = self
        return Vec2(left, top), Vec2(right, top), Vec2(right, bottom), Vec2(left, bottom)

    def moved(self, delta: Point) -> Box:
        (left, top, right, bottom), (dx, dy) = self, delta
        return Box(left + dx, top + dy, right + dx, bottom + dy)

    def swept(self, delta: Point) -> Box:
        """The smallest box that holds this one all the way along `delta`."""
        (left, top, right, bottom), (dx, dy) = self, delta
        left, right = (left + dx, right) if dx < 0 else (left, right + dx)
        top, bottom = (top + dy, bottom) if dy < 0 else (top, bottom + dy)
        return unchecked(Box, (left, top, right, bottom))

    def seen_along(self, delta: Point) -> tuple[float, Vec2, Vec2, float, float]:
        """For a move along x or y: its length, unit vectors along and across it, and this box's
        half sizes along and across it."""
        dx, dy = delta[0], delta[1]
        half_x, half_y = (self.xmax - self.xmin) / 2, (self.ymax - self.ymin) / 2
        if dx:
            return abs(dx), _RIGHT if dx > 0 else _LEFT, _DOWN, half_x, half_y
        return abs(dy), _DOWN if dy > 0 else _UP, _RIGHT, half_y, half_x

    def depth_in(self, other: BoxLike) -> float:
        """The shortest move along x or y that frees this box from `other`; 0 if it is free."""
        left, top, right, bottom = self
        xmin, ymin, xmax, ymax = as_box(other)
        depth = min(right - xmin, xmax - left, bottom - ymin, ymax - top)
        return depth if depth > EPSILON else 0.0


def as_box(box: BoxLike) -> Box:
    """From a Box, a pygame rectangle, or four bare numbers: xmin, ymin, xmax and ymax."""
    if type(box) is Box:
        return box
    if isinstance(box, tuple) or not hasattr(box, "left"):
        return Box(*box)  # type: ignore[misc]
    return Box(box.left, box.top, box.right, box.bottom)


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
