"""Brings the wave and fallen players onto the field: announced first, and only where free."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterable
from itertools import chain, repeat
from typing import TYPE_CHECKING, NamedTuple

from game.collision import Box, clip_depth
from game.geometry import Vec2
from game.sim.command import TICK_RATE
from game.sim.events import EventKind
from game.sim.kinds import ENEMY_KINDS, PLAYER, TankKind
from game.sim.level import DEFAULT_AT_ONCE, Level
from game.sim.tank import Player

if TYPE_CHECKING:
    from game.sim.world import World

NOTICE_TICKS = TICK_RATE
PATIENCE_TICKS = TICK_RATE  # for a taken place to clear, before the arrival moves aside
# Between enemies: those of the opening, then the rest. Larger crowds come that much faster.
OPENING_TICKS, SPACING_TICKS = 2 * TICK_RATE, 5 * TICK_RATE
SHIELD_TICKS = 3 * TICK_RATE
CARRIER_EVERY = 4


class Arrival(NamedTuple):
    position: Vec2
    due: int
    kind: TankKind
    player: int | None = None
    carrier: bool = False


class Arrivals:
    def __init__(self, level: Level) -> None:
        kinds = chain.from_iterable(repeat(ENEMY_KINDS[kind], n) for kind, n in level.wave)
        self.waiting = deque(kinds if level.spawns else ())
        self.announced: list[Arrival] = []
        self.sent = 0
        self.next_at = 0.0

    @property
    def enemies_announced(self) -> int:
        return sum(arrival.player is None for arrival in self.announced)

    def announce_player(self, world: World, player: Player) -> None:
        self._announce(
            world, Arrival(player.start, world.tick + NOTICE_TICKS, PLAYER, player.index)
        )

    def update(self, world: World) -> None:
        if self.waiting and self.next_at <= world.tick:
            self._announce_enemies(world)
        for arrival in [a for a in self.announced if a.due <= world.tick]:
            if is_free(world, arrival.position):
                self.announced.remove(arrival)
                world.enter(arrival.kind, arrival.position, arrival.player, arrival.carrier)
            elif world.tick >= arrival.due + PATIENCE_TICKS:
                self.announced.remove(arrival)
                place = free_place(world, arrival.position, (a.position for a in self.announced))
                moved = arrival._replace(position=place or arrival.position)
                self._announce(world, moved._replace(due=world.tick + NOTICE_TICKS))

    def _announce_enemies(self, world: World) -> None:
        level = world.level
        room = level.at_once - len(world.brains) - self.enemies_announced
        if room <= 0:
            # A place that comes free stays free for a moment, so that a kill buys time.
            self.next_at = world.tick + self._spacing(level) / 2
        self.next_at = max(self.next_at, world.tick - 1)
        while self.waiting and room > 0 and self.next_at <= world.tick:
            spawn = level.spawns[self.sent % len(level.spawns)]
            carrier = self.sent % CARRIER_EVERY == 1
            kind = self.waiting.popleft()
            self._announce(world, Arrival(spawn, world.tick + NOTICE_TICKS, kind, None, carrier))
            self.sent, room = self.sent + 1, room - 1
            self.next_at += self._spacing(level)

    def _spacing(self, level: Level) -> float:
        ticks = OPENING_TICKS if self.sent < level.at_once else SPACING_TICKS
        return ticks * min(DEFAULT_AT_ONCE / level.at_once, 1)

    def _announce(self, world: World, arrival: Arrival) -> None:
        self.announced.append(arrival)
        world.emit(EventKind.ARRIVAL, arrival.position)


def is_free(world: World, position: Vec2) -> bool:
    return not clip_depth(world.space, Box.around(position))


def free_place(world: World, wanted: Vec2, promised: Iterable[Vec2] = ()) -> Vec2 | None:
    """The nearest place with room for a tank that could be driven to from `wanted`."""
    taken = {node for place in promised for node in world.nav_grid.nodes_under(place)}
    taken.update(node for tank in world.tanks for node in world.nav_grid.nodes_under(tank.position))
    for node in world.nav_grid.flood(world.nav_grid.node_at(wanted)):
        if node not in taken and is_free(world, place := world.nav_grid.place(node)):
            return place
    return None
