import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from game.collision import Tuning
from game.collision.constants import PRESETS, preset
from game.study import measure as measuring
from game.study.advice import Impossible, Wish, cautions, recommend
from game.study.measure import drive_at_wall, measure


@st.composite
def tunings(draw):
    step = draw(st.floats(0.001, 1))
    length = draw(st.floats(0.001, 1.2) | st.floats(0.001, 8))
    rays = draw(st.sampled_from([1, 3, 5, 7, 9]))
    return Tuning(step, length / step, draw(st.floats(0, 1)), rays)


@settings(max_examples=400)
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


def test_advice_for_a_32_pixel_tank():
    tuning = recommend(Wish(size=32, speed=120, rate=50, max_embed=1.6))
    assert (tuning.step * 32, tuning.multiplier, tuning.offset * 32) == pytest.approx(
        (2.4, 7, 12.8)
    )


@settings(max_examples=300)
@given(st.floats(0.001, 0.999), st.floats(0, 2), st.none() | st.floats(0, 1))
def test_advice_has_no_warning_and_is_measured_to_meet_the_wish(step, embed, gap):
    try:
        tuning = recommend(Wish(size=1, speed=step, rate=1, max_embed=embed, max_gap=gap))
    except Impossible:
        assert step > min(embed, 0.45) + gap
        return
    measured = measure(tuning)
    assert not tuning.warnings
    assert measured.embed <= embed + 0.0001
    assert gap is None or measured.gap <= gap + 0.0001


@pytest.mark.parametrize(
    ("wish", "why"),
    [
        (Wish(32, 2000, 50, 1), "check more than 62.5 times a second"),
        (Wish(32, 0.1, 50, 1), "too fine to measure"),
        (Wish(32, 120, 50, 1, max_gap=0.2), "check at least 100 times a second"),
    ],
)
def test_a_wish_that_cannot_be_met_says_why(wish, why):
    with pytest.raises(Impossible, match=why):
        recommend(wish)


def test_a_step_too_long_to_drive_well_gets_a_caution_whose_rate_ends_it():
    wish = Wish(size=32, speed=1500, rate=50, max_embed=1.6)
    assert "Check 521 times a second" in cautions(wish, recommend(wish))[-1]
    assert not cautions(wish, recommend(wish._replace(rate=521, max_embed=0)))
