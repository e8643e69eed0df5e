"""One tank driven along a track, with every step kept so that it can be played backwards.

The clock is in tiles: how far the tank would have gone had nothing stopped it. So two
tunings with different steps keep time with each other.
"""

from bisect import bisect_right
from itertools import groupby
from typing import NamedTuple

from game.collision import Box, Layer, StepCheck, Tuning, check_step, clip_depth, sweep_box
from game.collision.assist import attempt_step
from game.collision.tuning import HALF
from game.geometry import Vec2
from game.geometry.vectors import EPSILON
from game.sim import Direction, Level
from game.study.audit import WAY_OF_LETTER

ME, OTHER = "tank", "oncoming tank"
LOOK_AHEAD = 12.0  # tiles, for the ghost and the wall ahead


class Leg(NamedTuple):
    """A key, held for as long as it takes to drive that far."""

    way: Direction
    tiles: float


class Track(NamedTuple):
    level: Level
    start: Vec2
    legs: tuple[Leg, ...]
    posts: tuple[Box, ...] = ()
    oncoming: Vec2 | None = None  # a second tank, which drives left

    @property
    def length(self) -> float:
        return sum(leg.tiles for leg in self.legs)

    def way_at(self, clock: float) -> Direction | None:
        for way, tiles in self.legs:
            if (clock := clock - tiles) < -EPSILON:
                return way
        return None

    def then(self, clock: float, leg: Leg) -> "Track":
        """This track as far as `clock`, and from there `leg`."""
        kept: list[Leg] = []
        for way, tiles in self.legs:
            if clock > EPSILON:
                kept.append(Leg(way, min(tiles, clock)))
            clock -= tiles
        if clock > EPSILON and kept:
            kept[-1] = Leg(kept[-1].way, kept[-1].tiles + clock)
        if kept and kept[-1].way is leg.way:
            leg = Leg(leg.way, kept.pop().tiles + leg.tiles)
        return self._replace(legs=(*kept, leg))


def legs_of(route: str, step: float) -> tuple[Leg, ...]:
    return tuple(Leg(WAY_OF_LETTER[key], len(list(run)) * step) for key, run in groupby(route))


class Frame(NamedTuple):
    clock: float
    position: Vec2
    facing: Direction
    oncoming: Vec2 | None
    last_free: Vec2 | None  # where it last overlapped nothing, on the line that it drives along
    steps: int = 0
    clip: float = 0.0
    worst_clip: float = 0.0
    slide: StepCheck | None = None  # the sideways step that assist has just taken


class Run:
    def __init__(self, track: Track, tuning: Tuning) -> None:
        self.track, self.tuning = track, tuning
        self.space = track.level.space()
        for index, post in enumerate(track.posts):
            self.space.add(index, post, Layer.STEEL)
        self.space.add(ME, Box.around(track.start), Layer.TANK)
        if track.oncoming:
            self.space.add(OTHER, Box.around(track.oncoming), Layer.TANK)
        clip = clip_depth(self.space, Box.around(track.start), ignore=ME)
        facing = track.way_at(0) or Direction.UP
        self.frame = Frame(0.0, track.start, facing, track.oncoming, track.start, 0, clip, clip)
        self._frames = [self.frame]

    def seek(self, clock: float) -> Frame:
        """Put the tanks where they are at that time, driving on first if need be."""
        self._stand_at(self._frames[-1])
        while self.frame.clock < clock - EPSILON and (way := self.track.way_at(self.frame.clock)):
            self.frame = self._step(way)  # which leaves the tanks standing there
            self._frames.append(self.frame)
        self._stand_at(self._frames[self._index(clock)])
        return self.frame

    def finish(self) -> Frame:
        return self.seek(self.track.length + self.tuning.step)

    def clock_after(self, steps: int) -> float:
        """The time one try at a step from now; or for -1, of the step before the latest."""
        now, index = self.frame, self._index(self.frame.clock)
        if steps < 0:  # past the time spent pushing against a wall
            earlier = reversed(self._frames[:index])
            moved = (f for f in earlier if (f.position, f.facing) != (now.position, now.facing))
            return next(moved, self._frames[0]).clock
        clock = self.seek(now.clock + self.tuning.step).clock
        self.seek(now.clock)
        return clock

    def revise(self, since: float, track: Track, tuning: Tuning) -> None:
        """Forget what happened after that time, and go on with these."""
        del self._frames[self._index(since) + 1 :]
        self.track, self.tuning = track, tuning

    @property
    def next_check(self) -> StepCheck:
        return check_step(
            self.space, self.frame.position, self.frame.facing, self.tuning, ignore=ME
        )

    @property
    def ghost(self) -> Vec2 | None:
        """Where an exact box, swept the way that the tank faces, would stop."""
        start, move = self.frame.last_free, self.frame.facing * LOOK_AHEAD
        if start is None:
            return None
        fraction = sweep_box(self.space, Box.around(start), move, ignore=ME)
        return start + move * fraction if fraction < 1 else None

    @property
    def nose_to_wall(self) -> float | None:
        """To the nearest face in line with a ray: a gap if positive, and an embed if negative."""
        position, facing = self.frame.position, self.frame.facing
        starts = [position + facing.turned(1) * shift for shift in (0, *self.tuning.side_shifts)]
        hits = [self.space.linecast(at, at + facing * LOOK_AHEAD, ignore=ME) for at in starts]
        return min((h.fraction * LOOK_AHEAD - HALF for h in hits if h and h.fraction), default=None)

    def _step(self, way: Direction) -> Frame:
        before, space, tuning = self.frame, self.space, self.tuning
        attempt = attempt_step(space, before.position, way, tuning, ignore=ME)
        position, oncoming = before.position + (attempt.move or (0, 0)), before.oncoming
        space.move(ME, Box.around(position))
        if oncoming and check_step(space, oncoming, Direction.LEFT, tuning, ignore=OTHER).allowed:
            oncoming += Direction.LEFT * tuning.step
            space.move(OTHER, Box.around(oncoming))
        clip = clip_depth(space, Box.around(position), ignore=ME)
        return Frame(
            clock=before.clock + tuning.step,
            position=position,
            facing=way,
            oncoming=oncoming,
            last_free=(before.last_free if way is before.facing else None) if clip else position,
            steps=before.steps + (attempt.move is not None),
            clip=clip,
            worst_clip=max(clip, before.worst_clip),
            slide=attempt.slide if attempt.assisted else None,
        )

    def _stand_at(self, frame: Frame) -> None:
        self.frame = frame
        self.space.move(ME, Box.around(frame.position))
        if frame.oncoming:
            self.space.move(OTHER, Box.around(frame.oncoming))

    def _index(self, clock: float) -> int:
        return max(
            bisect_right(self._frames, clock + EPSILON, key=lambda frame: frame.clock) - 1, 0
        )
