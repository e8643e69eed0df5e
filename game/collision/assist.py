"""One try at a step: the rule, and help round a corner that only an outer ray catches."""

from collections.abc import Hashable
from typing import NamedTuple

from game.collision.layers import Layer
from game.collision.space import Space
from game.collision.step import StepCheck, axis_of, check_step
from game.collision.tuning import Tuning
from game.geometry.vectors import EPSILON, Point, Vec2, dot

FARTHEST_SLIDE = 0.4
# A ray that touches a corner is still blocked, so a slide ends this far past it.
CLEARANCE = 0.001


class Attempt(NamedTuple):
    move: Vec2 | None  # what to add to the position; None if the tank stays
    check: StepCheck  # of the step that was asked for
    slide: StepCheck | None = None  # of the sideways step that assist tried instead

    @property
    def assisted(self) -> bool:
        return self.slide is not None and self.slide.allowed


def attempt_step(
    space: Space,
    position: Point,
    direction: Point,
    tuning: Tuning,
    mask: int = Layer.ALL,
    ignore: Hashable = None,
) -> Attempt:
    """The move that the rule allows, straight or assisted. This changes nothing."""
    along_x, along_y = axis_of(direction)
    check = check_step(space, position, direction, tuning, mask, ignore)
    if check.allowed:
        return Attempt(Vec2(along_x * tuning.step, along_y * tuning.step), check)
    if not tuning.assist or check.centre_hit:
        return Attempt(None, check)

    across = Vec2(abs(along_y), abs(along_x))
    needed, ahead = 0.0, check
    # Clearing one corner can show a second behind it, so look again from each new place.
    while not ahead.allowed:
        more = _slide_that_clears(space, ahead, across, mask, ignore)
        if more is None or more * needed < 0 or abs(needed + more) > FARTHEST_SLIDE + CLEARANCE:
            return Attempt(None, check)
        needed += more
        ahead = check_step(space, position + across * needed, direction, tuning, mask, ignore)

    side, length = across if needed > 0 else -across, min(abs(needed), tuning.step)
    slide = check_step(space, position, side, tuning, mask, ignore, shorten=tuning.step - length)
    return Attempt(side * length if slide.allowed else None, check, slide)


def _slide_that_clears(
    space: Space, check: StepCheck, across: Vec2, mask: int, ignore: Hashable
) -> float | None:
    """How far along `across` frees the blocked rays; None unless they are all on one side."""
    centre, *sides = check.rays
    slides = []
    for ray in sides:
        if ray.hit:
            # Cast along the face that was hit, from the clear centre ray, to find its corner.
            shift = dot(ray.start - centre.start, across)
            corner = space.linecast(ray.hit.point - across * shift, ray.hit.point, mask, ignore)
            if corner is None or abs(shift) <= EPSILON:
                return None
            overlap = abs(shift) * (1 - corner.fraction) + CLEARANCE
            slides.append(-overlap if shift > 0 else overlap)
    if not slides or min(slides) < 0 < max(slides):
        return None
    return max(slides, key=abs)
