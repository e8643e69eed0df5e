from pytest import approx

from game.collision import Box, Layer, Space, Tuning
from game.collision.assist import attempt_step
from tests.support import RIGHT

AT = (4.4, 5)  # its rays run at y = 4.6, 5 and 5.4, and reach x = 5.02


def attempt(*boxes, tuning=Tuning(), ignore=None):
    space = Space([[0]], 20)
    for key, box in enumerate(boxes):
        space.add(key, box, Layer.STEEL)
    return attempt_step(space, AT, RIGHT, tuning, ignore=ignore)


def test_a_slide_is_at_most_one_step():
    assert attempt(Box(5, 5.1, 6, 6)).move == approx((0, -0.167))


def test_a_slide_that_the_rays_refuse_is_not_made():
    tried = attempt(Box(5, 5.3, 6, 6), Box(3.9, 4, 4.1, 4.5))
    assert tried.move is None and not tried.slide.allowed and not tried.assisted


def test_a_slide_ignores_the_tanks_own_collider():
    assert attempt(Box.around(AT), Box(5, 5.3, 6, 6), ignore=0).move == approx((0, -0.101))


def test_corners_on_both_sides_get_no_slide():
    tried = attempt(Box(5, 5.3, 6, 6), Box(5, 4.59, 6, 4.61))
    assert (tried.move, tried.slide) == (None, None)


def test_of_two_blocked_rays_the_one_that_needs_more_sets_the_slide():
    tried = attempt(Box(5, 5.15, 6, 6), tuning=Tuning.from_margin(0.2, step=0.35, rays=5))
    assert tried.move == approx((0, -0.251))
