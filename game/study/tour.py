"""The guided tour: six runs that lead from one short ray to what three rays still miss."""

from typing import NamedTuple

from game.collision import Box, Tuning
from game.collision.constants import changed
from game.geometry import Vec2
from game.study.courses import BARE, COURSES, RIGHT
from game.study.run import Leg, Track


class Stop(NamedTuple):
    title: str
    words: str
    track: Track
    tuning: Tuning


_ONE_RAY = changed(BARE, rays=1)
_WALL = COURSES["wall"].track
_HALF_ON_THE_CORNER = COURSES["corner"].track._replace(start=Vec2(1.2, 1.88))
_POST_AND_CORNER = COURSES["corner"].track._replace(
    legs=(Leg(RIGHT, 2.1),), posts=(Box(3.6, 1.655, 3.85, 1.905),)
)

TOUR = (
    Stop(
        "A ray that is too short",
        "Before each step, the tank casts a ray from its centre, and moves only if the ray hits"
        " nothing. The obvious length is one step. But the nose is half a tile ahead of the"
        " centre, so it is deep in the wall before the ray gets there.",
        _WALL,
        changed(_ONE_RAY, multiplier=1),
    ),
    Stop(
        "A ray that is too long",
        "Make the ray six steps long, and it finds the wall far too early. The tank never sinks"
        " in, but it stops with a gap, as if it had met a pane of glass.",
        _WALL,
        changed(_ONE_RAY, multiplier=6),
    ),
    Stop(
        "The margin between them",
        "The ray should end about where the nose will be after the step. What it leaves"
        " uncovered is the margin. The tank can sink in by the margin, or stop short by the rest"
        " of a step: you choose how to split one step between the two.",
        _WALL,
        _ONE_RAY,
    ),
    Stop(
        "The corner that one ray misses",
        "A ray has no width, and a tank has. The ray passes beside this block and reports that"
        " all is clear, while the tank drives through it with up to half its width.",
        _HALF_ON_THE_CORNER,
        _ONE_RAY,
    ),
    Stop(
        "Three rays",
        "So cast two more, one to each side, at a distance called the offset. Now an outer ray"
        " finds the block and the step is refused. They sit 0.4 out and not 0.5, or they would"
        " touch both walls of a corridor that is just one tank wide.",
        _HALF_ON_THE_CORNER,
        BARE,
    ),
    Stop(
        "What three rays still miss",
        "The violet strips have no ray. A corner can cut the outer 0.1, and a post thinner than"
        " 0.4 passes between two rays. So keep walls thick, and pick constants whose errors you"
        " can live with. The lab measures them for you.",
        _POST_AND_CORNER,
        BARE,
    ),
)
