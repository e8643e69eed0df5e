"""The usual pygame rule: move first, then go back to the face of whatever was entered."""

from dataclasses import dataclass
from typing import ClassVar

from game.collision.box import Box
from game.collision.probes import RuleSpace
from game.collision.rules.axes import x_then_y
from game.geometry.vectors import EPSILON, Vec2


@dataclass(frozen=True)
class PushOut:
    """It looks only at where the move ends, so a long move jumps over a thin wall (tunnelling)."""

    name: ClassVar[str] = "pushout"

    def __call__(self, space: RuleSpace, box: Box, delta: Vec2) -> Vec2:
        return x_then_y(self.along_one_axis, space, box, delta)

    def along_one_axis(self, space: RuleSpace, box: Box, delta: Vec2) -> Vec2:
        moved = box.moved(delta)
        allowed = delta.magnitude
        for wall in space.colliders(moved):
            room = _room_before(wall, box, delta)  # below 0 if the body began past that face
            # A body that began inside this wall goes back only if that is its shortest way out.
            # Otherwise, moving along the wall would teleport it to the wall's other end.
            came_in_this_way = -room <= box.depth_in(wall) + EPSILON
            if moved.depth_in(wall) > 0 and came_in_this_way:
                allowed = min(allowed, room)
        return delta.normalized * allowed


def _room_before(wall: Box, box: Box, delta: Vec2) -> float:
    """From the box's leading edge to the face of `wall` that it moves towards."""
    if delta.x:
        return wall.xmin - box.xmax if delta.x > 0 else box.xmin - wall.xmax
    return wall.ymin - box.ymax if delta.y > 0 else box.ymin - wall.ymax
