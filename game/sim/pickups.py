"""What carriers drop, and what each drop does for the player who drives over it."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from game.geometry import Circle, Vec2
from game.sim.command import TICK_RATE
from game.sim.damage import destroy
from game.sim.events import EventKind
from game.sim.kinds import PICKUP_KINDS, PLAYER_GUNS, WEAPON_AMMO
from game.sim.tank import Player, Tank

if TYPE_CHECKING:
    from game.sim.world import World

LIFETIME = 25 * TICK_RATE
SHIELD_TICKS = 10 * TICK_RATE
FREEZE_TICKS = 8 * TICK_RATE
RADIUS = 0.4
POINTS = 250


class Pickup(NamedTuple):
    kind: str
    position: Vec2
    gone_at: int


def _shield(world: World, player: Player, tank: Tank) -> None:
    tank.shielded_until = world.tick + SHIELD_TICKS
    tank.health = world.difficulty.player_health


def _freeze(world: World, player: Player, tank: Tank) -> None:
    for enemy in world.brains:
        enemy.stunned_until = world.tick + FREEZE_TICKS


def _bomb(world: World, player: Player, tank: Tank) -> None:
    for enemy in list(world.brains):
        destroy(world, enemy, by=tank)


def _fortify(world: World, player: Player, tank: Tank) -> None:
    world.base_walls.fortify(world)


def _gun(world: World, player: Player, tank: Tank) -> None:
    player.loadout.gun = min(player.loadout.gun + 1, len(PLAYER_GUNS) - 1)


def _life(world: World, player: Player, tank: Tank) -> None:
    player.loadout.lives += 1


EFFECTS: dict[str, Callable[[World, Player, Tank], None]] = {
    "shield": _shield,
    "freeze": _freeze,
    "bomb": _bomb,
    "fortify": _fortify,
    "gun": _gun,
    "life": _life,
}


class Pickups:
    def __init__(self) -> None:
        self.lying: list[Pickup] = []
        self.dropped = 0

    def drop(self, world: World, position: Vec2) -> None:
        if listed := world.level.pickups:
            kind = listed[self.dropped % len(listed)]
        else:
            kind = world.random.choice(PICKUP_KINDS)
        if kind == "fortify" and not world.base_walls.cells:  # it would do nothing
            kind = "shield"
        self.dropped += 1
        self.lying.append(Pickup(kind, position, world.tick + LIFETIME))
        world.emit(EventKind.PICKUP_DROP, position)

    def update(self, world: World) -> None:
        for pickup in list(self.lying):
            reach = Circle(pickup.position, RADIUS + 0.5)
            taker = next(
                (p for p in world.players if p.tank and reach.contains(p.tank.position)), None
            )
            if taker or pickup.gone_at <= world.tick:
                self.lying.remove(pickup)
            if taker:
                collect(world, taker, pickup.kind)


def collect(world: World, player: Player, kind: str) -> None:
    assert player.tank is not None
    player.loadout.score += POINTS
    world.emit(EventKind.PICKUP, player.tank.position, kind)
    if kind in WEAPON_AMMO:
        player.loadout.weapon, player.loadout.ammo = kind, WEAPON_AMMO[kind]
        player.beacons.clear()
    else:
        EFFECTS[kind](world, player, player.tank)
