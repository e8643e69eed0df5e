import random

import pytest
from pytest import approx

from game.collision import Tuning
from game.collision.constants import preset
from game.sim import Command, Direction
from tests.support import DOWN, LEFT, RIGHT, UP, hold, place_enemy, world_of


def until_blocked(world, move):
    tank = world.tanks[0]
    hold(world, 3, move)
    while not tank.blocked:
        hold(world, 1, move)
    return tank


def test_in_the_game_too_eight_tiles_from_a_wall_ends_0_016_inside_it():
    world = world_of("1........@")
    tank = until_blocked(world, RIGHT)
    assert tank.odometer == approx(48 * 0.167)
    assert world.clip_of(tank) == world.worst_clip == approx(0.016)


@pytest.mark.parametrize("step", [0.004, 0.02, 0.167, 0.5])
def test_the_player_drives_four_tiles_a_second_whatever_the_step(step):
    world = world_of("1" + "." * 20, tuning=Tuning.from_margin(0.01, step=step))
    hold(world, 180, RIGHT)
    assert world.tanks[0].glide.x == approx(0.5 + 12, abs=1e-6)


def test_the_picture_glides_evenly_between_steps():
    world = world_of("1......")
    for tick in range(1, 40):
        hold(world, 1, RIGHT)
        assert world.tanks[0].glide.x == approx(0.5 + tick * 4 / 60)


def test_a_blocked_tank_still_turns():
    world = world_of("1@")
    hold(world, 1, RIGHT)
    assert (world.tanks[0].facing, world.tanks[0].position) == (RIGHT, (0.5, 0.5))


def takes_bend(distance, tuning, first=RIGHT, second=DOWN):
    rows = ["1" + "." * distance + "@", *["@" * distance + ".@"] * 2]
    rows = [row[::-1] for row in rows] if first is LEFT else rows
    world = world_of(" ".join(rows[::-1] if second is UP else rows), tuning=tuning)
    corner = until_blocked(world, first).position
    hold(world, 40, second)
    return abs(world.tanks[0].position.y - corner.y) > 1.8 and world.worst_clip <= 0.1


@pytest.mark.parametrize("name", ["classic", "flush", "tight"])
@pytest.mark.parametrize("first, second", [(RIGHT, DOWN), (LEFT, UP)])
def test_one_key_then_the_next_takes_a_bend_at_every_distance(name, first, second):
    assert [d for d in range(1, 61) if not takes_bend(d, preset(name), first, second)] == []


def test_without_assist_the_bends_from_25_to_33_tiles_fail():
    assert [d for d in range(1, 61) if not takes_bend(d, Tuning(assist=False))] == [*range(25, 34)]


@pytest.mark.parametrize("steps", range(16, 21))
def test_a_corridor_is_entered_from_up_to_half_a_tile_off(steps):
    world = world_of("1...... @@@.@@@ @@@.@@@")
    while world.tanks[0].odometer < (steps - 0.5) * 0.167:
        hold(world, 1, RIGHT)
    hold(world, 50, DOWN)
    assert world.tanks[0].position.y > 2.3


def test_with_one_ray_the_tank_drives_through_a_corner():
    world = world_of("1.... ..@.. .....", tuning=preset("one-ray"))
    hold(world, 5, DOWN)
    assert until_blocked(world, RIGHT).position.x > 4
    assert world.worst_clip == approx(0.334)


def test_with_multiplier_1_the_tank_sinks_up_to_half_its_length():
    worlds = [world_of("1" + "." * n + "@", tuning=preset("naive")) for n in range(1, 60)]
    clips = [world.clip_of(until_blocked(world, RIGHT)) for world in worlds]
    assert 0.45 < max(clips) < 0.5


def test_nothing_backs_the_rule_up_so_a_short_ray_can_leave_the_map():
    world = world_of("1..", tuning=Tuning(step=0.9, multiplier=0.1))
    assert until_blocked(world, RIGHT).position.x > 3


def test_ice_slides_a_tank_on_by_checked_steps():
    slid, stopped, walled = world_of("1------"), world_of("1......"), world_of("1--@...")
    for world in (slid, stopped, walled):
        hold(world, 20, RIGHT)
        hold(world, 60)
    assert 1 < slid.tanks[0].position.x - stopped.tanks[0].position.x < 1.5
    assert walled.tanks[0].position.x == approx(2.504)


@pytest.mark.parametrize("seed", range(4))
def test_two_tanks_never_share_a_space_or_lock_together(seed):
    rng, world = random.Random(seed), world_of("1.. .@. ... ..2", players=2)
    for _ in range(300):
        commands = [Command(rng.choice(list(Direction))) for _ in range(2)]
        for _ in range(rng.randint(1, 20)):
            world.step(commands)
    assert 0 < world.worst_clip <= 0.1
    before = [tank.odometer for tank in world.tanks]
    for way in [*Direction] * 2:
        for _ in range(10):
            world.step([Command(way), Command(way)])
    assert all(tank.odometer > was + 0.5 for tank, was in zip(world.tanks, before, strict=True))


def test_enemies_that_meet_in_a_corridor_do_not_jam():
    world = world_of("...@@@@@...@1 ...........@@ ...@@@@@...@@")
    enemies = [place_enemy(world, "basic", (x, 1.5), still=False) for x in (1.5, 4.5, 6.5, 9.5)]
    for _ in range(3600):
        world.step()
        assert all(world.tick - enemy.moved_at < 300 for enemy in enemies)
    assert world.worst_clip <= 0.1


def test_a_player_s_worst_clip_counts_being_driven_into_and_starts_again_with_a_new_tuning():
    world = world_of("1...2", players=2)
    for _ in range(90):
        world.step([Command(), Command(LEFT)])
    still = world.tanks[0]
    assert still.worst_clip == pytest.approx(world.clip_of(still)) != 0
    for _ in range(10):
        world.step([Command(), Command(RIGHT)])
    world.retune(Tuning(offset=0.3))
    assert still.worst_clip == 0
