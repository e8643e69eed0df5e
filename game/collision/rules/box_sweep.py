"""The exact rule: the whole box slides forward until it touches something (a box cast)."""

from dataclasses import dataclass
from typing import ClassVar

from game.collision.box import Box
from game.collision.probes import RuleSpace
from game.collision.rules.axes import x_then_y
from game.geometry.vectors import Vec2


@dataclass(frozen=True)
class BoxSweep:
    """It never clips, so it forgives nothing: a corridor of its own width needs perfect aim."""

    name: ClassVar[str] = "sweep"

    def __call__(self, space: RuleSpace, box: Box, delta: Vec2) -> Vec2:
        return x_then_y(self.along_one_axis, space, box, delta)

    def along_one_axis(self, space: RuleSpace, box: Box, delta: Vec2) -> Vec2:
        return delta * space.sweep(box, delta)
