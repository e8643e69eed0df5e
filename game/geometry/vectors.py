"""Points, vectors, and the two products that everything else is made of."""

from __future__ import annotations

from collections.abc import Iterator
from math import atan2, degrees, hypot, isfinite
from typing import NamedTuple, Protocol, Self

from game.geometry.trigonometry import cos_sin

# Lengths closer than this are equal: far above rounding error, far below any step.
EPSILON = 1e-9

# `unchecked(Vec2, (x, y))` builds a named tuple without running its constructor, which is several
# times quicker. It is for numbers that have been checked already.
unchecked = tuple.__new__


class Point(Protocol):
    """Any pair of numbers: a tuple, a list, a numpy array or a pygame vector."""

    def __len__(self) -> int: ...
    def __getitem__(self, index: int, /) -> float: ...
    def __iter__(self) -> Iterator[float]: ...


class _Pair(NamedTuple):
    x: float
    y: float


class Vec2(_Pair):
    """A point or a vector. It is a tuple, so it goes wherever `(x, y)` goes."""

    __slots__ = ()
    __array_ufunc__ = None  # so that a numpy number times a Vec2 is a Vec2

    def __new__(cls, x: float, y: float) -> Self:
        if not (isfinite(x) and isfinite(y)):
            raise ValueError(f"a point needs two finite numbers, not ({x}, {y})")
        return unchecked(cls, (x, y))

    def __add__(self, other: Point) -> Vec2:  # type: ignore[override]
        return Vec2(self[0] + other[0], self[1] + other[1])

    def __sub__(self, other: Point) -> Vec2:
        return Vec2(self[0] - other[0], self[1] - other[1])

    def __rsub__(self, other: Point) -> Vec2:
        return Vec2(other[0] - self[0], other[1] - self[1])

    def __mul__(self, factor: float) -> Vec2:  # type: ignore[override]
        x, y = self.x * factor, self.y * factor
        return unchecked(Vec2, (x, y)) if isfinite(x + y) else Vec2(x, y)

    def __truediv__(self, divisor: float) -> Vec2:
        return Vec2(self[0] / divisor, self[1] / divisor)

    def __neg__(self) -> Vec2:
        return Vec2(-self[0], -self[1])

    __radd__ = __add__
    __rmul__ = __mul__  # type: ignore[assignment]

    @property
    def magnitude(self) -> float:
        return hypot(self[0], self[1])

    @property
    def sqr_magnitude(self) -> float:
        return dot(self, self)

    @property
    def normalized(self) -> Vec2:
        """The same direction at length 1. Zero has no direction, and stays zero."""
        length = self.magnitude
        return self / length if length > 0 else self

    def rotated(self, by: float) -> Vec2:
        """Turned by that many degrees, +x toward +y: clockwise on screen."""
        c, s = cos_sin(by)
        return Vec2(self.x * c - self.y * s, self.x * s + self.y * c)


ZERO = Vec2(0.0, 0.0)


def dot(a: Point, b: Point) -> float:
    """Positive if `a` and `b` point the same way, negative if they oppose."""
    return a[0] * b[0] + a[1] * b[1]


def cross(a: Point, b: Point) -> float:
    """Positive if `b` is on the right of `a`, on screen; negative if on its left."""
    return a[0] * b[1] - a[1] * b[0]


def distance(a: Point, b: Point) -> float:
    return hypot(b[0] - a[0], b[1] - a[1])


def signed_angle(a: Point, b: Point) -> float:
    """The turn from `a` to `b`: above -180, up to 180, and 0 if either is zero."""
    a, b = Vec2(*a).normalized, Vec2(*b).normalized
    if not (any(a) and any(b)):
        return 0.0
    # atan2 stays exact near 0° and 180°, where acos(dot) loses half its digits.
    turn = degrees(atan2(cross(a, b), dot(a, b)))
    return 180.0 if turn <= -180 else turn


def angle(a: Point, b: Point) -> float:
    """The angle between `a` and `b`: 0 to 180, and 0 if either is zero."""
    return abs(signed_angle(a, b))


def nearest_on_segment(start: Point, segment: Point, point: Point) -> Vec2:
    """The point nearest to `point` on the way from `start` to `start + segment`."""
    start, segment = Vec2(*start), Vec2(*segment)
    along = dot(point - start, segment)
    if along <= 0:  # which takes in a segment of no length
        return start
    if along >= segment.sqr_magnitude:
        return start + segment
    return start + segment * (along / segment.sqr_magnitude)


def segment_point_sqr_distance(start: Point, segment: Point, point: Point) -> float:
    """The squared distance from `point` to the segment from `start` to `start + segment`."""
    return (nearest_on_segment(start, segment, point) - point).sqr_magnitude


def sign(value: float, slack: float = EPSILON) -> int:
    """-1, 0 or 1, where anything within `slack` of zero is zero."""
    return 1 if value > slack else -1 if value < -slack else 0
