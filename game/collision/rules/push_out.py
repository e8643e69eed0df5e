"""The usual pygame rule: move first, then go back to the face of whatever was entered."""

from dataclasses import dataclass
from typing import ClassVar

from game.collision.box import Box
from game.collision.probes import RuleSpace
from game.collision.rules.axes import each_axis
from game.geometry.vectors import Vec2


@dataclass(frozen=True)
class PushOut:
    """It looks only at where the move ends, so a long move jumps over a thin wall (tunnelling)."""

    name: ClassVar[str] = "pushout"

    @each_axis
    def __call__(self, space: RuleSpace, box: Box, delta: Vec2) -> Vec2:
        moved = box.moved(delta)
        dx, dy = delta
        for wall in space.colliders(moved):
            if not moved.depth_in(wall):  # it only touches this one
                continue
            if delta.x > 0:
                dx = min(dx, wall.xmin - box.xmax)
            elif delta.x < 0:
                dx = max(dx, wall.xmax - box.xmin)
            elif delta.y > 0:
                dy = min(dy, wall.ymin - box.ymax)
            else:
                dy = max(dy, wall.ymax - box.ymin)
        return Vec2(dx, dy)
