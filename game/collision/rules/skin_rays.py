"""The platformer's rule: rays from just inside the leading edge cut the move short at a wall."""

from dataclasses import asdict, dataclass, replace
from typing import ClassVar

from game.collision.box import Box
from game.collision.probes import RuleSpace
from game.collision.rules.axes import x_then_y
from game.collision.rules.limits import check_ray_constants
from game.collision.tuning import ray_places
from game.geometry.vectors import Point, Vec2

# Of the body's shorter side: too thin to see, and far thicker than any rounding error.
USUAL_SKIN = 0.02


@dataclass(frozen=True)
class SkinRays:
    """The rays start `skin` inside the body, so one that rests on a wall can slide along it."""

    name: ClassVar[str] = "skin"

    skin: float | None = None
    count: int = 3

    def __post_init__(self) -> None:
        check_ray_constants(self)

    def __call__(self, space: RuleSpace, box: Box, delta: Vec2) -> Vec2:
        return x_then_y(self.along_one_axis, space, box, delta)

    def along_one_axis(self, space: RuleSpace, box: Box, delta: Vec2) -> Vec2:
        distance, forward, sideways, half_length, half_width = box.seen_along(delta)
        skin = USUAL_SKIN * min(box.size) if self.skin is None else self.skin
        skin = min(skin, half_length, half_width)  # a box cannot shrink past its centre
        nose = box.center + forward * (half_length - skin)
        length = skin + distance

        allowed = distance
        for place in ray_places(self.count):
            start = nose + sideways * (place * (half_width - skin))
            if hit := space.raycast(start, forward * length):
                allowed = min(allowed, hit.fraction * length - skin)
        return forward * max(allowed, 0.0)  # never backwards

    def fitted(self, size: Point) -> "SkinRays":
        """The same rule, with a skin that was left out worked out for that body."""
        usual = round(USUAL_SKIN * min(size), 12)
        return replace(self, skin=usual) if self.skin is None else self

    @property
    def constants(self) -> dict[str, float]:
        return {name: value for name, value in asdict(self).items() if value is not None}
