"""An enemy that keeps out of the player's line of fire, and makes for the place behind them."""

from hunter import drive  # the file beside this one

from game.geometry import bearing, cross, distance, dot
from game.sim import Command, Direction, View


def think(view: View) -> Command:
    me = view.me
    if not view.enemies:  # to an enemy's bot, these are the players
        return Command()
    player = min(view.enemies, key=lambda tank: distance(me.position, tank.position))

    # Where am I, as the player sees it?
    from_player = me.position - player.position
    ahead, right = dot(player.facing, from_player), cross(player.facing, from_player)
    if ahead > 0.5 and abs(right) < 1.5:  # under their gun, so get out by the nearer side
        aside = player.facing.turned(1 if right > 0 else -1)
        if view.can_move(aside):
            return Command(aside)

    for way in Direction:
        in_line = bearing(me.position, way, player.position, slack=0.5) == "Front"
        if in_line and view.clear_shot(player.position):
            return Command(None if way is me.facing else way, fire=True)

    behind = player.position - player.facing * 2
    wide = player.facing.turned(1 if right > 0 else -1) * 2
    return drive(view, behind + wide if ahead > 0 else behind)
