"""What a hit does to a tank, or to the base."""

from game.geometry import Vec2, dot
from game.geometry.vectors import EPSILON, Point
from game.sim.events import EventKind
from game.sim.state import Defeat, DefeatCause, WorldState
from game.sim.systems.alerts import alert
from game.sim.systems.arrivals import announce_player
from game.sim.systems.drops import drop
from game.sim.systems.roster import remove
from game.sim.tank import Player, Tank

GRACE_TICKS = 30  # a player who is hit cannot be hit again at once


def from_behind(tank: Tank, travel: Point) -> bool:
    """A blow that travels the way the tank faces has come in through its back."""
    return dot(tank.facing, travel) > EPSILON


def hurt(state: WorldState, tank: Tank, damage: int, by: Tank, travel: Vec2 | None = None) -> None:
    """`travel` is the way the blow was going. One that falls from above has none."""
    friendly = (tank.player is None) == (by.player is None)
    if tank.health <= 0 or friendly or state.tick < tank.shielded_until:
        state.emit(EventKind.STEEL, tank.position)
        return
    behind = travel is not None and from_behind(tank, travel)
    tank.health -= damage * 2 if behind else damage
    state.emit(EventKind.BACK_HIT if behind else EventKind.HIT, tank.position, tank=tank)
    if behind and by.player is not None:
        state.players[by.player].back_hits += 1

    if tank.health <= 0:
        destroy(state, tank, by)
    elif tank.player is None:
        alert(state, state.brains[tank], by)
    else:
        tank.shielded_until = state.tick + GRACE_TICKS


def destroy(state: WorldState, tank: Tank, by: Tank) -> None:
    tank.health = 0
    remove(state, tank)
    if tank.player is not None:
        _lose_tank(state, state.players[tank.player], tank, by)
        return
    if by.player is not None:
        state.players[by.player].loadout.score += tank.kind.score
        state.players[by.player].kills[tank.kind.name] += 1
    state.emit(EventKind.EXPLOSION, tank.position, str(tank.kind.score), tank=tank)
    if tank.carrier:
        drop(state, tank.position)


def _lose_tank(state: WorldState, player: Player, tank: Tank, by: Tank) -> None:
    player.tank = None
    player.tanks_lost += 1
    player.beacons.clear()
    player.loadout.gun = max(player.loadout.gun - 1, 0)
    if not state.free_drive:
        player.loadout.lives -= 1
    if player.loadout.lives > 0:
        announce_player(state, player)
    elif not any(partner.loadout.lives for partner in state.players):
        state.defeat = state.defeat or Defeat(DefeatCause.TANKS, tank.position, by.sketch)
    state.emit(EventKind.BIG_EXPLOSION, tank.position, tank=tank)


def destroy_base(state: WorldState, by: Tank | None = None) -> None:
    if state.base_standing and (base := state.level.base):
        state.base_standing = False
        state.emit(EventKind.BIG_EXPLOSION, base)
        if not state.free_drive:
            state.defeat = state.defeat or Defeat(DefeatCause.BASE, base, by.sketch if by else None)
