"""Special weapons. Each is a shape, and it hits the enemies whose circles overlap it."""

from __future__ import annotations

from collections.abc import Callable
from math import dist
from typing import TYPE_CHECKING, NamedTuple

from game.collision import Box, Layer
from game.geometry import OBB, Circle, Sector, Triangle, signed_angle
from game.geometry.shapes import Shape
from game.sim.command import TICK_RATE, Direction
from game.sim.damage import hurt
from game.sim.events import EventKind
from game.sim.shells import EXPOSED_TICKS
from game.sim.tank import Player, Tank
from game.sim.terrain import WALLS, cell_centre, cells_in, material

if TYPE_CHECKING:
    from game.sim.world import World

RELOAD_TICKS = 30
MORTAR_RANGE, MORTAR_RADIUS, MORTAR_FLIGHT = 4.5, 1.6, 24
FLAME_REACH, FLAME_OPENING = 3.5, 80
RAIL_LENGTH, RAIL_HALF_WIDTH = 14.0, 0.4
NET_TICKS = 6 * TICK_RATE


class Weapon(NamedTuple):
    area: Callable[[World, Player, Tank], Shape | None]
    damage: int
    sound: EventKind
    stopped_by_walls: bool = False


class Lob(NamedTuple):
    """A mortar round in the air."""

    gunner: Tank
    area: Circle
    lands_at: int


def _mortar(world: World, player: Player, tank: Tank) -> Circle:
    return Circle(tank.position + tank.facing * MORTAR_RANGE, MORTAR_RADIUS)


def _flame(world: World, player: Player, tank: Tank) -> Sector:
    return Sector(tank.position, FLAME_REACH, tank.facing, FLAME_OPENING)


def _rail(world: World, player: Player, tank: Tank) -> OBB:
    far = tank.position + tank.facing * RAIL_LENGTH
    hit = world.space.linecast(tank.position, far, Layer.STEEL | Layer.BORDER)
    half = RAIL_LENGTH * (hit.fraction if hit else 1) / 2
    rotation = signed_angle(Direction.RIGHT, tank.facing)
    return OBB(tank.position + tank.facing * half, (half, RAIL_HALF_WIDTH), rotation)


def _net(world: World, player: Player, tank: Tank) -> Triangle | None:
    """The third beacon would drop where the tank is."""
    if len(player.beacons) < 2:
        return None
    return Triangle(player.beacons[0], player.beacons[1], tank.position)


WEAPONS = {
    "mortar": Weapon(_mortar, damage=4, sound=EventKind.MORTAR),
    "flamethrower": Weapon(_flame, damage=2, sound=EventKind.FLAMETHROWER, stopped_by_walls=True),
    "rail": Weapon(_rail, damage=3, sound=EventKind.RAIL),
    "net": Weapon(_net, damage=3, sound=EventKind.NET),
}


def preview(world: World, player: Player) -> tuple[Shape | None, list[Tank]]:
    """The area that the player's special weapon would cover now, and who is in it."""
    tank = player.tank
    if tank is None or player.loadout.weapon is None:
        return None, []
    weapon = WEAPONS[player.loadout.weapon]
    area = weapon.area(world, player, tank)
    caught = _enemies_in(world, area) if area else []
    if weapon.stopped_by_walls:
        caught = [e for e in caught if not world.space.linecast(tank.position, e.position, WALLS)]
    return area, caught


def use_special(world: World, player: Player) -> None:
    tank, loadout = player.tank, player.loadout
    if tank is None or loadout.weapon is None or world.tick < player.special_ready_at:
        return
    weapon, (area, caught) = WEAPONS[loadout.weapon], preview(world, player)
    player.special_ready_at = world.tick + RELOAD_TICKS
    tank.exposed_until = world.tick + EXPOSED_TICKS
    loadout.ammo -= 1
    if loadout.ammo <= 0:
        loadout.weapon = None
    world.emit(weapon.sound if area else EventKind.BEACON, tank.position, area=area)

    if area is None:
        player.beacons.append(tank.position)
    elif isinstance(area, Circle):
        world.lobs.append(Lob(tank, area, world.tick + MORTAR_FLIGHT))
    elif isinstance(area, Triangle):
        player.beacons.clear()
        for enemy in caught:
            enemy.stunned_until = max(enemy.stunned_until, world.tick + NET_TICKS)
            hurt(world, enemy, weapon.damage, tank)
    else:
        for enemy in caught:
            hurt(world, enemy, weapon.damage, tank, tank.facing)


def land_lobs(world: World) -> None:
    while world.lobs and world.lobs[0].lands_at <= world.tick:
        gunner, area, _ = world.lobs.pop(0)
        world.emit(EventKind.BLAST, area.center, area=area)
        for cell in cells_in(Box.around(area.center, area.radius)):
            if material(world.space, *cell) is Layer.BRICK and area.contains(cell_centre(*cell)):
                world.set_cell(*cell, Layer(0))
        for enemy in _enemies_in(world, area):
            hurt(world, enemy, WEAPONS["mortar"].damage, gunner)


def _enemies_in(world: World, area: Shape) -> list[Tank]:
    """The exact test is slow, and a preview asks every frame, so distant enemies skip it."""
    if isinstance(area, Circle | Sector):
        middle, reach = area.center, area.radius
    else:
        assert isinstance(area, OBB | Triangle)
        middle = area.corners[0]
        reach = max(dist(middle, corner) for corner in area.corners)
    near = (enemy for enemy in world.brains if dist(middle, enemy.position) < reach + 1)
    return [enemy for enemy in near if area.overlaps(enemy.circle)]
