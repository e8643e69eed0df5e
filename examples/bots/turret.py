from game.geometry import cross, dot
from game.sim import Command, View


def think(view: View) -> Command:
    """Stay put, turn to any enemy that comes into line, and fire."""
    me = view.me
    for enemy in view.enemies:
        to_enemy = enemy.position - me.position
        ahead, right = dot(me.facing, to_enemy), cross(me.facing, to_enemy)
        if abs(right) < 0.5 and view.clear_shot(enemy.position):  # in front, or behind
            return Command(fire=True) if ahead > 0 else Command(me.facing.turned(2))
        if abs(ahead) < 0.5 and view.clear_shot(enemy.position):  # on the right, or on the left
            return Command(me.facing.turned(1 if right > 0 else -1))
    return Command()
