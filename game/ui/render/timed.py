"""Things that show for a while. They depend on the tick alone, so they follow a seek."""

from bisect import bisect_right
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

    def forget_after(self, tick: int) -> bool:
        """True if there were any."""
        if not self._born or self._born[-1] <= tick:
            return False
        kept = bisect_right(self._born, tick)
        del self._born[kept:], self._things[kept:]
        return True

    def between(self, after: int, until: int) -> list[tuple[int, T]]:
        """Each that was born in those ticks, with its tick, oldest first."""
        if not self._born or self._born[-1] <= after:
            return []
        span = slice(bisect_right(self._born, after), bisect_right(self._born, until))
        return list(zip(self._born[span], self._things[span], strict=True))

    def at(self, tick: int) -> list[tuple[int, T]]:
        """Each that shows at that tick, with its age, oldest first."""
        if not self._born or self._born[-1] <= tick - self._lifetime:
            return []
        return [(tick - born, thing) for born, thing in self.between(tick - self._lifetime, tick)]
