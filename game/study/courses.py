"""Small scenes that each show one fault, with a setup that causes it and one that cures it.

A course is measured in bodies, not tiles. It is stretched to fit whatever drives on it.
"""

from collections.abc import Callable
from itertools import groupby
from math import ceil, inf
from typing import NamedTuple

from game.collision import Box, BoxSweep, PushOut, Rays, SkinRays, Tuning
from game.collision.body import Body
from game.collision.constants import preset
from game.geometry import Vec2
from game.geometry.vectors import EPSILON, Point
from game.sim import Direction, Level
from game.sim.clip import Clip
from game.sim.command import TICK_RATE
from game.sim.replay import Route, Run, Scenery, Setup, TankChange, Wish
from game.study.audit import WAY_OF_LETTER, Audit
from game.study.cure import differences

UP, RIGHT, DOWN, LEFT = Direction
CLASSIC, BARE = Setup(), Setup(Tuning(assist=False))
BODIES: dict[str, Body | None] = {
    "tank": None,
    "runner": Body(Vec2(1, 1), speed=6, rates=(30, 144)),
    "tall": Body(Vec2(0.8, 1.6), speed=6, cell=0.5),
    "bullet": Body(Vec2(0.5, 0.5), speed=45, rates=(30, 30)),
}

Edges = tuple[float, float, float, float]


class Layout(NamedTuple):
    """Every length is in the body's own widths along x, and its heights along y."""

    start: Point
    legs: tuple[tuple[Point, float], ...]  # a way, and how far it would go with nothing ahead
    blocks: tuple[Edges, ...] = ()
    ground: Point = (6, 3)
    thin_wall: Edges | None = None  # an axis on which it has no size gets the thinnest wall's
    oncoming: Point | None = None  # a second body, which drives left

    def route(self, setup: Setup) -> Route:
        size = setup.size
        cell = max(min(size) / 2, max(size) / 8)
        columns, rows = (ceil(side / cell - EPSILON) for side in _stretched(self.ground, size))
        ground = Box(0, 0, columns * cell, rows * cell)
        blocks = [_block(edges, size, ground) for edges in self.blocks]
        if self.thin_wall:
            wall, least = _block(self.thin_wall, size, ground), _thinnest_wall(setup)
            blocks.append(Box.centered(wall.center, [side or least for side in wall.size]))
        wishes = []
        for way, bodies in self.legs:
            leg = _stretched(Vec2(*way).normalized * bodies, size)
            wishes.append(Wish(leg.normalized * setup.speed, leg.magnitude / setup.speed))
        tanks, changes = _oncoming(self.oncoming, setup) if self.oncoming else ({}, ())
        scenery = Scenery(("." * columns,) * rows, cell, tuple(blocks), tanks=tanks)
        return Route(scenery, _stretched(self.start, size), tuple(wishes), changes)


class Fault(NamedTuple):
    shows: Callable[[Vec2, float], bool]  # given where a run ends and its clip, in bodies
    present: str  # with a place for the clip
    absent: str
    cause: Setup
    cure: Setup

    def shown_by(self, run: Run) -> bool:
        (x, y), size = run.end.position, run.setup.size
        return self.shows(Vec2(x / size.x, y / size.y), run.depth / min(size))

    def remedy(self, cured: bool) -> str:
        """In words, what the cause or the cure has that the other has not."""
        this, other = (self.cure, self.cause) if cured else (self.cause, self.cure)
        bare = this.is_the_games and not (this.tuning.assist or other.tuning.assist)
        words = differences(other, this, with_old=False)
        return words + " (with assist off, to show the bare rule)" * bare


class Course(NamedTuple):
    """Anything that the lab can run: one of COURSES, a level, or a clip."""

    title: str
    watch: str
    route: Callable[[Setup], Route]
    fault: Fault | None = None
    level: Level | None = None
    clip: Clip | None = None

    def suiting(self, setup: Setup) -> Setup:
        """For a course that is about another body than the tank: that body, with its rule."""
        cause = self.fault and self.fault.cause
        if cause and cause.body and not setup.body:
            return Setup(setup.tuning, setup.rule or cause.rule, cause.body)
        return setup


def _stretched(point: Point, size: Vec2) -> Vec2:
    return Vec2(point[0] * size.x, point[1] * size.y)


def _block(edges: Edges, size: Vec2, ground: Box) -> Box:
    left, top, right, bottom = edges
    right, bottom = min(right * size.x, ground.xmax), min(bottom * size.y, ground.ymax)
    return Box(left * size.x, top * size.y, right, bottom)


def _thinnest_wall(setup: Setup) -> float:
    return (setup.body or Body()).thinnest_wall


def _oncoming(start: Point, setup: Setup) -> tuple[dict[int, Box], tuple[TankChange, ...]]:
    box, step = setup.box(_stretched(start, setup.size)), setup.size.x / 6
    ticks_a_step = step / setup.speed * TICK_RATE
    moves = (
        TankChange(round(n * ticks_a_step) / TICK_RATE, 1, box.moved((-n * step, 0)))
        for n in range(1, 11)
    )
    return {1: box}, tuple(moves)


WALL = Layout((1.2, 1.5), ((RIGHT, 3.4),), blocks=((4, 0, inf, inf),))
CORNER = Layout((1.2, 1.58), ((RIGHT, 2.8),), blocks=((3, 2, inf, inf),))
_DOORPOSTS = ((3, 0, inf, 1), (3, 2, inf, inf))

COURSES = {
    "wall": Course(
        "Wall",
        "Head on at a wall. The last step that is allowed can put the nose in it, by as much as"
        " the margin. With less margin, the tank stops short instead.",
        WALL.route,
        Fault(
            lambda end, clip: clip > 0,
            "It sank into the wall.",
            "It stayed out of the wall.",
            cause=CLASSIC,
            cure=Setup(preset("flush")),
        ),
    ),
    "corner": Course(
        "Corner",
        "Grazing a corner. The tracks stick out past the outer rays, so a corner can cut through"
        " them by as much as 0.5 − offset and never be seen.",
        CORNER.route,
        Fault(
            lambda end, clip: end.x > 3 and clip > 0,
            "It cut the corner by {:.3f}.",
            "It did not cut the corner.",
            cause=BARE,
            cure=BARE.changed(step=0.08, offset=0.45),
        ),
    ),
    "post": Course(
        "Post",
        "A thin post. It is 0.25 wide and the rays are 0.4 apart, so it can pass between two of"
        " them. That is why no terrain in the game is finer than half a tile.",
        Layout((1.2, 1.5), ((RIGHT, 2.2),), blocks=((3.35, 1.575, 3.6, 1.825),)).route,
        Fault(
            lambda end, clip: end.x > 3.1 and clip > 0,
            "It cut the post by {:.3f}.",
            "It did not cut the post.",
            cause=BARE,
            cure=BARE.changed(rays=5),
        ),
    ),
    "corridor": Course(
        "Corridor",
        "Into a one-tile corridor, 0.25 off centre. One outer ray hits the doorpost, so the bare"
        " rule refuses. Assist slides the tank across, by checked steps.",
        Layout((1.2, 1.25), ((RIGHT, 3.2),), _DOORPOSTS).route,
        Fault(
            lambda end, clip: end.x < 3,
            "It could not get in.",
            "It got in.",
            cause=BARE,
            cure=CLASSIC,
        ),
    ),
    "bend": Course(
        "Bend",
        "A tight bend. When step − margin ≥ 0.5 − offset, the tank can stop so far short of the"
        " far wall that its inner ray catches the corner as it turns.",
        Layout((1.384, 0.5), ((RIGHT, 3.6), (DOWN, 1.5)), ((0, 1, 4, inf), (5, 0, inf, inf))).route,
        Fault(
            lambda end, clip: end.y < 1,
            "It could not turn the bend.",
            "It took the bend.",
            cause=BARE,
            cure=BARE.changed(margin=0.08),
        ),
    ),
    "slide": Course(
        "Slide",
        "Nose into a wall, then slide along it. If the tank has sunk in by 0.5 − offset or more,"
        " a side ray starts inside the wall, and the tank sticks.",
        Layout((1.2, 2.382), ((UP, 1.4), (RIGHT, 3.0)), blocks=((0, 0, inf, 1),)).route,
        Fault(
            lambda end, clip: end.x < 2,
            "It stuck to the wall.",
            "It slid along the wall.",
            cause=BARE.changed(margin=0.15),
            cure=BARE,
        ),
    ),
    "tanks": Course(
        "Tanks",
        "Two tanks meeting. To the rays another tank is just one more box, so the margin decides"
        " how far they overlap.",
        Layout((0.85, 1.5), ((RIGHT, 2.8),), oncoming=(5.15, 1.7)).route,
        Fault(
            lambda end, clip: clip > 0,
            "They overlap.",
            "They stayed apart.",
            cause=Setup(preset("naive")),
            cure=Setup(preset("flush")),
        ),
    ),
    "uneven": Course(
        "Uneven frames",
        "This body moves by delta time, at 30 to 144 frames a second. A multiplier makes the ray"
        " shrink with each short frame, until it ends inside the body. A margin does not.",
        WALL.route,
        Fault(
            lambda end, clip: clip > 0,
            "It sank in by {:.3f}.",
            "It stayed out of the wall.",
            cause=Setup(rule=Rays(multiplier=3.7, inset=0.1), body=BODIES["runner"]),
            cure=Setup(rule=Rays(margin=0, inset=0.1), body=BODIES["runner"]),
        ),
    ),
    "tall": Course(
        "Tall body",
        "Three rays on a body 1.6 tall are 0.76 apart, so a whole block of 0.5 fits between two."
        " Use enough rays to keep them closer together than your thinnest wall.",
        Layout((1.2, 1.5), ((RIGHT, 2.4),), thin_wall=(3.6, 1.74, 3.6, 1.74)).route,
        Fault(
            lambda end, clip: end.x > 3.2 and clip > 0,
            "The block passed between two rays.",
            "A ray found the block.",
            cause=Setup(rule=Rays(margin=0, inset=0.04), body=BODIES["tall"]),
            cure=Setup(rule=Rays(margin=0, inset=0.04, count=5), body=BODIES["tall"]),
        ),
    ),
    "diagonal": Course(
        "Diagonal",
        "Diagonally at a corner. The move is checked along x and then along y, and both sets of"
        " rays miss the body's own corner. The wall gets in there by as much as the inset.",
        Layout((1.5, 0.55), (((1, 1), 2.3),), blocks=((3, 2, inf, inf),)).route,
        Fault(
            lambda end, clip: clip > 0.025,
            "The corner got in by {:.3f}.",
            "It slid past the corner.",
            cause=Setup(rule=Rays(margin=0, inset=0.2), body=BODIES["runner"]),
            cure=Setup(rule=Rays(margin=0, inset=0.01), body=BODIES["runner"]),
        ),
    ),
    "tunnel": Course(
        "Tunnel",
        "A bullet moves three times its own length in a frame. A rule that looks only at where"
        " the move ends never sees the wall that it jumped. A sweep looks all along the way.",
        Layout((2, 2.5), ((RIGHT, 8.9),), ground=(12, 5), thin_wall=(6.5, 0, 6.5, inf)).route,
        Fault(
            lambda end, clip: end.x > 6.5,
            "It went through the wall.",
            "The wall stopped it.",
            cause=Setup(rule=PushOut(), body=BODIES["bullet"]),
            cure=Setup(rule=BoxSweep(), body=BODIES["bullet"]),
        ),
    ),
    "squeeze": Course(
        "Squeeze",
        "A corridor of the body's own width, and its aim is off by 0.03. An exact box catches on"
        " the doorpost. Rays that start a little inside the body forgive that much.",
        Layout((1.2, 1.53), ((RIGHT, 3.2),), _DOORPOSTS).route,
        Fault(
            lambda end, clip: end.x < 3,
            "It could not get in.",
            "It got in.",
            cause=Setup(rule=BoxSweep(), body=BODIES["runner"]),
            cure=Setup(rule=SkinRays(skin=0.05), body=BODIES["runner"]),
        ),
    ),
}


def level_course(level: Level, name: str) -> Course:
    def route(setup: Setup) -> Route:
        tile = 2 * _thinnest_wall(setup)
        return Route(Scenery.of_level(level, tile), level.players[0] * tile)

    watch = "Drive with the arrows, drag the tank, or find this map's worst clip."
    return Course(name, watch, route, level=level)


def audit_course(audit: Audit, name: str) -> Course:
    """That level, with the audit's route to its worst clip."""
    watch = f"With no assist the tank can reach {audit.positions:,} positions here, and "
    if audit.worst_clip:
        watch += f"the worst clip among them is {audit.worst_clip:.4f}. This is a shortest route."
    else:
        watch += "it clips at none of them."
    course = level_course(audit.level, name)
    legs = [(WAY_OF_LETTER[letter], len(list(steps))) for letter, steps in groupby(audit.route)]

    def route(setup: Setup) -> Route:
        place = course.route(setup)
        seconds = audit.tuning.step * 2 * _thinnest_wall(setup) / setup.speed
        wishes = tuple(Wish(way * setup.speed, steps * seconds) for way, steps in legs)
        return Route(place.scenery, place.start, wishes)

    return course._replace(watch=f"{watch} After a change of tuning, find it again.", route=route)


_WHY = {
    "embed": "A ray pointed at the wall, but it was too short to find it.",
    "corner": "The wall lay outside the outer rays, so none of them found it.",
    "post": "The wall lay between two rays, so neither of them found it.",
}


def clip_course(clip: Clip, name: str = "") -> Course:
    watch = "Change a constant or the rule, and the same moves are tried again."
    if clip.cause and clip.recording.setup.rule_name in ("rays", "skin"):
        watch = f"{_WHY[clip.cause]} {watch}"
    what = f"{clip.cause} {clip.depth:.3f}" if clip.cause else "the last few seconds"
    return Course(
        name or f"From the game: {what}", watch, lambda setup: clip.recording.route, clip=clip
    )
