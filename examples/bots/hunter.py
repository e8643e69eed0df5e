"""A player that drives at the nearest enemy, and shoots whatever comes into line."""

from game.geometry import Vec2, bearing, distance, dot
from game.sim import Command, Direction, View


def think(view: View) -> Command:
    me = view.me
    for enemy in view.enemies:
        for way in Direction:
            if in_line(view, way, enemy.position) and view.clear_shot(enemy.position):
                return Command(None if way is me.facing else way, fire=not at_base(view, way))
    if not view.enemies:
        return Command()
    nearest = min(view.enemies, key=lambda enemy: distance(me.position, enemy.position))
    return drive(view, nearest.position)


def in_line(view: View, way: Direction, target: Vec2) -> bool:
    return bearing(view.me.position, way, target, slack=0.5) == "Front"


def at_base(view: View, way: Direction) -> bool:
    """Your own shell can lose the game."""
    return view.base is not None and in_line(view, way, view.base)


def drive(view: View, target: Vec2) -> Command:
    """Keep to one way for a while, or it would dither at every wall."""
    me, memory = view.me, view.memory
    if view.tick >= memory.get("until", 0) or not view.can_move(me.facing):
        ways = [way for way in Direction if view.can_move(way)]
        onward = [way for way in ways if way is not me.facing.turned(2)] or ways or [me.facing]
        # The larger the dot product, the more a way points at the target.
        memory["way"] = max(onward, key=lambda way: dot(way, target - me.position))
        memory["until"] = view.tick + 12
    return Command(memory["way"])
