"""Brings the wave and fallen players onto the field: announced first, and only where free."""

from collections import deque
from itertools import chain, repeat
from math import ceil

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
SPACING_TICKS = 40  # between the members of a squad; larger crowds come that much faster
LULL_TICKS = 9 * TICK_RATE  # the longest wait between squads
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
    if arrivals.waiting:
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
    if not arrivals.squad_left:
        _form_squad(state)
    while arrivals.waiting and arrivals.squad_left and arrivals.next_at <= state.tick:
        spawn = level.spawns[arrivals.sent % len(level.spawns)]
        carrier = arrivals.sent % CARRIER_EVERY == 1
        kind = arrivals.waiting.popleft()
        _announce(state, Arrival(spawn, state.tick + NOTICE_TICKS, kind, None, carrier))
        arrivals.sent += 1
        arrivals.squad_left -= 1
        spacing = SPACING_TICKS * min(DEFAULT_AT_ONCE / level.at_once, 1)
        arrivals.next_at += spacing if arrivals.squad_left else LULL_TICKS


def _form_squad(state: WorldState) -> None:
    """A squad sets out as soon as the field is nearly clear, or else after a lull.

    Squads take turns to fill the field and to half fill it, which makes peaks and lulls.
    """
    at_once, arrivals = state.level.at_once, state.arrivals
    present = len(state.brains) + arrivals.enemies_announced
    nearly_clear = present <= max(at_once // 3, 1)
    if present < at_once and (nearly_clear or arrivals.next_at <= state.tick):
        size = ceil(at_once / 2) if arrivals.squads % 2 else at_once
        arrivals.squad_left = min(size, at_once - present)
        arrivals.squads += 1
        arrivals.next_at = state.tick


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
