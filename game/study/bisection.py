"""Finding the value at which an outcome flips."""

from collections.abc import Callable

_MOST_HALVINGS = 64  # by then a float has no digits left


def last_that(holds: Callable[[float], bool], low: float, high: float, precision: float) -> float:
    """The value up to which `holds` is true, or `low` if it never is."""
    for _ in range(_MOST_HALVINGS):
        if high - low <= precision:
            break
        middle = (low + high) / 2
        low, high = (middle, high) if holds(middle) else (low, middle)
    return low
