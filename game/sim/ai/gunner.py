"""When an enemy turns on a target, and when it fires."""

from game.collision import Layer
from game.geometry import Bearing, Vec2, bearing, cross, dot
from game.sim.command import Command, main_direction
from game.sim.state import WorldState
from game.sim.systems.senses import LINE_OF_FIRE
from game.sim.tank import Tank

IN_LINE = (Bearing.FRONT, Bearing.LEFT, Bearing.RIGHT, Bearing.BEHIND)


def attack(state: WorldState, tank: Tank, target: Vec2) -> Command | None:
    """Fire at a target in front, and turn toward one that is in line any other way."""
    where = bearing(tank.position, tank.facing, target, LINE_OF_FIRE)
    if where not in IN_LINE:
        return None
    to_target = target - tank.position
    way = main_direction(*to_target)
    if state.space.linecast(tank.position, tank.position + way * dot(way, to_target), Layer.STEEL):
        return None
    has_a_barrel_on_it = way in map(tank.facing.turned, tank.kind.barrels)
    if where is Bearing.FRONT:
        return Command(tank.facing, fire=True)
    if where is Bearing.BEHIND:
        return Command(tank.facing.turned(2), has_a_barrel_on_it)
    turn = 1 if cross(tank.facing, to_target) > 0 else -1
    return Command(tank.facing.turned(turn), has_a_barrel_on_it)
