"""Turns a wish to move into steps. This is the only place where a tank's position changes."""

from game.collision import Box, Layer, check_step, clip_depth
from game.collision.assist import attempt_step
from game.geometry.vectors import EPSILON
from game.sim.command import TICK_RATE, Direction
from game.sim.events import EventKind
from game.sim.state import Defeat, DefeatCause, WorldState
from game.sim.tank import Tank
from game.sim.terrain import lies_on

TICK_SECONDS = 1 / TICK_RATE
SKID = 1.25  # tiles that a tank slides on ice once it is let go


def drive(state: WorldState, tank: Tank, move: Direction | None) -> None:
    """Take every step that falls due in this tick, so that speed does not depend on `step`."""
    if move is not None:
        tank.facing, tank.skid = move, SKID  # it turns even when it is blocked
    elif state.tick < tank.stunned_until:
        tank.skid = 0.0
    while tank.step_due < TICK_SECONDS - EPSILON:
        sliding = move is None and tank.skid > 0 and lies_on(state.space, tank.position, Layer.ICE)
        if (move is None and not sliding) or not _step(state, tank):
            tank.skid = 0.0
            if move is None and tank.player is not None:
                look_ahead(state, tank)
            break
    tank.step_due = max(tank.step_due - TICK_SECONDS, 0.0)


def look_ahead(state: WorldState, tank: Tank) -> None:
    """Cast a resting tank's rays without moving it, so that there are some to study."""
    tank.outlook = check_step(state.space, tank.position, tank.facing, state.tuning, ignore=tank)


def _step(state: WorldState, tank: Tank) -> bool:
    attempt = attempt_step(state.space, tank.position, tank.facing, state.tuning, ignore=tank)
    tank.attempt, tank.outlook = attempt, None
    if attempt.move is None:
        return False
    tank.position += attempt.move
    box, length = tank.box, attempt.move.magnitude
    state.space.move(tank, box)

    tank.step_due += length / tank.kind.speed
    tank.odometer += length
    tank.skid -= length
    tank.last_move, tank.moved_at = attempt.move, state.tick
    if attempt.slide:
        state.emit(EventKind.ASSIST, tank.position, "" if tank.player is None else "player")
    if clip := clip_depth(state.space, box, ignore=tank):
        _record_clip(state, tank, box, clip)
    return True


def _record_clip(state: WorldState, tank: Tank, box: Box, clip: float) -> None:
    """A clip is recorded, and may lose a challenge. It never moves or stops a tank."""
    tank.worst_clip, state.worst_clip = max(clip, tank.worst_clip), max(clip, state.worst_clip)
    for player in state.players:  # one who is driven into is as deep as the driver
        if (other := player.tank) and other is not tank:
            other.worst_clip = max(other.worst_clip, box.depth_in(other.box))
    limit = state.level.max_clip
    if limit is not None and tank.player is not None and clip > limit + EPSILON:
        state.defeat = state.defeat or Defeat(DefeatCause.CLIP, tank.position, tank.sketch, clip)
