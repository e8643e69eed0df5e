"""What a rule is, and how one is made to take x and y by turns."""

from collections.abc import Callable
from functools import wraps
from reprlib import repr as brief
from typing import Any, ParamSpec, TypeAlias

from game.collision.box import Box
from game.collision.probes import RuleSpace
from game.geometry.vectors import ZERO, Point, Vec2

Rule: TypeAlias = Callable[[RuleSpace, Box, Vec2], Point]
Arguments = ParamSpec("Arguments")


class NotAMove(ValueError):
    """A rule returned something other than two finite numbers."""


def as_move(answer: Any) -> Vec2:
    if type(answer) is Vec2:
        return answer
    try:
        x, y = answer
        return Vec2(x + 0.0, y + 0.0)
    except (TypeError, ValueError, OverflowError):
        problem = f"the rule returned {brief(answer)}, which is not a move such as delta or (0, 0)"
        raise NotAMove(problem) from None


def each_axis(rule: Callable[Arguments, Point]) -> Callable[Arguments, Vec2]:
    """Ask `rule` about the move along x, and then, from where that ends, about the one along y.

    A body that is blocked on one axis still moves on the other, so it slides along walls.
    """

    @wraps(rule)
    def by_turns(*arguments: Any) -> Vec2:
        delta = arguments[-1]
        if type(delta) is Vec2 and (delta.x == 0) != (delta.y == 0):  # it is along one axis
            return as_move(ask(*arguments))
        *self, space, box, (dx, dy) = arguments  # `self` is empty unless the rule is a method
        first = as_move(ask(*self, space, box, Vec2(dx, 0.0))) if dx else ZERO
        second = as_move(ask(*self, space, box.moved(first), Vec2(0.0, dy))) if dy else ZERO
        return first + second

    ask: Callable[..., Point] = rule
    return by_turns  # type: ignore[return-value]
