"""The movement rule: three parallel linecasts allow or refuse each step of a tank."""

from collections.abc import Hashable
from math import isfinite
from typing import NamedTuple

from game.collision.layers import Layer
from game.collision.space import Hit, Space, make
from game.collision.tuning import Tuning
from game.geometry.vectors import EPSILON, Point, Vec2


class Ray(NamedTuple):
    start: Vec2
    end: Vec2
    hit: Hit | None


class StepCheck(NamedTuple):
    allowed: bool
    rays: tuple[Ray, ...]  # those that were cast, in order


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
    x, y = position
    along_x, along_y = axis_of(direction)
    length = tuning.ray_length - shorten if shorten < tuning.ray_length else 0.0
    dx, dy = along_x * length, along_y * length

    # 1. Cast from the centre. A hit refuses the step.
    start, end = make(Vec2, (x, y)), make(Vec2, (x + dx, y + dy))
    hit = space.linecast(start, end, mask, ignore)
    rays = [make(Ray, (start, end, hit))]
    allowed = hit is None

    # 2. Otherwise cast one to each side. Both are cast, and a hit on either refuses the step.
    if allowed:
        for shift in tuning.side_shifts:
            side_x, side_y = (x, y + shift) if along_x else (x + shift, y)
            start, end = make(Vec2, (side_x, side_y)), make(Vec2, (side_x + dx, side_y + dy))
            hit = space.linecast(start, end, mask, ignore)
            rays.append(make(Ray, (start, end, hit)))
            allowed = allowed and hit is None

    # 3. Otherwise the caller may move by `step`.
    return make(StepCheck, (allowed, tuple(rays)))


def axis_of(direction: Point) -> tuple[int, int]:
    """The unit vector of a direction, of any length, that runs along x or along y."""
    x, y = direction
    if y == 0 and x != 0 and isfinite(x):
        return (1, 0) if x > 0 else (-1, 0)
    if x == 0 and y != 0 and isfinite(y):
        return (0, 1) if y > 0 else (0, -1)
    unit_x, unit_y = Vec2(x, y).normalized
    if min(abs(unit_x), abs(unit_y)) > EPSILON or not (x or y):
        raise ValueError(f"a tank moves along x or along y, not along ({x}, {y})")
    return round(unit_x), round(unit_y)
