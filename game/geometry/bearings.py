"""Where a target is, as seen by someone who faces a given way."""

from enum import StrEnum

from game.geometry.vectors import EPSILON, Point, Vec2, cross, dot, sign


class Bearing(StrEnum):
    LEFT_FRONT = "Left Front"
    FRONT = "Front"
    RIGHT_FRONT = "Right Front"
    LEFT = "Left"
    SAME = "Same"
    RIGHT = "Right"
    LEFT_BEHIND = "Left Behind"
    BEHIND = "Behind"
    RIGHT_BEHIND = "Right Behind"


class CoarseBearing(StrEnum):
    FRONT = "Front"
    SIDE = "Side"
    BEHIND = "Behind"


# By the signs of (ahead, right).
_BEARINGS = {
    (1, -1): Bearing.LEFT_FRONT,   (1, 0): Bearing.FRONT,   (1, 1): Bearing.RIGHT_FRONT,
    (0, -1): Bearing.LEFT,         (0, 0): Bearing.SAME,    (0, 1): Bearing.RIGHT,
    (-1, -1): Bearing.LEFT_BEHIND, (-1, 0): Bearing.BEHIND, (-1, 1): Bearing.RIGHT_BEHIND,
}  # fmt: skip
_COARSE = {1: CoarseBearing.FRONT, 0: CoarseBearing.SIDE, -1: CoarseBearing.BEHIND}


def ahead_and_right(position: Point, facing: Point, target: Point) -> tuple[float, float]:
    """How many tiles `target` lies ahead, and how many to the right."""
    forward = Vec2(*facing).normalized
    to_target = Vec2(*target) - position
    return dot(forward, to_target), cross(forward, to_target)


def bearing(position: Point, facing: Point, target: Point, slack: float = EPSILON) -> Bearing:
    """One of nine regions. Within `slack` tiles of a dividing line is on that line."""
    return _BEARINGS[_signs(position, facing, target, slack)]


def coarse_bearing(
    position: Point, facing: Point, target: Point, slack: float = EPSILON
) -> CoarseBearing:
    """Front, Behind or Side: what the dot product alone can tell."""
    ahead, _ = _signs(position, facing, target, slack)
    return _COARSE[ahead]


def _signs(position: Point, facing: Point, target: Point, slack: float) -> tuple[int, int]:
    if not slack >= 0:
        raise ValueError(f"slack must be 0 or more, not {slack}")
    ahead, right = ahead_and_right(position, facing, target)
    return sign(ahead, slack), sign(right, slack)
