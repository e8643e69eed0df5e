"""What a carrier leaves behind."""

from game.geometry import Vec2
from game.sim.command import TICK_RATE
from game.sim.events import EventKind
from game.sim.kinds import PICKUP_KINDS
from game.sim.state import Pickup, WorldState

LIFETIME = 25 * TICK_RATE


def drop(state: WorldState, position: Vec2) -> None:
    pickups = state.pickups
    if listed := state.level.pickups:
        kind = listed[pickups.dropped % len(listed)]
    else:
        kind = state.random.choice(PICKUP_KINDS)
    if kind == "fortify" and not state.base_walls.cells:  # it would do nothing
        kind = "shield"
    pickups.dropped += 1
    pickups.lying.append(Pickup(kind, position, state.tick + LIFETIME))
    state.emit(EventKind.PICKUP_DROP, position)
