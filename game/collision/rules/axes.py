"""What a rule is, and how one is made to take x and y by turns."""

from collections.abc import Callable
from functools import wraps
from reprlib import repr as brief
from typing import Any, TypeAlias

from game.collision.box import Box
from game.collision.probes import RuleSpace
from game.collision.space import plain_point
from game.geometry.vectors import ZERO, Point, Vec2

Rule: TypeAlias = Callable[[RuleSpace, Box, Vec2], Point]


class NotAMove(ValueError):
    """A rule returned something other than two finite numbers."""


def as_move(answer: Any) -> Vec2:
    if type(answer) is Vec2:
        return answer
    try:
        x, y = answer
        return Vec2(x * 1.0, y * 1.0)  # as floats; unlike float(), this refuses text
    except (TypeError, ValueError, OverflowError):
        problem = f"the rule returned {brief(answer)}, which is not a move such as delta or (0, 0)"
        raise NotAMove(problem) from None


def x_then_y(rule: Rule, space: RuleSpace, box: Box, delta: Point) -> Vec2:
    """Ask `rule` about the move along x, and then, from where that ends, about the one along y.

    A body that is blocked on one axis still moves on the other, so it slides along walls.
    """
    dx, dy = delta[0], delta[1]
    if dx and dy:
        first = as_move(rule(space, box, Vec2(dx, 0.0)))
        second = as_move(rule(space, box.moved(first), Vec2(0.0, dy)))
        return first + second
    if dx or dy:
        return as_move(rule(space, box, plain_point(delta)))
    return ZERO


def each_axis(rule: Rule) -> Callable[[RuleSpace, Box, Point], Vec2]:
    """Write `@each_axis` above a rule, and it is only ever asked about one axis at a time."""

    @wraps(rule)
    def by_turns(space: RuleSpace, box: Box, delta: Point) -> Vec2:
        return x_then_y(rule, space, box, delta)

    return by_turns
