"""Brings the wave and fallen players onto the field: announced first, and only where free."""

from collections import deque
from itertools import chain, repeat

from game.collision import Box, clip_depth
from game.geometry import Vec2
from game.sim.command import TICK_RATE
from game.sim.events import EventKind
from game.sim.kinds import ENEMY_KINDS, PLAYER
from game.sim.level import DEFAULT_AT_ONCE, Level
from game.sim.state import Arrival, Arrivals, WorldState
from game.sim.systems.roster import enter
from game.sim.tank import Player

NOTICE_TICKS = TICK_RATE
PATIENCE_TICKS = TICK_RATE  # for a taken place to clear, before the arrival moves aside
# Between enemies: those of the opening, then the rest. Larger crowds come that much faster.
OPENING_TICKS, SPACING_TICKS = 2 * TICK_RATE, 5 * TICK_RATE
CARRIER_EVERY = 4


def arrivals_of(level: Level) -> Arrivals:
    kinds = chain.from_iterable(repeat(ENEMY_KINDS[kind], n) for kind, n in level.wave)
    return Arrivals(deque(kinds if level.spawns else ()))


def announce_player(state: WorldState, player: Player) -> None:
    _announce(state, Arrival(player.start, state.tick + NOTICE_TICKS, PLAYER, player.index))


def update(state: WorldState) -> None:
    arrivals = state.arrivals
    if arrivals.full_until:
        arrivals.full_until = {p: t for p, t in arrivals.full_until.items() if t > state.tick}
    if arrivals.waiting and arrivals.next_at <= state.tick:
        _announce_enemies(state)
    taken = set(arrivals.full_until)  # many may wait for one place, which is looked at once
    for arrival in [a for a in arrivals.announced if a.due <= state.tick]:
        if arrival.position not in taken and is_free(state, arrival.position):
            arrivals.announced.remove(arrival)
            enter(state, arrival.kind, arrival.position, arrival.player, arrival.carrier)
        elif state.tick >= arrival.due + PATIENCE_TICKS:
            _move_aside(state, arrival)
        taken.add(arrival.position)


def _move_aside(state: WorldState, arrival: Arrival) -> None:
    arrivals = state.arrivals
    if arrival.position in arrivals.full_until:
        return
    if place := free_place(state, arrival.position):
        arrivals.announced.remove(arrival)
        _announce(state, arrival._replace(position=place, due=state.tick + NOTICE_TICKS))
    else:
        arrivals.full_until[arrival.position] = state.tick + PATIENCE_TICKS


def _announce_enemies(state: WorldState) -> None:
    level, arrivals = state.level, state.arrivals
    room = level.at_once - len(state.brains) - arrivals.enemies_announced
    if room <= 0:
        # A place that comes free stays free for a moment, so that a kill buys time.
        arrivals.next_at = state.tick + _spacing(state) / 2
    arrivals.next_at = max(arrivals.next_at, state.tick - 1)
    while arrivals.waiting and room > 0 and arrivals.next_at <= state.tick:
        spawn = level.spawns[arrivals.sent % len(level.spawns)]
        carrier = arrivals.sent % CARRIER_EVERY == 1
        kind = arrivals.waiting.popleft()
        _announce(state, Arrival(spawn, state.tick + NOTICE_TICKS, kind, None, carrier))
        arrivals.sent, room = arrivals.sent + 1, room - 1
        arrivals.next_at += _spacing(state)


def _spacing(state: WorldState) -> float:
    ticks = OPENING_TICKS if state.arrivals.sent < state.level.at_once else SPACING_TICKS
    return ticks * min(DEFAULT_AT_ONCE / state.level.at_once, 1)


def _announce(state: WorldState, arrival: Arrival) -> None:
    state.arrivals.announced.append(arrival)
    state.emit(EventKind.ARRIVAL, arrival.position)


def is_free(state: WorldState, position: Vec2) -> bool:
    return not clip_depth(state.space, Box.around(position))


def free_place(state: WorldState, wanted: Vec2) -> Vec2 | None:
    """The nearest place with room for a tank that could be driven to from `wanted`."""
    nav_grid = state.nav_grid
    places = {arrival.position for arrival in state.arrivals.announced} - {wanted}
    places |= {tank.position for tank in state.tanks}
    taken = {node for place in places for node in nav_grid.nodes_under(place)}
    for node in nav_grid.flood(nav_grid.node_at(wanted)):
        if node not in taken and is_free(state, place := nav_grid.place(node)):
            return place
    return None
