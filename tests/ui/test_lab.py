import pygame
import pytest

from game.collision import Tuning
from game.collision.constants import preset
from game.files.tuning_file import read_constants
from game.study.pages import PAGES, SANDBOX_PAGES
from game.ui.screens.lab import lanes
from tests.support import assert_tidy

STEP_FIELD, MULTIPLIER_FIELD, MARGIN_FIELD = (250, 142), (250, 198), (250, 254)


@pytest.fixture
def lab(user):
    user.choose("Clipping lab")
    return user.scene


def working(lab):
    return [line.words for line in lab.sandbox.page.working(lab.sandbox.plane())]


def test_margin_and_multiplier_move_together_and_step_holds_the_margin(user, lab):
    user.type(MULTIPLIER_FIELD, "2")
    assert lab.bench.panel.tuning.margin == pytest.approx(0.333)
    user.type(MARGIN_FIELD, "0.02")
    user.type(STEP_FIELD, "0.06")
    assert lab.bench.panel.tuning == Tuning(step=0.06, multiplier=9)


@pytest.mark.parametrize(
    ("typed", "said"), [("0,1", "write 0.1"), ("5", "0.001 to 1"), ("x", "number")]
)
def test_a_bad_typed_value_is_explained_and_changes_nothing(user, lab, typed, said):
    user.type(STEP_FIELD, typed)
    assert said in user.message and lab.bench.panel.tuning == Tuning()


def test_the_game_keeps_its_tuning_until_the_lab_saves(user, lab):
    user.click("tight")
    assert user.app.tuning.tuning == Tuning()
    user.tap(pygame.K_s, mod=pygame.KMOD_LCTRL)
    assert user.app.tuning.tuning == preset("tight")
    assert read_constants(user.folder / "tuning.toml")["offset"] == 0.48


def test_cause_and_cure_run_side_by_side(user, lab):
    user.click("Post")
    user.click("Compare two")
    user.wait(130)
    model = lab.bench.model
    assert [model.verdict(run)[0] for run in model.runs] == [True, False]


def test_a_tap_takes_one_step_and_the_tank_can_be_dragged(user, lab):
    model = lab.bench.model
    user.tap(pygame.K_SPACE)
    before = model.run.frame.position
    user.tap(pygame.K_DOWN)
    assert model.run.frame.position - before == pytest.approx((0, 0.167))
    camera = lanes.course_camera(model, 0)
    user.drag(camera.pixel(model.run.frame.position), camera.pixel((3.75, 1)))
    assert model.run.frame.clip == pytest.approx(0.25, abs=0.02)


def test_the_lab_plays_the_route_to_a_level_s_worst_clip(user, lab, tmp_path):
    (tmp_path / "map.txt").write_text("1..\n.#.\n...")
    user.send(pygame.DROPFILE, file=str(tmp_path / "map.txt"))
    user.wait(2)
    user.click("Find the worst clip")
    user.wait(120)
    assert lab.bench.model.run.frame.clip == pytest.approx(0.004)


def test_the_tour_ends_in_the_lab(user, lab):
    user.click("Guided tour")
    user.tap(*[pygame.K_RIGHT] * 5)
    user.click("To the lab →")
    assert lab.tab is lab.bench


def test_the_sandbox_opens_on_two_vectors_with_the_numbers_filled_in(user, lab):
    user.click("Geometry")
    assert {"dot = 1×0 + 2×1 = 2", "cross = 1×1 − 2×0 = 1"} < set(working(lab))
    user.type((780, 116), "-3")
    assert "cross = (−3)×1 − 2×0 = −3" in working(lab)


def test_left_and_right_swap_when_y_runs_up_and_slack_widens_front(user, lab):
    lab.turn_to("bearings")
    user.wait(2)
    assert working(lab)[-1] == "(+, +) is Right Front"
    user.click("y runs down")
    assert working(lab)[-1] == "(+, +) is Left Front"
    user.type((830, 192), "2")
    assert working(lab)[-1] == "(0, 0) is Same"


@pytest.mark.parametrize("name", SANDBOX_PAGES)
def test_every_point_of_the_sandbox_can_be_dragged_onto_one_spot(user, lab, name):
    lab.turn_to(name)
    points, plane = lab.sandbox.page.points, lab.sandbox.plane()
    for point in list(points.values()):
        user.drag(plane.pixel(point), plane.pixel((0, 0)))
    assert set(points.values()) == {(0, 0)}


@pytest.mark.parametrize("page", PAGES)
def test_no_control_overlaps_another_or_leaves_the_window_or_cuts_its_label(user, lab, page):
    lab.turn_to(page)
    lab.bench.model.compare(preset("flush"))
    user.wait(3)
    assert_tidy(lab.tab.form, lab._bar)


def test_saving_takes_in_what_is_being_typed(user, lab):
    user.drag(STEP_FIELD)
    user.send(pygame.TEXTINPUT, text="0.2")
    user.tap(pygame.K_s, mod=pygame.KMOD_LCTRL)
    assert read_constants(user.folder / "tuning.toml")["step"] == 0.2
