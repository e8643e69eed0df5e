"""Constants for someone else's game, from the size and speed of its tank."""

from math import ceil, floor
from typing import NamedTuple

from game.collision import Tuning
from game.collision.tuning import HALF, SHORTEST_STEP
from game.geometry.vectors import EPSILON

USUAL_EMBED = 0.05  # of the tank's size
COMFORTABLE_STEP = 0.09  # of its size: no margin then gives a gap as large as the corner
HEADROOM = 0.9  # how close a constant may come to the value at which it earns a warning


class Wish(NamedTuple):
    """All in the user's own units."""

    size: float
    speed: float  # units a second
    rate: float  # checks a second
    max_embed: float
    max_gap: float | None = None


class Impossible(ValueError):
    """Its text says why, and what to change."""


def recommend(wish: Wish, rays: int = 3) -> Tuning:
    """A tuning with no warning, in tank sizes. Raises Impossible."""
    _check(wish)
    step = wish.speed / wish.rate / wish.size
    least_margin = 0.0 if wish.max_gap is None else max(step - wish.max_gap / wish.size, 0.0)

    # The outer rays must find a corridor's mouth, and must stay out of a wall just nosed into.
    limit = HALF - max(step / 2, least_margin)
    offset = Tuning.offset if limit > Tuning.offset + 0.005 else floor(limit * HEADROOM * 100) / 100
    # Any margin beyond one step would sink the tank deeper, and close no more gap.
    margin = min(wish.max_embed / wish.size, step, max((HALF - offset) * HEADROOM, least_margin))

    exact = 1 + (HALF - margin) / step
    tidy = ceil(exact * 100 - 1e-6) / 100  # up, which can only lessen the embed
    fits = HALF - (tidy - 1) * step >= least_margin - EPSILON
    return Tuning(step, tidy if fits else round(exact, 12), offset, rays)


def cautions(wish: Wish, tuning: Tuning) -> list[str]:
    """What is legal in these constants, but will disappoint."""
    _, gap, corner, _ = tuning.predicted
    found = []
    if tuning.offset < Tuning.offset:
        found.append(
            "The step is so long that the outer rays had to move in, so corners are cut deeply."
        )
    if gap >= corner:
        found.append(
            "The gap is no less than the corner, so the tank can stop too short to take a bend."
        )
    if found:
        rate = wish.speed / (wish.size * COMFORTABLE_STEP)
        found.append(
            f"Check {ceil(rate)} times a second or more, or take several shorter steps a frame."
        )
    return found


def _check(wish: Wish) -> None:
    size, speed, rate, max_embed, max_gap = wish
    step = speed / rate
    moves = f"at {rate:g} checks a second the tank moves {step:g} a check"
    if step >= size:
        raise Impossible(
            f"{moves}, which is no less than its size, so it would step over any corridor;"
            f" check more than {speed / size:g} times a second, or take several steps a frame"
        )
    if step < size * SHORTEST_STEP:
        raise Impossible(
            f"{moves}, which is under a thousandth of its size and too fine to measure;"
            f" check at most {speed / size / SHORTEST_STEP:g} times a second"
        )
    if max_gap is None:
        return
    slack = min(max_embed, size * HALF * HEADROOM) + max_gap
    if step > slack * (1 + EPSILON):
        fix = f"check at least {speed / slack:g} times a second, or " if slack else ""
        raise Impossible(
            f"{moves}, and embed and gap always add up to one step, but only {slack:g} is"
            f" allowed for the two; {fix}allow more gap"
        )
