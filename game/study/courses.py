"""Small scenes that each show one thing about the rule, with constants that cause and cure it."""

from collections.abc import Callable
from typing import NamedTuple

from game.collision import Box, Tuning
from game.collision.constants import changed, preset
from game.files import parse_level
from game.geometry import Vec2
from game.sim import Direction, Level
from game.study.audit import Audit
from game.study.run import Frame, Leg, Track, legs_of

UP, RIGHT, DOWN, LEFT = Direction
CLASSIC = Tuning()
BARE = Tuning(assist=False)


class Fault(NamedTuple):
    shows: Callable[[Frame], bool]  # in the last frame of a run
    present: str  # with a place for the worst clip
    absent: str
    cause: Tuning
    cure: Tuning

    def remedy(self, cured: bool) -> str:
        """In words, the constants in which the cause and the cure differ."""
        this, other = (self.cure, self.cause) if cured else (self.cause, self.cure)
        names = [
            n for n in ("step", "margin", "offset", "rays") if getattr(this, n) != getattr(other, n)
        ]
        words = [f"{name} {getattr(this, name):g}" for name in names]
        if this.assist != other.assist:
            return ", ".join([*words, f"assist {'on' if this.assist else 'off'}"])
        return " and ".join(words) + " (with assist off, to show the bare rule)" * (not this.assist)


class Course(NamedTuple):
    title: str
    watch: str
    track: Track
    fault: Fault | None = None


def _map(drawing: str) -> Level:
    return parse_level("\n".join(drawing.split()))


_WALL = _map("1...@@ ....@@ ....@@")
_OPEN = _map("1..... ...... ......")

COURSES = {
    "wall": Course(
        "Wall",
        "Head on at a wall. The last step that is allowed can put the nose in it, by as much as"
        " the margin; with less margin the tank stops short instead.",
        Track(_WALL, Vec2(1.2, 1.5), (Leg(RIGHT, 3.4),)),
        Fault(
            lambda end: end.clip > 0,
            "It sank into the wall.",
            "It stayed out of the wall.",
            cause=CLASSIC,
            cure=preset("flush"),
        ),
    ),
    "corner": Course(
        "Corner",
        "Grazing a corner. The tracks stick out past the outer rays, so a corner can cut through"
        " them by as much as 0.5 − offset and never be seen.",
        Track(_map("1..... ...... ...@@@"), Vec2(1.2, 1.58), (Leg(RIGHT, 2.8),)),
        Fault(
            lambda end: end.position.x > 3 and end.clip > 0,
            "It cut the corner by {:.3f}.",
            "The corner stopped it.",
            cause=BARE,
            cure=changed(BARE, step=0.08, offset=0.45),
        ),
    ),
    "post": Course(
        "Post",
        "A thin post. It is 0.25 wide and the rays are 0.4 apart, so it can pass between two of"
        " them. That is why no terrain here is finer than half a tile.",
        Track(_OPEN, Vec2(1.2, 1.5), (Leg(RIGHT, 2.2),), posts=(Box(3.35, 1.575, 3.6, 1.825),)),
        Fault(
            lambda end: end.position.x > 3.1,
            "It cut the post by {:.3f}.",
            "The post stopped it.",
            cause=BARE,
            cure=changed(BARE, rays=5),
        ),
    ),
    "corridor": Course(
        "Corridor",
        "Into a one-tile corridor, 0.25 off centre. One outer ray hits the doorpost, so the bare"
        " rule refuses; assist slides the tank across, by checked steps.",
        Track(_map("1..@@@ ...... ...@@@"), Vec2(1.2, 1.25), (Leg(RIGHT, 3.2),)),
        Fault(
            lambda end: end.position.x < 3,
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
        Track(_map("1....@ @@@@.@ @@@@.@"), Vec2(1.384, 0.5), (Leg(RIGHT, 3.6), Leg(DOWN, 1.5))),
        Fault(
            lambda end: end.position.y < 1,
            "It could not turn the bend.",
            "It took the bend.",
            cause=BARE,
            cure=changed(BARE, margin=0.08),
        ),
    ),
    "slide": Course(
        "Slide",
        "Nose into a wall, then slide along it. If the tank has sunk in by 0.5 − offset or more,"
        " a side ray starts inside the wall, and the tank sticks.",
        Track(_map("@@@@@@ 1..... ......"), Vec2(1.2, 2.382), (Leg(UP, 1.4), Leg(RIGHT, 3.0))),
        Fault(
            lambda end: end.position.x < 2,
            "It stuck to the wall.",
            "It slid along the wall.",
            cause=changed(BARE, margin=0.15),
            cure=BARE,
        ),
    ),
    "tanks": Course(
        "Tanks",
        "Two tanks meeting. Each is a box to the other's rays, and they step in turn, so they"
        " overlap by no more than one margin.",
        Track(_OPEN, Vec2(0.85, 1.5), (Leg(RIGHT, 2.8),), oncoming=Vec2(5.15, 1.7)),
        Fault(
            lambda end: end.clip > 0,
            "They overlap.",
            "They stayed apart.",
            cause=preset("naive"),
            cure=preset("flush"),
        ),
    ),
}


def level_course(level: Level, name: str) -> Course:
    watch = f"{name}. Drive with the arrows, drag the tank, or find this map's worst clip."
    return Course("Level", watch, Track(level, level.players[0], ()))


def audited(course: Course, audit: Audit) -> Course:
    """That level's course, now driving the audit's route."""
    watch = f"With no assist the tank can reach {audit.positions:,} positions here, and "
    if audit.worst_clip:
        watch += f"the worst clip among them is {audit.worst_clip:.4f}. This is a shortest route."
    else:
        watch += "it clips at none of them."
    track = course.track._replace(legs=legs_of(audit.route, audit.tuning.step))
    return Course(course.title, f"{watch} After a change of tuning, find it again.", track)
