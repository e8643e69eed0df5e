import math
import pickle

import numpy as np
import pytest
from pytest import approx

from game.geometry import (
    Vec2,
    angle,
    bearing,
    coarse_bearing,
    cross,
    distance,
    dot,
    segment_point_sqr_distance,
    signed_angle,
)

A, B = (1, 2), (0, 1)


def test_the_worked_example():
    assert Vec2(*A) - B == (1, 1)
    assert Vec2(*A).magnitude == approx(math.sqrt(5))
    assert Vec2(*A).sqr_magnitude == 5
    assert distance(A, B) == approx(math.sqrt(2))
    assert (dot(A, B), cross(A, B)) == (2, 1)
    assert angle(A, B) == signed_angle(A, B) == -signed_angle(B, A) == approx(26.565, abs=1e-3)


def test_arithmetic_with_plain_pairs_and_numpy_numbers_gives_vectors():
    v = Vec2(1, 2)
    results = [B + v, B - v, 2 * v, np.float64(2) * v, v / 2, -v, pickle.loads(pickle.dumps(v))]
    assert results == [(1, 3), (-1, -1), (2, 4), (2, 4), (0.5, 1), (-1, -2), (1, 2)]
    assert {type(result) for result in results} == {Vec2}


def test_zero_has_no_direction_and_a_tiny_vector_has_one():
    assert Vec2(0, 0).normalized == (0, 0)
    assert angle((0, 0), (-1, -1)) == angle((-1, 0), (0, 0)) == 0
    assert Vec2(0, 1e-200).normalized == (0, 1)
    assert angle((1e-200, 0), (0, 1e-200)) == 90


@pytest.mark.parametrize("a, b", [((1, 0), (-1, 0)), ((-1, 0), (1, 0)), ((1, 0), (-1, -0.0))])
def test_a_half_turn_is_plus_180(a, b):
    assert signed_angle(a, b) == 180


@pytest.mark.parametrize("bad", [math.nan, math.inf, -math.inf])
def test_a_vector_is_finite(bad):
    with pytest.raises(ValueError, match="finite"):
        Vec2(bad, 0)


@pytest.mark.parametrize("point, expected", [((2, 3), 9), ((-3, 4), 25), ((7, 4), 25)])
def test_distance_to_a_segment_is_to_its_side_or_to_an_end(point, expected):
    assert segment_point_sqr_distance((0, 0), (4, 0), point) == expected


def test_a_segment_of_no_length_is_a_point():
    assert segment_point_sqr_distance((1, 1), (0, 0), (4, 5)) == 25


@pytest.mark.parametrize("turn", [0, 30, 90, 135, 180, 270, 333])
@pytest.mark.parametrize("length", [0.001, 1, 1000])
def test_nine_bearings_turn_with_the_tank_whatever_the_length_of_its_facing(turn, length):
    here, facing = Vec2(3, 4), Vec2(0, -length).rotated(turn)
    targets = [[here + Vec2(x, y).rotated(turn) for x in (-2, 0, 2)] for y in (-2, 0, 2)]
    assert [[bearing(here, facing, target) for target in row] for row in targets] == [
        ["Left Front", "Front", "Right Front"],
        ["Left", "Same", "Right"],
        ["Left Behind", "Behind", "Right Behind"],
    ]
    assert [{coarse_bearing(here, facing, target) for target in row} for row in targets] == [
        {"Front"},
        {"Side"},
        {"Behind"},
    ]


def test_slack_is_in_tiles_at_any_distance():
    assert bearing((0, 0), (0, -9), (0.5, -50), slack=0.5) == "Front"
    assert bearing((0, 0), (0, -9), (0.51, -50), slack=0.5) == "Right Front"


def test_a_turn_agrees_with_the_systems_trigonometry():
    for by in range(-4000, 4000, 7):
        radians = math.radians(by / 10)
        expected = (math.cos(radians), math.sin(radians))
        assert Vec2(1, 0).rotated(by / 10) == pytest.approx(expected, abs=2e-15)
