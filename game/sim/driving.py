"""Turns a wish to move into steps. This is the only place where a tank's position changes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.collision import Box, Layer, check_step, clip_depth
from game.collision.assist import attempt_step
from game.geometry.vectors import EPSILON
from game.sim.command import TICK_RATE, Direction
from game.sim.events import EventKind
from game.sim.tank import Tank
from game.sim.terrain import lies_on

if TYPE_CHECKING:
    from game.sim.world import World

TICK_SECONDS = 1 / TICK_RATE
SKID = 1.25  # tiles that a tank slides on ice once it is let go


def drive(world: World, tank: Tank, move: Direction | None) -> None:
    """Take every step that falls due in this tick, so that speed does not depend on `step`."""
    if move is not None:
        tank.facing, tank.skid = move, SKID  # it turns even when it is blocked
    while tank.step_due < TICK_SECONDS - EPSILON:
        sliding = move is None and tank.skid > 0 and lies_on(world.space, tank.position, Layer.ICE)
        if (move is None and not sliding) or not _step(world, tank):
            tank.skid = 0.0
            if move is None and tank.player is not None:
                look_ahead(world, tank)
            break
    tank.step_due = max(tank.step_due - TICK_SECONDS, 0.0)


def look_ahead(world: World, tank: Tank) -> None:
    """Cast a resting tank's rays without moving it, so that there are some to study."""
    tank.outlook = check_step(world.space, tank.position, tank.facing, world.tuning, ignore=tank)


def _step(world: World, tank: Tank) -> bool:
    attempt = attempt_step(world.space, tank.position, tank.facing, world.tuning, ignore=tank)
    tank.attempt, tank.outlook = attempt, None
    if attempt.move is None:
        return False
    tank.position += attempt.move
    box, length = tank.box, attempt.move.magnitude
    world.space.move(tank, box)

    tank.step_due += length / tank.kind.speed
    tank.odometer += length
    tank.skid -= length
    tank.last_move, tank.moved_at = attempt.move, world.tick
    if attempt.slide:
        world.emit(EventKind.ASSIST, tank.position, "" if tank.player is None else "player")
    if clip := clip_depth(world.space, box, ignore=tank):
        _record_clip(world, tank, box, clip)
    return True


def _record_clip(world: World, tank: Tank, box: Box, clip: float) -> None:
    """A clip is only recorded. Nothing ever acts on it."""
    tank.worst_clip, world.worst_clip = max(clip, tank.worst_clip), max(clip, world.worst_clip)
    for player in world.players:  # one who is driven into is as deep as the driver
        if (other := player.tank) and other is not tank:
            other.worst_clip = max(other.worst_clip, box.depth_in(other.box))
