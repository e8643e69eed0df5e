"""A body of any size, and the rule that decides how far it gets."""

from collections.abc import Hashable
from math import inf
from numbers import Real
from typing import NamedTuple

from game.collision.box import Box
from game.collision.layers import Layer
from game.collision.probes import Probe, Record, RuleSpace, as_probe
from game.collision.rules import Rays, Rule
from game.collision.rules.axes import as_move
from game.collision.space import Space, plain_point
from game.geometry.vectors import EPSILON, Point, Vec2, unchecked


class Move(NamedTuple):
    position: Vec2  # where the centre ends
    delta: Vec2  # how far it got
    blocked: bool  # that is less than it asked for
    records: tuple[Record, ...]

    @property
    def probes(self) -> tuple[Probe, ...]:
        """The rule's queries, in order."""
        return tuple(map(as_probe, self.records))

    def __repr__(self) -> str:
        return f"Move(position={self.position}, delta={self.delta}, blocked={self.blocked})"


class Mover:
    """`size` is a width and a height, or one number for a square."""

    def __init__(self, size: float | Point = 1.0, rule: Rule = Rays()) -> None:  # noqa: B008
        sides = (size, size) if isinstance(size, Real | float) else tuple(size)
        if len(sides) != 2 or not all(isinstance(s, Real) and 0 < s < inf for s in sides):
            raise ValueError(f"size must be one or two finite numbers above 0, not {size!r}")
        if isinstance(rule, type) or not callable(rule):
            raise TypeError(f"rule must be a function, or a rule such as Rays(), not {rule!r}")
        self.size, self.rule = Vec2(*map(float, sides)), rule

    def __repr__(self) -> str:
        return f"Mover(size={tuple(self.size)}, rule={self.rule!r})"

    def box(self, position: Point) -> Box:
        """The body's collider when its centre is at `position`."""
        return Box.centered(position, self.size)

    def move(
        self,
        space: Space,
        position: Point,
        delta: Point,
        mask: int = Layer.ALL,
        ignore: Hashable = None,
    ) -> Move:
        """Where the body ends if it tries to move by `delta`. This changes nothing."""
        position, wanted = plain_point(position), plain_point(delta)
        x, y, half_x, half_y = position.x, position.y, self.size.x / 2, self.size.y / 2
        box = unchecked(Box, (x - half_x, y - half_y, x + half_x, y + half_y))
        recorder = RuleSpace(space, mask, ignore)
        got = as_move(self.rule(recorder, box, wanted))
        blocked = got != wanted and any(map(_falls_short, got, wanted))
        end = unchecked(Vec2, (x + got.x, y + got.y))
        return unchecked(Move, (end, got, blocked, tuple(recorder.records)))


def _falls_short(got: float, wanted: float) -> bool:
    return got < wanted - EPSILON if wanted > 0 else wanted < 0 and got > wanted + EPSILON
