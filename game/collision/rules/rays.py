"""The game's rule: parallel rays from the body's centre line allow or refuse the whole move."""

from dataclasses import asdict, dataclass, field, replace
from typing import ClassVar

from game.collision.box import Box
from game.collision.probes import RuleSpace
from game.collision.rules.axes import x_then_y
from game.collision.rules.limits import check_ray_constants
from game.collision.tuning import side_places
from game.geometry.vectors import ZERO, Point, Vec2

# The game's own constants, as shares of the body's shorter side. A step of 0.167 and a multiplier
# of 3.7 make this margin, and an offset of 0.4 makes this inset.
USUAL_MARGIN, USUAL_INSET = 0.0491, 0.1


def rays_are_clear(space: RuleSpace, center: Vec2, ahead: Vec2, aside: Vec2, count: int) -> bool:
    """The whole rule. `raycast(start, ahead)` is a linecast from `start` to `start + ahead`."""
    # 1. Cast from the centre, if a ray is there. A hit refuses the move.
    if count % 2 == 1 and space.raycast(center, ahead):
        return False

    # 2. Cast the side rays, usually two. A hit on any of them refuses the move.
    hits = []
    for place in side_places(count):  # from -1 to 1, so the outer two start at center ± aside
        start = (center.x + aside.x * place, center.y + aside.y * place)
        hits.append(space.raycast(start, ahead))

    # 3. Otherwise the body may move.
    return not any(hits)


@dataclass(frozen=True)
class Rays:
    """`margin` and `inset` are measured from the body's edge, so they suit any step.

    `multiplier` and `offset` may stand in for them. Those are measured from its centre.
    """

    name: ClassVar[str] = "rays"

    margin: float | None = None  # how far short of the moved body's nose the rays end
    inset: float | None = None  # how far inside the body's sides the outer rays run
    count: int = 3
    multiplier: float | None = field(default=None, kw_only=True)  # ray length, in moves
    offset: float | None = field(default=None, kw_only=True)  # from the centre to an outer ray

    def __post_init__(self) -> None:
        check_ray_constants(self)

    def __call__(self, space: RuleSpace, box: Box, delta: Vec2) -> Vec2:
        return x_then_y(self.along_one_axis, space, box, delta)

    def along_one_axis(self, space: RuleSpace, box: Box, delta: Vec2) -> Vec2:
        distance, forward, sideways, half_length, half_width = box.seen_along(delta)
        ahead = forward * self.ray_length(distance, half_length, half_width)
        aside = sideways * self.ray_offset(half_length, half_width)
        return delta if rays_are_clear(space, box.center, ahead, aside, self.count) else ZERO

    def ray_length(self, distance: float, half_length: float, half_width: float) -> float:
        if self.multiplier is not None:
            return distance * self.multiplier
        margin = self.margin
        if margin is None:
            margin = USUAL_MARGIN * 2 * (half_length if half_length < half_width else half_width)
        length = half_length - margin + distance
        return length if length > 0 else 0.0

    def ray_offset(self, half_length: float, half_width: float) -> float:
        if self.offset is not None:
            return self.offset
        inset = self.inset
        if inset is None:
            inset = USUAL_INSET * 2 * (half_length if half_length < half_width else half_width)
        return half_width - inset if inset < half_width else 0.0

    def fitted(self, size: Point) -> "Rays":
        """The same rule, with the constants that were left out worked out for that body."""
        rule, side = self, min(size)
        if self.margin is None and self.multiplier is None:
            rule = replace(rule, margin=round(USUAL_MARGIN * side, 12))
        if self.inset is None and self.offset is None:
            rule = replace(rule, inset=round(USUAL_INSET * side, 12))
        return rule

    @property
    def constants(self) -> dict[str, float]:
        """The constants that were given: `Rays(**rule.constants) == rule`."""
        given = {name: value for name, value in asdict(self).items() if value is not None}
        count = given.pop("count")
        return {**given, "count": count}

    def __repr__(self) -> str:
        return f"Rays({', '.join(f'{name}={value!r}' for name, value in self.constants.items())})"
