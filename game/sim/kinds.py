"""Kinds of tank, gun, pickup and difficulty. A new one is a row in a table."""

from typing import NamedTuple


class Gun(NamedTuple):
    shell_speed: float  # tiles a second
    reload: int  # ticks
    damage: int = 1
    breaks_steel: bool = False


class TankKind(NamedTuple):
    name: str
    speed: float  # tiles a second
    health: int
    gun: Gun
    sight: float = 0.0  # tiles
    score: int = 0


# A player starts with the first, and each gun pickup gives the next.
PLAYER_GUNS = (
    Gun(shell_speed=11, reload=24),
    Gun(shell_speed=15, reload=20),
    Gun(shell_speed=17, reload=15),
    Gun(shell_speed=19, reload=15, breaks_steel=True),
)

PLAYER = TankKind("player", speed=4.0, health=2, gun=PLAYER_GUNS[0])

ENEMY_KINDS = {
    kind.name: kind
    for kind in (
        TankKind("basic", speed=2.0, health=2, gun=Gun(7, 80), sight=6, score=100),
        TankKind("fast", speed=3.6, health=1, gun=Gun(8, 70), sight=6, score=200),
        TankKind("power", speed=2.2, health=2, gun=Gun(13, 55), sight=8, score=300),
        TankKind("armor", speed=1.6, health=4, gun=Gun(8, 70), sight=6, score=400),
    )
}

# Special weapons, and the shots that one pickup gives. A net takes three beacons.
WEAPON_AMMO = {"mortar": 4, "flamethrower": 6, "rail": 4, "net": 6}

PICKUP_KINDS = ("shield", "freeze", "bomb", "fortify", "gun", "life", *WEAPON_AMMO)


class Difficulty(NamedTuple):
    name: str
    lives: int
    player_health: int
    enemy_reload: float  # times each gun's own
    reaction: int  # ticks from noticing a player to acting on it
    patrols: int  # legs of patrol before an enemy may go for the base


DIFFICULTIES = {
    difficulty.name: difficulty
    for difficulty in (
        Difficulty("easy", lives=5, player_health=3, enemy_reload=1.4, reaction=48, patrols=5),
        Difficulty("normal", lives=3, player_health=2, enemy_reload=1.0, reaction=30, patrols=3),
        Difficulty("hard", lives=3, player_health=1, enemy_reload=0.75, reaction=15, patrols=2),
    )
}
