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
    at_least: bool = False

    @property
    def holds(self) -> bool:
        return self.value >= self.target if self.at_least else self.value <= self.target

    def __str__(self) -> str:
        target = f"{'>=' if self.at_least else '<='} {self.target:g}"
        result = f"{self.value:8.3g} {self.unit:12} {target:7}"
        return f"{self.work:40} {result} {'ok' if self.holds else 'MISSED':6} {self.detail}"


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
