"""Who can see whom: a sector, a linecast, and bushes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.collision import Layer
from game.geometry import Sector, Vec2, distance
from game.sim.tank import Tank
from game.sim.terrain import WALLS, lies_on

if TYPE_CHECKING:
    from game.sim.world import World

OPENING = 100  # degrees
RUSTLE = 1.5  # tiles: a bush hides nothing from this close
LINE_OF_FIRE = 0.5  # the game's slack for bearings, so that "Front" means "I would hit it"


def field_of_view(tank: Tank, gaze: Vec2) -> Sector:
    return Sector(tank.position, tank.kind.sight, gaze, OPENING)


def hidden_from(world: World, tank: Tank, watcher: Tank | None) -> bool:
    return (
        lies_on(world.space, tank.position, Layer.BUSH)
        and world.tick >= tank.exposed_until
        and (watcher is None or distance(watcher.position, tank.position) > RUSTLE)
    )


def sees(world: World, watcher: Tank, gaze: Vec2, target: Tank) -> bool:
    return (
        distance(watcher.position, target.position) < watcher.kind.sight  # cheapest first
        and not world.space.linecast(watcher.position, target.position, WALLS)
        and field_of_view(watcher, gaze).contains(target.position)
        and not hidden_from(world, target, watcher)
    )


def visible_enemies(world: World) -> list[Tank]:
    """Those that the players can see: all but the ones hidden in bushes."""
    watchers = [player.tank for player in world.players]
    in_bushes = (e for e in world.brains if lies_on(world.space, e.position, Layer.BUSH))
    hidden = {e for e in in_bushes if all(hidden_from(world, e, w) for w in watchers)}
    return [enemy for enemy in world.brains if enemy not in hidden]
