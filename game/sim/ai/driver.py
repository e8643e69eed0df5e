"""Follows a route with Commands, digs through brick, and backs out of jams."""

from __future__ import annotations

from random import Random
from typing import TYPE_CHECKING

from game.collision import Layer, check_step
from game.sim.ai.routes import Route, steer
from game.sim.command import DIRECTIONS, TICK_RATE, Command, Direction
from game.sim.tank import Tank

if TYPE_CHECKING:
    from game.sim.world import World

WAIT_FOR_TANK = 15  # ticks
WAIT_FOR_WALL = 150  # ticks: long enough for the slowest gun to break it


def blocked_by(tank: Tank, layer: Layer) -> bool:
    if tank.attempt is None or tank.attempt.move is not None:
        return False
    return any(hit and hit.layer is layer for _, _, hit in tank.attempt.check.casts)


def follow(world: World, tank: Tank, route: Route, node: int) -> Command | None:
    """The next move from a node that the route has settled; None at its goal."""
    way = route.ways[node]
    if way is None:
        return None
    move = steer(world.nav_grid, tank, node, way, world.tuning.step)
    return Command(move, fire=way is tank.facing and blocked_by(tank, Layer.BRICK))


class Detour:
    """A short drive any free way, for a tank that has stood still too long."""

    def __init__(self) -> None:
        self.way: Direction | None = None
        self.until = 0
        self.repeats = 0

    def command(self, world: World, tank: Tank) -> Command | None:
        return Command(self.way) if world.tick < self.until and not tank.blocked else None

    def start_if_stuck(self, world: World, tank: Tank, random: Random) -> Command | None:
        still = world.tick - tank.moved_at
        if still < WAIT_FOR_TANK or still % 5:
            return None
        # Of two tanks nose to nose one gives way first, so that the other can go on.
        jammed = still >= WAIT_FOR_TANK * (1 + tank.number % 3) and blocked_by(tank, Layer.TANK)
        if not jammed and still < WAIT_FOR_WALL:
            return None
        space, tuning = world.space, world.tuning
        free = [
            w for w in DIRECTIONS if check_step(space, tank.position, w, tuning, ignore=tank)[0]
        ]
        if not free:
            return None
        aside = [way for way in free if way is not tank.facing.turned(2)]
        self.way = random.choice(aside or free)
        # Meeting again soon means a corridor, so back further out of it each time.
        self.repeats = min(self.repeats + 1, 5) if world.tick < self.until + 4 * TICK_RATE else 0
        tiles = random.uniform(1.0, 1.5) + self.repeats
        self.until = world.tick + round(tiles / tank.kind.speed * TICK_RATE)
        return Command(self.way)
