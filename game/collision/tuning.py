"""The constants of the movement rule, what follows from them, and when they misbehave."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache, cached_property
from itertools import pairwise
from math import inf, isfinite
from numbers import Real
from typing import NamedTuple

from game.geometry.vectors import EPSILON

HALF = 0.5  # from a tank's centre to its nose
SHORTEST_STEP = 0.001
LONGEST_RAY = 8.0
RAY_COUNTS = (1, 3, 5, 7, 9)


class TuningError(ValueError):
    """A constant that cannot be used: its `name`, and the limits on it if it has any."""

    def __init__(self, message: str, name: str = "", low: float = -inf, high: float = inf) -> None:
        super().__init__(message)
        self.name, self.low, self.high = name, low, high


class Hazard(NamedTuple):
    effect: str  # follows "The tank"
    reason: str

    def __str__(self) -> str:
        return f"The tank {self.effect}: {self.reason}."


class Effects(NamedTuple):
    """Worst cases of the bare rule, with no assist, over all starting distances."""

    embed: float  # sinks into a wall, head on
    gap: float  # stops short of a wall
    corner: float  # overlaps a corner that it drives past
    post: float  # the widest post that passes under it unseen


@dataclass(frozen=True)
class Tuning:
    step: float = 0.167  # a sixth of a tile, rounded, so a tank is hardly ever on the grid
    multiplier: float = 3.7  # 3 steps reach the nose, and 0.7 covers most of the next
    offset: float = 0.4  # inside the tracks, or a one-tile corridor would block both sides
    rays: int = 3
    assist: bool = True

    def __post_init__(self) -> None:
        _check_step_length(self.step)
        if not 0 < check_number("multiplier", self.multiplier) * self.step <= LONGEST_RAY + EPSILON:
            most = LONGEST_RAY / self.step
            limits = f"above 0 and at most {most:g} (a ray of {LONGEST_RAY:g} tiles)"
            raise refusal("multiplier", limits, f"{self.multiplier:g}", 0, most)
        if not 0 <= check_number("offset", self.offset) <= 1:
            raise refusal("offset", "from 0 to 1", f"{self.offset:g}", 0, 1)
        if check_number("rays", self.rays) not in RAY_COUNTS:
            raise refusal("rays", "1, 3, 5, 7 or 9", f"{self.rays:g}", 1, 9)
        if self.assist not in (True, False):
            raise refusal("assist", "true or false", repr(self.assist))
        # Plain types, so that equal tunings print and hash alike.
        kinds = {"step": float, "multiplier": float, "offset": float, "rays": int, "assist": bool}
        for name, kind in kinds.items():
            object.__setattr__(self, name, kind(getattr(self, name)))

    @classmethod
    def from_margin(
        cls,
        margin: float,
        step: float = step,
        offset: float = offset,
        rays: int = rays,
        assist: bool = assist,
    ) -> Tuning:
        _check_step_length(step)
        low, high = HALF + step - LONGEST_RAY, HALF + step
        if not low - EPSILON <= check_number("margin", margin) < high - EPSILON:
            limits = f"from {low:g} to below {high:g} at step {step:g}"
            raise refusal("margin", limits, f"{margin:g}", low, high)
        # Rounded, so that the default margin gives back exactly the default multiplier.
        return cls(step, round(1 + (HALF - margin) / step, 12), offset, rays, assist)

    @property
    def margin(self) -> float:
        """How much of the tank's nose the ray leaves uncovered, once the step is taken."""
        return round(HALF - (self.multiplier - 1) * self.step, 12) + 0.0

    @cached_property
    def ray_length(self) -> float:
        return self.step * self.multiplier

    @cached_property
    def side_shifts(self) -> tuple[float, ...]:
        """How far each ray but the centre one is shifted, lower coordinate first."""
        return tuple(self.offset * place for place in side_places(self.rays))

    @property
    def blind_strips(self) -> list[tuple[float, float]]:
        """The stretches of the nose, from -0.5 to 0.5, between one ray and the next."""
        marks = sorted({-HALF, 0.0, HALF, *(s for s in self.side_shifts if abs(s) < HALF)})
        return list(pairwise(marks))

    @property
    def predicted(self) -> Effects:
        return Effects(
            embed=max(self.margin, 0.0),
            gap=max(self.step - self.margin, 0.0),
            corner=max(HALF - self._spread, 0.0),
            post=max(high - low for low, high in self.blind_strips),
        )

    @property
    def warnings(self) -> list[str]:
        return [str(hazard) for hazard in self.hazards]

    @property
    def hazards(self) -> list[Hazard]:
        """What will go wrong with these constants, beyond the clipping that the laws give."""
        found = []
        if self._spread >= HALF - self.margin - EPSILON:
            reason = (
                "offset ≥ 0.5 − margin, so a side ray can start inside the wall that it has just"
                " nosed into"
            )
            found.append(Hazard("sticks to walls", reason))
        if self.step >= 2 * (HALF - self._spread) - EPSILON:
            reason = "step ≥ 2 × (0.5 − offset)"
            found.append(Hazard("can step over the mouth of a one-tile corridor", reason))
        if self.multiplier < 1 - EPSILON:
            reason = "multiplier < 1, so it can pass into walls and leave the map"
            found.append(Hazard("steps onto ground that no ray has checked", reason))
        return found

    @property
    def _spread(self) -> float:
        return self.offset if self.rays > 1 else 0.0


@cache
def ray_places(count: int) -> tuple[float, ...]:
    """That many places, spread evenly from -1 to 1. A single one is in the middle."""
    gaps = count - 1
    return tuple((2 * n - gaps) / gaps for n in range(count)) if gaps else (0.0,)


@cache
def side_places(count: int) -> tuple[float, ...]:
    """`ray_places`, without the centre ray's."""
    return tuple(place for place in ray_places(count) if place)


def refusal(name: str, wanted: str, given: str, *limits: float) -> TuningError:
    return TuningError(f"{name} must be {wanted}, not {given}", name, *limits)


def check_number(name: str, value: float) -> float:
    if isinstance(value, bool) or not isinstance(value, Real):
        raise refusal(name, "a number", repr(value))
    if not (abs(value) < 1e300 and isfinite(value)):
        raise refusal(name, "a finite number", str(value)[:20])
    return value


def _check_step_length(step: float) -> None:
    if not SHORTEST_STEP <= check_number("step", step) <= 1:
        raise refusal("step", "from 0.001 to 1", f"{step:g}", SHORTEST_STEP, 1)
