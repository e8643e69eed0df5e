"""Turns a wish to move into steps. This is the only place where a tank's position changes."""

from collections.abc import Sequence

from game.collision import Layer, Move, Mover, check_step
from game.collision.assist import attempt_step
from game.geometry import Vec2, dot
from game.geometry.vectors import EPSILON
from game.sim.command import TICK_RATE, Direction
from game.sim.events import EventKind
from game.sim.state import WorldState
from game.sim.systems.clips import record_clip
from game.sim.tank import Tank
from game.sim.terrain import lies_on

TICK_SECONDS = 1 / TICK_RATE
SKID = 1.25  # tiles that a tank slides on ice once it is let go


def drive(state: WorldState, tank: Tank, move: Direction | None) -> float:
    """Take every step that falls due in this tick, so that speed does not depend on `step`.

    Returns for how many seconds of the tick the tank was driven or sliding.
    """
    if move is not None:
        tank.facing, tank.skid = move, SKID  # it turns even when it is blocked
    elif state.tick < tank.stunned_until:
        tank.skid = 0.0
    seconds = TICK_SECONDS if move is not None or _slides(state, tank) else 0.0
    while tank.kind.speed and tank.step_due < TICK_SECONDS - EPSILON:
        at_rest = move is None and not _slides(state, tank)
        if at_rest:
            seconds = min(seconds, tank.step_due)
        if at_rest or not _step(state, tank):
            tank.skid = 0.0
            if move is None and tank.player is not None:
                look_ahead(state, tank)
            break
    tank.step_due = max(tank.step_due - TICK_SECONDS, 0.0)
    return seconds


def choose_direction(state: WorldState, tank: Tank, held: Sequence[Direction]) -> Direction | None:
    """Forgiving turns: which of the held directions, oldest first, to put in the Command.

    The newest wins. But while the rule refuses it, the tank goes on along an older one that
    crosses it, so a turn can be asked for before the opening. This changes nothing.
    """
    ways = ways_to_try(held)
    if len(ways) < 2:
        return ways[0] if ways else None
    return next((way for way in ways if can_move(state, tank, way)), ways[0])


def ways_to_try(held: Sequence[Direction]) -> list[Direction]:
    """The newest, and then the older ones that cross it."""
    return [*held[-1:], *(way for way in reversed(held) if not dot(way, held[-1]))]


def can_move(state: WorldState, tank: Tank, way: Direction) -> bool:
    """Would a step that way move the tank? This changes nothing."""
    if _has_own_rule(state, tank):
        return _ask_rule(state, tank, way).delta.magnitude > EPSILON
    return attempt_step(state.space, tank.position, way, state.tuning, ignore=tank).move is not None


def look_ahead(state: WorldState, tank: Tank) -> None:
    """Cast a resting tank's rays without moving it, so that there are some to study."""
    if _has_own_rule(state, tank):
        _try_rule(state, tank)
    else:
        tank.outlook = check_step(
            state.space, tank.position, tank.facing, state.tuning, ignore=tank
        )


def _slides(state: WorldState, tank: Tank) -> bool:
    return tank.skid > 0 and lies_on(state.space, tank.position, Layer.ICE)


def _step(state: WorldState, tank: Tank) -> bool:
    if _has_own_rule(state, tank):
        # It takes a whole step's time however far it gets, or a rule that creeps would never end.
        move, length = _try_rule(state, tank), state.tuning.step
        tank.blocked = move is None
    else:
        attempt = attempt_step(state.space, tank.position, tank.facing, state.tuning, ignore=tank)
        tank.attempt, tank.outlook, tank.blocked = attempt, None, attempt.move is None
        move, length = attempt.move, attempt.move.magnitude if attempt.move else 0.0
    if move is None:
        return False
    before = tank.box
    tank.position += move
    state.space.move(tank, tank.box)

    tank.last_move, tank.last_move_seconds = move, length / tank.kind.speed
    tank.step_due += tank.last_move_seconds
    tank.odometer += length
    tank.skid -= length
    tank.moved_at = state.tick
    if tank.attempt and tank.attempt.slide:
        state.emit(EventKind.ASSIST, tank.position, "" if tank.player is None else "player")
    record_clip(state, tank, before)
    return True


def _has_own_rule(state: WorldState, tank: Tank) -> bool:
    return state.rule is not None and tank.player is not None


def _ask_rule(state: WorldState, tank: Tank, way: Direction) -> Move:
    assert state.rule is not None
    mover = Mover(1.0, state.rule)
    return mover.move(state.space, tank.position, way * state.tuning.step, ignore=tank)


def _try_rule(state: WorldState, tank: Tank) -> Vec2 | None:
    """What the rule allows of a step ahead, if anything. Its probes stay on the tank."""
    tank.attempt = tank.outlook = None
    try:
        move = _ask_rule(state, tank, tank.facing)
    except Exception as error:  # World raises it when the tick is whole
        state.rule_error = state.rule_error or error
        return None
    tank.rule_probes = move.probes
    return move.delta if any(move.delta) else None
