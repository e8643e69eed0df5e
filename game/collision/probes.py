"""The space as a rule sees it: a few queries, each recorded as a probe that a screen can draw."""

from collections.abc import Hashable
from math import isfinite
from operator import itemgetter
from typing import NamedTuple, TypeAlias

from game.collision.box import Box, BoxLike, as_box
from game.collision.layers import Layer
from game.collision.space import Hit, Space, plain_numbers, plain_point
from game.collision.sweep import sweep_from_anywhere
from game.geometry.vectors import Point, Vec2, unchecked

# Far more than any rule needs for one move, so only a loop that never ends gets here.
MOST_PROBES = 10_000
_ENDLESS = f"the rule made over {MOST_PROBES:,} queries for one move"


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


# A raycast is kept as bare numbers (x, y, dx, dy, hit) until someone asks to see it, since
# building its Ray would cost as much as casting it.
Raycast: TypeAlias = tuple[float, float, float, float, Hit | None]
Record: TypeAlias = Probe | Raycast
_START_AND_HIT = itemgetter(0, 1, 4)


def as_probe(record: Record) -> Probe:
    if isinstance(record, Ray | Sweep | Overlap):
        return record
    x, y, dx, dy, hit = record
    return Ray(Vec2(x, y), Vec2(x + dx, y + dy), hit)


class RuleSpace:
    """A Space with the mask and the mover's own collider already dealt with."""

    __slots__ = ("_ignore", "_mask", "_space", "records")

    def __init__(self, space: Space, mask: int = Layer.ALL, ignore: Hashable = None) -> None:
        self._space, self._mask, self._ignore = space, int(mask), ignore
        self.records: list[Record] = []

    def linecast(self, start: Point, end: Point) -> Hit | None:
        """The nearest hit between `start` and `end`, or None."""
        start, end = plain_point(start), plain_point(end)
        hit = self._space.linecast(start, end, self._mask, self._ignore)
        self._record(Ray(start, end, hit))
        return hit

    def raycast(self, start: Point, ray: Point) -> Hit | None:
        """The same as `linecast(start, start + ray)`."""
        x, y, dx, dy = start[0], start[1], ray[0], ray[1]
        if type(total := x + y + dx + dy) is not float or not isfinite(total):
            x, y, dx, dy = plain_numbers(x, y, dx, dy)
        hit = self._space.cast(x, y, dx, dy, self._mask, self._ignore)
        self.records.append((x, y, dx, dy, hit))
        if len(self.records) > MOST_PROBES:  # `_record` written out, as every step comes here
            raise RuntimeError(_ENDLESS)
        return hit

    def sweep(self, box: BoxLike, delta: Point) -> float:
        """The fraction of `delta` that `box` can make. It may move out of what it is in."""
        box, delta = as_box(box), plain_point(delta)
        fraction = sweep_from_anywhere(self._space, box, delta, self._mask, self._ignore)
        self._record(unchecked(Sweep, (box, delta, fraction)))
        return fraction

    def colliders(self, box: BoxLike) -> list[Box]:
        """Every box that touches `box`. The map's border counts as four thick walls."""
        box = as_box(box)
        found = self._space.obstacles(box, self._mask, self._ignore)
        self._record(Overlap(box, tuple(found)))
        return found

    def raycasts(self) -> tuple[tuple[float, float, Hit | None], ...]:
        """The x and y of each one's start, and its hit, for a rule that made only raycasts."""
        return tuple(map(_START_AND_HIT, self.records))

    def _record(self, record: Record) -> None:
        if len(self.records) >= MOST_PROBES:
            raise RuntimeError(_ENDLESS)
        self.records.append(record)
