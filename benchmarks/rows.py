"""A row of the benchmark's table, and how two things are timed against each other."""

import time
from collections.abc import Callable
from typing import NamedTuple

ROUNDS = 7


class Row(NamedTuple):
    work: str
    value: float
    target: float
    unit: str
    detail: str = ""
    judged: bool = True  # a time is only shown, as it follows the machine

    @property
    def missed(self) -> bool:
        return self.judged and self.value > self.target

    def __str__(self) -> str:
        verdict = "MISSED" if self.missed else "ok" if self.judged else ""
        result = f"{self.value:8.3g} {self.unit:12} <= {self.target:<4.3g}"
        return f"{self.work:40} {result} {verdict:6} {self.detail}"


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def best_of(*sides: Callable[[], object]) -> list[float]:
    """Each side's best time. They take turns, so that a busy machine slows them alike."""
    rounds = [[seconds(side) for side in sides] for _ in range(ROUNDS)]
    return [min(times) for times in zip(*rounds, strict=True)]


def agree(same: object, what: str) -> None:
    if not same:
        raise SystemExit(f"{what}: the two sides give different answers")
