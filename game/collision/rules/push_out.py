"""The usual pygame rule: move first, then go back to the face of whatever was entered."""

from dataclasses import dataclass
from typing import ClassVar

from game.collision.box import Box
from game.collision.probes import RuleSpace
from game.collision.rules.axes import each_axis
from game.geometry.vectors import EPSILON, Vec2


@dataclass(frozen=True)
class PushOut:
    """It looks only at where the move ends, so a long move jumps over a thin wall (tunnelling)."""

    name: ClassVar[str] = "pushout"

    @each_axis
    def __call__(self, space: RuleSpace, box: Box, delta: Vec2) -> Vec2:
        moved = box.moved(delta)
        allowed = delta.magnitude
        for wall in space.colliders(moved):
            room = _room_before(wall, box, delta)
            # A body that began in this wall did not enter by this face, unless it is the nearest.
            # Without that test, walking along a wall that it overlaps would throw it to the end.
            if moved.depth_in(wall) > 0 and -room <= box.depth_in(wall) + EPSILON:
                allowed = min(allowed, room)
        return delta.normalized * allowed


def _room_before(wall: Box, box: Box, delta: Vec2) -> float:
    """From the box's leading edge to the face of `wall` that it moves towards."""
    if delta.x:
        return wall.xmin - box.xmax if delta.x > 0 else box.xmin - wall.xmax
    return wall.ymin - box.ymax if delta.y > 0 else box.ymin - wall.ymax
