"""What a driver asks of a tank for one tick. Keys, pads, enemies and tests all make these."""

from __future__ import annotations

from enum import Enum
from typing import NamedTuple

from game.geometry import Vec2

TICK_RATE = 60


class Direction(Vec2, Enum):
    """One of the four ways. Each is also its unit vector."""

    UP = (0, -1)
    RIGHT = (1, 0)
    DOWN = (0, 1)
    LEFT = (-1, 0)

    def turned(self, quarters: int) -> Direction:
        """After that many quarter turns to the right; to the left if negative."""
        return DIRECTIONS[(DIRECTIONS.index(self) + quarters) % 4]


DIRECTIONS = tuple(Direction)


def main_direction(x: float, y: float) -> Direction:
    """The way that is closest to (x, y)."""
    if abs(x) > abs(y):
        return Direction.RIGHT if x > 0 else Direction.LEFT
    return Direction.DOWN if y > 0 else Direction.UP


class Command(NamedTuple):
    move: Direction | None = None
    fire: bool = False
    special: bool = False


IDLE = Command()
