"""Things that show for a while. They depend on the tick alone, so they follow a seek."""

from bisect import bisect_right
from collections.abc import Iterator
from typing import Generic, TypeVar

T = TypeVar("T")

MOST_KEPT = 8000  # beyond this the oldest are forgotten, so that memory stays level


class Timed(Generic[T]):
    def __init__(self, lifetime: int) -> None:
        self._lifetime = lifetime
        self._born: list[int] = []
        self._things: list[T] = []

    def add(self, tick: int, thing: T) -> None:
        if len(self._born) >= MOST_KEPT:
            del self._born[: MOST_KEPT // 4], self._things[: MOST_KEPT // 4]
        self._born.append(tick)
        self._things.append(thing)

    def forget_after(self, tick: int) -> None:
        kept = bisect_right(self._born, tick)
        del self._born[kept:], self._things[kept:]

    def at(self, tick: int) -> Iterator[tuple[int, T]]:
        """Each that shows at that tick, with its age, oldest first."""
        first, end = bisect_right(self._born, tick - self._lifetime), bisect_right(self._born, tick)
        return ((tick - self._born[index], self._things[index]) for index in range(first, end))
