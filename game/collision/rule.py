"""The movement rule: three parallel linecasts allow or refuse each step of a tank."""

from collections.abc import Hashable
from typing import NamedTuple

from game.collision.layers import Layer
from game.collision.space import Hit, Space, make, plain_point
from game.collision.tuning import Tuning
from game.geometry.vectors import EPSILON, Point, Vec2

# Looking a direction up is the quick way to check it, and gives it back as plain floats.
_AXES = {axis: axis for axis in ((1.0, 0.0), (-1.0, 0.0), (0.0, 1.0), (0.0, -1.0))}


class Ray(NamedTuple):
    start: Vec2
    end: Vec2
    hit: Hit | None


class StepCheck(NamedTuple):
    allowed: bool
    along: tuple[float, float]  # from each ray's start to its end
    casts: tuple[tuple[float, float, Hit | None], ...]  # each one's start, and what it hit

    @property
    def centre_hit(self) -> Hit | None:
        return self.casts[0][2]

    @property
    def rays(self) -> tuple[Ray, ...]:
        """Those that were cast, in order. They are built on demand, as few callers want them."""
        dx, dy = self.along
        return tuple(Ray(Vec2(x, y), Vec2(x + dx, y + dy), hit) for x, y, hit in self.casts)


def check_step(
    space: Space,
    position: Point,
    direction: Point,
    tuning: Tuning,
    mask: int = Layer.ALL,
    ignore: Hashable = None,
    *,
    shorten: float = 0.0,
) -> StepCheck:
    """May a tank at `position` take one step along `direction`? This changes nothing.

    `shorten` asks about a step that much shorter. The rays shrink by as much, which keeps
    the margin.
    """
    x, y = plain_point(position)
    along_x, along_y = axis_of(direction)
    length = max(tuning.ray_length - shorten, 0.0) if shorten else tuning.ray_length
    dx, dy, mask = along_x * length, along_y * length, +mask  # + makes a Layer a quicker int

    # 1. Cast from the centre. A hit refuses the step. (`cast` is `linecast` by a vector.)
    hit = space.cast(x, y, dx, dy, mask, ignore)
    casts = [(x, y, hit)]
    allowed = hit is None

    # 2. Otherwise cast the side rays, usually two. A hit on any of them refuses the step.
    if allowed:
        for shift in tuning.side_shifts:
            side_x, side_y = (x, y + shift) if along_x else (x + shift, y)
            hit = space.cast(side_x, side_y, dx, dy, mask, ignore)
            casts.append((side_x, side_y, hit))
            allowed = allowed and hit is None

    # 3. Otherwise the caller may move by `step`.
    return make(StepCheck, (allowed, (dx, dy), tuple(casts)))  # StepCheck(...), but quicker


def axis_of(direction: Point) -> tuple[float, float]:
    """The unit vector of a direction, of any length, that runs along x or along y."""
    x, y = direction
    if known := _AXES.get((x, y)):
        return known
    unit_x, unit_y = Vec2(x, y).normalized
    if min(abs(unit_x), abs(unit_y)) > EPSILON or not (x or y):
        raise ValueError(f"a tank moves along x or along y, not along ({x}, {y})")
    return _AXES[round(unit_x), round(unit_y)]
