import math
import random
from fractions import Fraction

import numpy as np
import pytest
from pytest import approx

from game.collision import Box, Layer, Space
from tests.support import scene


def exact_entry(box, start, end):
    """The slab test in rational numbers: no rounding and no tolerance."""
    enter, leave = Fraction(0), Fraction(1)
    for axis in (0, 1):
        origin, low, high = Fraction(start[axis]), Fraction(box[axis]), Fraction(box[axis + 2])
        delta = Fraction(end[axis]) - origin
        if delta:
            near, far = sorted(((low - origin) / delta, (high - origin) / delta))
            enter, leave = max(enter, near), min(leave, far)
        elif not low <= origin <= high:
            return math.inf
    return float(enter) if enter <= leave else math.inf


def random_space(rng):
    rows, columns, size = rng.randint(1, 9), rng.randint(1, 9), rng.choice([0.5, 0.5, 1, 0.25])
    materials = [0] * rng.choice([6, 30]) + [Layer.BRICK, Layer.STEEL, Layer.WATER, Layer.BUSH]
    cells = [[rng.choice(materials) for _ in range(columns)] for _ in range(rows)]
    space, w, h = Space(cells, size), columns * size, rows * size
    boxes = [
        ((c * size, r * size, (c + 1) * size, (r + 1) * size), cells[r][c])
        for r in range(rows)
        for c in range(columns)
        if cells[r][c]
    ]
    rim = [(-99, -99, 0, 99), (-99, -99, 99, 0), (w, -99, 99, 99), (-99, h, 99, 99)]
    boxes += [(box, Layer.BORDER) for box in rim]
    for key in range(rng.choice([0, 2, 30])):
        box = Box.around(
            (rng.randint(-24, 48) / 4, rng.randint(-24, 48) / 4), rng.randint(0, 2) / 4
        )
        space.add(key, Box(0, 0, 1, 1), Layer.TANK)
        space.move(key, box)
        boxes.append((box, Layer.TANK))
    return space, boxes


def random_ray(rng, space):
    """Mostly on a lattice of half cells, so that seams, corners and faces come up often."""
    unit, (_, _, w, h) = space.cell_size / 2, space.bounds
    pick = rng.uniform if rng.random() < 0.2 else rng.randint
    x, y, x2, y2 = (pick(-2, int(side / unit) + 2) * unit for side in (w, h, w, h))
    return (x, y), rng.choice([(x2, y2), (x2, y2), (x, y2), (x2, y), (x, y), (x2, y + x2 - x)])


@pytest.mark.parametrize("seed", range(40))
def test_both_casts_agree_with_an_exact_test_of_every_box(seed):
    rng = random.Random(seed)
    space, boxes = random_space(rng)
    for mask in (Layer.ALL, Layer.BRICK | Layer.TANK | Layer.BUSH):
        rays = [random_ray(rng, space) for _ in range(80)]
        solid = [box for box, layer in boxes if layer & mask]
        expected = [min((exact_entry(b, *ray) for b in solid), default=math.inf) for ray in rays]
        hits = [space.linecast(*ray, mask) for ray in rays]
        assert [hit.fraction if hit else math.inf for hit in hits] == approx(expected, abs=1e-9)
        assert space.linecast_many(*zip(*rays, strict=True), mask) == approx(expected, abs=1e-9)


@pytest.mark.parametrize("start", [(0.5, 2), (3.5, 2), (2, 0.5), (2, 3.5)])
@pytest.mark.parametrize("row, column", [(1, 1), (1, 2), (2, 1), (2, 2)])
def test_a_ray_along_a_seam_sees_both_cells_whichever_way_it_points(start, row, column):
    space = Space(np.zeros((4, 4)), 1)
    space.set_cell(row, column, Layer.STEEL)
    for drift in (0, 1e-13, -1e-13):
        assert space.linecast((start[0] + drift, start[1] + drift), (2 + drift, 2 + drift))


@pytest.mark.parametrize("start, normal", [((1, 1), (0, -1)), ((3, 1), (0, -1))])
def test_a_slanting_ray_at_the_joint_of_a_flat_wall_gets_the_normal_of_the_wall(start, normal):
    hit = scene(".... .... ####").linecast(start, (4 - start[0], 3))
    assert (hit.fraction, hit.point, hit.normal) == (0.5, (2, 2), normal)
    assert (hit.layer, hit.body) == (Layer.BRICK, None)


def test_a_cast_from_inside_hits_at_once_with_the_normal_against_it():
    hit = scene("... .#. ...").linecast((1.5, 1.5), (4.5, 5.5))
    assert (hit.fraction, hit.point, hit.normal) == (0, (1.5, 1.5), approx((-0.6, -0.8)))


def test_bodies_are_named_ignored_moved_and_removed():
    space = scene("........ ........")
    space.add("crate", Box(2, 0, 3, 2), Layer.TANK)
    ray = (0.5, 1), (7.5, 1)
    hit = space.linecast(*ray)
    assert (hit.point, hit.normal, hit.layer, hit.body) == ((2, 1), (-1, 0), Layer.TANK, "crate")
    assert space.linecast(*ray, ignore="crate") is None
    space.move("crate", Box(6, 0, 7, 2))
    assert space.linecast(*ray).point == approx((6, 1))
    space.remove("crate")
    assert space.linecast(*ray) is None


def test_a_vast_body_and_a_vast_ray_are_no_trouble():
    space = scene(".. ..")
    space.add("floor", Box(-1e9, 1.5, 1e9, 1e9), Layer.TANK)
    assert space.linecast((1, 1), (1, 1.6)).body == "floor"
    assert space.linecast((-1e12, 1), (1e12, 1), Layer.TANK | Layer.BRICK) is None


def test_a_cast_never_looks_at_distant_bodies():
    space = Space(np.zeros((200, 200)))
    for n in range(500):
        space.add(n, Box.around((50 + n % 40, 50 + n // 40)), Layer.TANK)
    assert not list(space._bodies.near(Box.around((5, 5))))
    assert not list(space._bodies._along(1, 1, 98, 20))


def test_the_cells_are_copied():
    cells = np.zeros((2, 2), np.uint8)
    space = Space(cells)
    cells[:] = Layer.STEEL
    assert space.linecast((0.2, 0.2), (0.8, 0.8)) is None


@pytest.mark.parametrize(
    "call",
    [
        lambda: scene("..").linecast((math.nan, 0), (1, 1)),
        lambda: scene("..").linecast((0, 0), (math.inf, -math.inf)),
        lambda: scene("..").linecast_many([(0, 0)], [(1, math.nan)]),
        lambda: scene("..").linecast_many([(0, 0)], [(1, 1), (2, 2)]),
        lambda: Space([0, 0]),
        lambda: Space([[0.5]]),
        lambda: Space([[0]], cell_size=-1),
        lambda: Box(1, 0, 0, 1),
        lambda: Box(0, 0, math.nan, 1),
    ],
)
def test_nonsense_is_refused(call):
    with pytest.raises(ValueError):
        call()


@pytest.mark.parametrize("kind", [int, float, np.float32, np.float64, np.int8])
def test_any_kind_of_number_gives_the_same_hit(kind):
    hit = scene("..... .#... .....").linecast(np.array([4, 1], kind), np.array([1, 2], kind))
    assert (hit.fraction, *hit.point) == approx((2 / 3, 2, 5 / 3), abs=1e-12)
