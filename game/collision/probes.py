"""The space as a rule sees it: three queries, each recorded as a probe that a screen can draw."""

from collections.abc import Hashable
from typing import NamedTuple, TypeAlias

from game.collision.box import Box, BoxLike, as_box
from game.collision.layers import Layer
from game.collision.space import Hit, Space
from game.collision.sweep import sweep_from_anywhere
from game.geometry.vectors import Point, Vec2, unchecked

# Far more than any rule needs for one move, so only a loop that never ends gets here.
MOST_PROBES = 10_000


class Ray(NamedTuple):
    """A `linecast`."""

    start: Vec2
    end: Vec2
    hit: Hit | None


class Sweep(NamedTuple):
    """A `sweep`: the box could make that `fraction` of `delta`."""

    box: Box
    delta: Vec2
    fraction: float

    @property
    def hit(self) -> bool:
        return self.fraction < 1


class Overlap(NamedTuple):
    """A `colliders` query, and the boxes that it found."""

    box: Box
    found: tuple[Box, ...]

    @property
    def hit(self) -> bool:
        return bool(self.found)


Probe: TypeAlias = Ray | Sweep | Overlap


class RuleSpace:
    """A Space with the mask and the mover's own collider already dealt with."""

    __slots__ = ("_ignore", "_mask", "_space", "probes")

    def __init__(self, space: Space, mask: int = Layer.ALL, ignore: Hashable = None) -> None:
        self._space, self._mask, self._ignore = space, int(mask), ignore
        self.probes: list[Probe] = []

    def linecast(self, start: Point, end: Point) -> Hit | None:
        """The nearest hit between `start` and `end`, or None."""
        if type(start) is not Vec2 or type(end) is not Vec2:
            start, end = Vec2(*start), Vec2(*end)
        hit = self._space.linecast(start, end, self._mask, self._ignore)
        self._record(unchecked(Ray, (start, end, hit)))
        return hit

    def sweep(self, box: BoxLike, delta: Point) -> float:
        """The fraction of `delta` that `box` can make. It may move out of what it is in."""
        box, delta = as_box(box), Vec2(*delta)
        fraction = sweep_from_anywhere(self._space, box, delta, self._mask, self._ignore)
        self._record(Sweep(box, delta, fraction))
        return fraction

    def colliders(self, box: BoxLike) -> list[Box]:
        """Every box that touches `box`. The map's border counts as four thick walls."""
        box = as_box(box)
        found = self._space.obstacles(box, self._mask, self._ignore)
        self._record(Overlap(box, tuple(found)))
        return found

    def _record(self, probe: Probe) -> None:
        if len(self.probes) >= MOST_PROBES:
            raise RuntimeError(f"the rule made over {MOST_PROBES:,} queries for one move")
        self.probes.append(probe)
