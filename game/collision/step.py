"""The ray rule as the game asks it: may a 1×1 tank take one step?"""

from collections.abc import Hashable
from typing import NamedTuple

from game.collision.layers import Layer
from game.collision.probes import Ray, RuleSpace
from game.collision.rules.rays import rays_are_clear
from game.collision.space import Hit, Space, plain_point
from game.collision.tuning import Tuning
from game.geometry.vectors import EPSILON, Point, Vec2

# Side rays are cast from the lower coordinate to the higher, whichever way the tank faces.
_SIDEWAYS = {
    Vec2(1.0, 0.0): Vec2(0.0, 1.0),
    Vec2(-1.0, 0.0): Vec2(0.0, 1.0),
    Vec2(0.0, 1.0): Vec2(1.0, 0.0),
    Vec2(0.0, -1.0): Vec2(1.0, 0.0),
}
# The same four, to be looked up by a plain pair such as (1, 0).
_AXES: dict[tuple[float, float], Vec2] = {axis: axis for axis in _SIDEWAYS}


class StepCheck(NamedTuple):
    allowed: bool
    along: tuple[float, float]  # from each ray's start to its end
    casts: tuple[tuple[float, float, Hit | None], ...]  # each ray's x, y and hit; see `rays`

    @property
    def centre_hit(self) -> Hit | None:
        return self.casts[0][2]

    @property
    def rays(self) -> tuple[Ray, ...]:
        """The rays that were cast, in order."""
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

    The rule's three numbered lines are `rays_are_clear`, in rules/rays.py. This works out the
    tank's rays for it, and returns them with its answer so that they can be drawn.

    Assist uses `shorten` to ask about a step that much shorter. The rays shrink by as much,
    which keeps the margin.
    """
    forward = axis_of(direction)
    along = forward * max(tuning.ray_length - shorten, 0.0)
    aside = _SIDEWAYS[forward] * tuning.offset

    recorder = RuleSpace(space, mask, ignore)
    allowed = rays_are_clear(recorder, plain_point(position), along, aside, tuning.rays)
    return StepCheck(allowed, along, recorder.raycasts())


def axis_of(direction: Point) -> Vec2:
    """The unit vector of a direction, of any length, that runs along x or along y."""
    x, y = direction
    if axis := _AXES.get((x, y)):
        return axis
    unit_x, unit_y = Vec2(x, y).normalized
    if min(abs(unit_x), abs(unit_y)) > EPSILON or not (x or y):
        raise ValueError(f"a tank moves along x or along y, not along ({x}, {y})")
    return _AXES[round(unit_x), round(unit_y)]
