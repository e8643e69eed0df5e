import pytest

from game.geometry import Vec2
from game.sim import Command, Direction
from game.sim.events import EventKind
from game.sim.kinds import Gun
from game.sim.state import Shell
from tests.support import DOWN, LEFT, RIGHT, UP, hold, place_enemy, world_of


def shoot(world, ticks=40):
    return hold(world, 1, fire=True) + hold(world, ticks)


@pytest.mark.parametrize("sideways_ticks", range(0, 16, 2))
def test_two_hits_open_a_brick_wall_in_a_hole_that_the_tank_fits(sideways_ticks):
    world = world_of("..... ##### ..... .1...")
    hold(world, sideways_ticks, RIGHT)
    hold(world, 1, UP)
    shoot(world)
    assert [row.count("#") for row in world.rows()[2:4]] == [10, 8]
    shoot(world)
    hold(world, 70, UP)
    assert world.tanks[0].position.y < 0.7


@pytest.mark.parametrize("speed", [1, 11, 97, 10_000])
def test_no_shell_tunnels_at_any_speed(speed):
    world = world_of("1..@..B")
    world.shells.append(Shell(Vec2(0.5, 0.5), RIGHT, Gun(speed, 1), world.tanks[0]))
    events = hold(world, 200)
    assert [(e.kind, round(e.position.x, 9)) for e in events] == [(EventKind.STEEL, 3)]


@pytest.mark.parametrize("way", Direction)
def test_a_tank_nosed_into_a_wall_hits_that_wall_and_nothing_beyond(way):
    world = world_of("...#... ...@... ....... #@.1.@# ....... ...@... ...#...")
    before = world.rows()
    hold(world, 30, way)
    assert world.clip_of(world.tanks[0]) > 0
    assert [event.kind for event in shoot(world)] == [EventKind.SHOT, EventKind.STEEL]
    assert world.rows() == before


@pytest.mark.parametrize("way", Direction)
def test_a_tank_that_touches_another_can_hit_it(way):
    world = world_of("..... ..... ..1.. ..... .....")
    enemy = place_enemy(world, "armor", Vec2(2.5, 2.5) + way * 2, way.turned(2))
    hold(world, 30, way)
    shoot(world)
    assert enemy.health == 3


@pytest.mark.parametrize("speed", [5, 11, 19, 120])
@pytest.mark.parametrize("apart", [6 + n / 7 for n in range(7)])
def test_head_on_shells_cancel_at_any_speed_and_phase(speed, apart):
    world = world_of("1.......2", players=2)
    for tank, x, way in zip(world.tanks, (1, 1 + apart), (RIGHT, LEFT), strict=True):
        world.shells.append(Shell(Vec2(x, 0.5), way, Gun(speed, 1), tank))
    assert [event.kind for event in hold(world, 120)] == [EventKind.CANCEL]


def test_shells_do_not_cancel_through_a_wall():
    world = world_of("1.@.2", players=2)
    for tank, way in zip(world.tanks, (RIGHT, LEFT), strict=True):
        world.shells.append(Shell(tank.position, way, Gun(200, 1), tank))
    assert [event.kind for event in hold(world, 5)] == [EventKind.STEEL] * 2


@pytest.mark.parametrize("facing, left", [(DOWN, 3), (LEFT, 3), (RIGHT, 3), (UP, 2)])
def test_only_a_hit_from_behind_does_double_damage(facing, left):
    world = world_of(". ~ . 1")
    enemy = place_enemy(world, "armor", (0.5, 0.5), facing)
    shoot(world)
    assert enemy.health == left


def test_only_the_top_gun_breaks_steel():
    for gun, steel_left in ((2, 4), (3, 2)):
        world = world_of("@ . 1")
        world.players[0].loadout.gun = gun
        shoot(world)
        assert "".join(world.rows()).count("@") == steel_left


def test_holding_fire_repeats():
    events = hold(world_of(". 1"), 100, fire=True)
    assert sum(event.kind is EventKind.SHOT for event in events) == 5


def test_partners_cannot_hurt_each_other():
    world = world_of("2 . 1", players=2)
    for _ in range(400):
        world.step([Command(fire=True), Command()])
    assert [tank.health for tank in world.tanks] == [2, 2]
