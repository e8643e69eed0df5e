"""Boxes that move, filed by neighbourhood so that a cast meets only those near it."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from itertools import product
from math import ceil, floor

from game.collision.box import Box, enter_box
from game.geometry.vectors import EPSILON

# A body that would be filed more often than this is tested by every cast instead.
_MOST_BUCKETS = 1024

_Span = tuple[int, int, int, int]  # first and last bucket along x, then along y


@dataclass(slots=True, eq=False)
class Body:
    key: Hashable
    box: Box
    layer: int
    span: _Span


class Bodies:
    """Each body is in every bucket within `reach` of it, so a short cast reads one bucket."""

    def __init__(self, reach: float) -> None:
        self.by_key: dict[Hashable, Body] = {}
        self._reach = reach
        self._side = 2 * reach
        self._buckets: dict[tuple[int, int], list[Body]] = {}
        self._huge: list[Body] = []

    def add(self, key: Hashable, box: Box, layer: int) -> None:
        if key is None or key in self.by_key:
            raise ValueError(f"a body needs a key of its own, not {key!r}")
        body = self.by_key[key] = Body(key, box, layer, self._span(box, self._reach))
        for shelf in self._shelves(body.span):
            shelf.append(body)

    def move(self, key: Hashable, box: Box) -> None:
        body = self.by_key[key]
        if self._span(box, self._reach) == body.span:
            body.box = box
        else:
            self.remove(key)
            self.add(key, box, body.layer)

    def remove(self, key: Hashable) -> None:
        body = self.by_key.pop(key)
        for shelf in self._shelves(body.span):
            shelf.remove(body)

    def near(self, box: Box) -> Iterable[Body]:
        """Every body that touches `box`, and perhaps some that only come close."""
        xmin, ymin, xmax, ymax = box
        side = self._side
        if xmax - xmin <= side and ymax - ymin <= side and not self._huge:
            return self._buckets.get((floor((xmin + xmax) / 2 / side),
                                      floor((ymin + ymax) / 2 / side)), ())  # fmt: skip
        left, right, top, bottom = self._span(box, 0)
        if (right - left + 1) * (bottom - top + 1) > len(self.by_key):
            return self.by_key.values()
        return self._gather(product(range(left, right + 1), range(top, bottom + 1)))

    def cast(
        self, x: float, y: float, dx: float, dy: float, limit: float, mask: int, ignore: Hashable
    ) -> tuple[float, int, Body] | None:
        """The fraction, face and body of the nearest hit that comes before fraction `limit`."""
        part = limit if limit < 1.0 else 1.0
        half_x, half_y = dx * part * 0.5, dy * part * 0.5
        mid_x, mid_y, half_x, half_y = x + half_x, y + half_y, abs(half_x), abs(half_y)
        candidates: Iterable[Body] | None
        if half_x <= self._reach >= half_y and not self._huge:
            side = self._side
            candidates = self._buckets.get((floor(mid_x / side), floor(mid_y / side)))
            if not candidates:
                return None
        else:
            candidates = self._along(x, y, dx * part, dy * part)

        half_x, half_y = half_x + 2 * EPSILON, half_y + 2 * EPSILON
        left, right, top, bottom = mid_x - half_x, mid_x + half_x, mid_y - half_y, mid_y + half_y
        nearest = None
        for body in candidates:
            box = body.box
            if box[0] > right or box[2] < left or box[1] > bottom or box[3] < top:
                continue
            if body.layer & mask and body.key != ignore:
                entry = enter_box(box, x, y, dx, dy)
                if entry and entry[0] < limit:
                    limit = entry[0]
                    nearest = (limit, entry[1], body)
        return nearest

    def _along(self, x: float, y: float, dx: float, dy: float) -> Iterable[Body]:
        """Cut a long segment into short ones, and read the bucket of each one's middle."""
        side = self._side
        pieces = ceil(max(abs(dx), abs(dy)) / side)
        if pieces * 4 > len(self.by_key):  # reading a bucket costs as much as four bodies
            return self.by_key.values()
        middles = ((piece + 0.5) / pieces for piece in range(pieces))
        places = [(floor((x + dx * t) / side), floor((y + dy * t) / side)) for t in middles]
        return self._gather(places or [(floor(x / side), floor(y / side))])

    def _gather(self, places: Iterable[tuple[int, int]]) -> Iterable[Body]:
        found = [body for place in places for body in self._buckets.get(place, ())]
        return dict.fromkeys(found + self._huge)

    def _span(self, box: Box, reach: float) -> _Span:
        xmin, ymin, xmax, ymax = box
        side, reach = self._side, reach + 2 * EPSILON
        return (
            floor((xmin - reach) / side),
            floor((xmax + reach) / side),
            floor((ymin - reach) / side),
            floor((ymax + reach) / side),
        )

    def _shelves(self, span: _Span) -> list[list[Body]]:
        left, right, top, bottom = span
        if (right - left + 1) * (bottom - top + 1) > _MOST_BUCKETS:
            return [self._huge]
        places = product(range(left, right + 1), range(top, bottom + 1))
        return [self._buckets.setdefault(place, []) for place in places]
