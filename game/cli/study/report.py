"""Predicted beside measured, as a table and as JSON."""

from textwrap import fill

from game.collision import Tuning
from game.collision.constants import constants_of
from game.collision.tuning import Effects
from game.study.sweep import CONSTANTS, Result

_MEANINGS = (
    "sinks into a wall, head on",
    "stops short of a wall",
    "overlaps a corner that it drives past",
    "widest post that passes under it unseen",
)
_LENGTHS = ("step", "margin", "offset")


def constants_in(tuning: Tuning, size: float = 1) -> dict[str, float]:
    """In units of which a tank is `size` wide."""
    constants = constants_of(tuning)
    return constants | {name: _scaled(constants[name], size) for name in _LENGTHS}


def as_json(result: Result, size: float = 1) -> dict[str, object]:
    def named(effects: Effects) -> dict[str, float]:
        return {name: _scaled(value, size) for name, value in effects._asdict().items()}

    return {
        "tuning": constants_in(result.tuning, size),
        "predicted": named(result.tuning.predicted),
        "measured": named(result.measured),
        "warnings": result.tuning.warnings,
    }


def print_constants(tuning: Tuning, size: float = 1) -> None:
    constants = constants_in(tuning, size)
    print(", ".join(f"{name} {constants[name]:g}" for name in CONSTANTS))


def print_effects(result: Result, size: float = 1, caution: str = "") -> None:
    unit = "tiles" if size == 1 else "your units"
    print(f"\nWorst cases of the bare rule, with no assist, in {unit}:\n")
    print(f"{'':6} {'predicted':>10} {'measured':>10}")
    columns = Effects._fields, result.tuning.predicted, result.measured, _MEANINGS
    places = 4 if size < 10 else 2  # as fine as the measurement is
    for name, predicted, measured, meaning in zip(*columns, strict=True):
        print(
            f"{name:6} {predicted * size:10.{places}f} {measured * size:10.{places}f}   {meaning}"
        )
    print()
    for warning in result.tuning.warnings:
        print(fill(f"Warning: {warning}", 79, subsequent_indent="  "))
    if caution:
        print(fill(f"Caution: {caution}", 79, subsequent_indent="  "))
    elif not result.tuning.warnings:
        print("No warnings.")


def _scaled(length: float, size: float) -> float:
    return float(f"{round(length, 11) * size:.9g}") + 0.0
