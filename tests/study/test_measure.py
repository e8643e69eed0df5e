import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from game.collision import Tuning
from game.collision.constants import PRESETS, preset
from game.study import measure as measuring
from game.study.measure import drive_at_wall, measure


@st.composite
def tunings(draw):
    step = draw(st.floats(0.001, 1))
    length = draw(st.floats(0.001, 1.2) | st.floats(0.001, 8))
    rays = draw(st.sampled_from([1, 3, 5, 7, 9]))
    return Tuning(step, length / step, draw(st.floats(0, 1)), rays)


@settings(max_examples=200)
@given(tunings())
def test_measurement_agrees_with_the_law_for_every_tuning_with_no_warning(tuning):
    assume(not tuning.warnings)
    assert measure(tuning) == pytest.approx(tuning.predicted, abs=0.0002)


@pytest.mark.parametrize("name", PRESETS)
def test_measurement_agrees_with_the_law_for_each_preset(name):
    assert measure(preset(name)) == pytest.approx(preset(name).predicted, abs=0.0001)


def test_measurement_follows_the_rule_and_not_the_law(monkeypatch):
    real = measuring.check_step
    other = Tuning.from_margin(0.02, offset=0.3)
    monkeypatch.setattr(measuring, "check_step", lambda s, at, way, _: real(s, at, way, other))
    assert measure(Tuning()) == pytest.approx((0.02, 0.147, 0.2, 0.3), abs=0.0001)


def test_eight_tiles_from_a_wall_takes_48_steps_and_ends_0_016_inside():
    assert drive_at_wall(Tuning(), 8) == (48, 0.016, 0)
