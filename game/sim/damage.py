"""What a hit does to a tank."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.geometry import Vec2, dot
from game.geometry.vectors import EPSILON, Point
from game.sim.events import EventKind
from game.sim.tank import Tank

if TYPE_CHECKING:
    from game.sim.world import World

GRACE_TICKS = 30  # a player who is hit cannot be hit again at once


def from_behind(tank: Tank, travel: Point) -> bool:
    """A blow that travels the way the tank faces has come in through its back."""
    return dot(tank.facing, travel) > EPSILON


def hurt(world: World, tank: Tank, damage: int, by: Tank, travel: Vec2 | None = None) -> None:
    """`travel` is the way the blow was going. One that falls from above has none."""
    friendly = (tank.player is None) == (by.player is None)
    if tank.health <= 0 or friendly or world.tick < tank.shielded_until:
        world.emit(EventKind.STEEL, tank.position)
        return
    behind = travel is not None and from_behind(tank, travel)
    tank.health -= damage * 2 if behind else damage
    world.emit(EventKind.BACK_HIT if behind else EventKind.HIT, tank.position)
    if behind and by.player is not None:
        world.players[by.player].back_hits += 1

    if tank.health <= 0:
        destroy(world, tank, by)
    elif tank.player is None:
        world.brains[tank].alert(world, by)
    else:
        tank.shielded_until = world.tick + GRACE_TICKS


def destroy(world: World, tank: Tank, by: Tank) -> None:
    tank.health = 0
    world.remove(tank)
    if tank.player is not None:
        player = world.players[tank.player]
        player.tank = None
        player.beacons.clear()
        player.loadout.gun = max(player.loadout.gun - 1, 0)
        if not world.free_drive:
            player.loadout.lives -= 1
        if player.loadout.lives > 0:
            world.arrivals.announce_player(world, player)
        world.emit(EventKind.BIG_EXPLOSION, tank.position)
        return
    if by.player is not None:
        world.players[by.player].loadout.score += tank.kind.score
        world.players[by.player].kills[tank.kind.name] += 1
    world.emit(EventKind.EXPLOSION, tank.position, str(tank.kind.score))
    if tank.carrier:
        world.pickups.drop(world, tank.position)
