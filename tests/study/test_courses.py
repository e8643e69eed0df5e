import pytest

from game.collision import Tuning
from game.collision.constants import preset
from game.study.bench import Bench
from game.study.courses import COURSES
from game.study.run import Run
from game.study.tour import TOUR
from tests.support import DOWN, RIGHT


@pytest.mark.parametrize("name", COURSES)
def test_a_course_shows_its_fault_with_the_cause_and_not_with_the_cure(name):
    _, _, track, fault = COURSES[name]
    assert fault.shows(Run(track, fault.cause).finish())
    assert not fault.shows(Run(track, fault.cure).finish())
    assert not fault.cure.warnings


def test_each_stop_of_the_tour_shows_what_it_says():
    runs = [Run(stop.track, stop.tuning) for stop in TOUR]
    short, long, between, one_ray, three_rays, missed = (run.finish() for run in runs)
    assert short.clip > 0.33
    assert long.clip == 0 and runs[1].nose_to_wall > 0.33
    assert 0 < between.clip <= 0.0491
    assert one_ray.position.x > 3 and one_ray.clip > 0.33
    assert three_rays.position.x < 3 and three_rays.clip <= 0.0491
    assert missed.position.x > 3 and missed.clip > 0.1


def test_the_ghost_stops_flush_with_what_the_rays_miss():
    run = Run(COURSES["corner"].track, Tuning())
    assert run.finish().position.x > 3.5
    assert run.ghost == pytest.approx((2.5, 1.58))


def test_rewinding_gives_back_the_same_steps():
    bench = Bench(COURSES["tanks"], Tuning())
    frames = []
    for _ in range(5):
        frames.append(bench.run.frame)
        bench.step(1)
    assert bench.run.frame.steps == 5
    for frame in reversed(frames):
        bench.step(-1)
        assert bench.run.frame == frame


def test_a_new_tuning_changes_a_finished_run_at_once():
    bench = Bench(COURSES["wall"], Tuning())
    bench.seek(99)
    assert bench.verdict(bench.run) == (True, "It sank into the wall.")
    bench.retune(preset("flush"))
    assert bench.verdict(bench.run) == (False, "It stayed out of the wall.")


def test_two_tunings_with_different_steps_keep_time_and_take_the_same_keys():
    bench = Bench(COURSES["post"], Tuning())
    bench.compare(preset("tight"))
    bench.chosen = 0
    for way in [RIGHT] * 4 + [DOWN] * 4:
        bench.drive(way)
    coarse, fine = (run.frame.position for run in bench.runs)
    assert coarse == pytest.approx((1.2 + 4 * 0.167, 1.5 + 4 * 0.167))
    assert fine == pytest.approx(coarse, abs=0.03)
