"""Plays as a player does: it sees what is on screen, and acts by Command alone."""

from collections.abc import Iterator
from random import Random

from game.collision import Layer, check_step
from game.geometry import Vec2, distance
from game.geometry.bearings import ahead_and_right
from game.sim.ai.driver import continue_detour, detour_if_stuck, follow
from game.sim.brain import Activity, Detour
from game.sim.command import IDLE, Command, Direction, main_direction
from game.sim.navigation.routes import LONGEST_SEARCH, Route, firing_places
from game.sim.systems import weapons
from game.sim.systems.senses import visible_enemies
from game.sim.systems.shells import trace
from game.sim.tank import Tank
from game.sim.world import World

THINK_EVERY = 6  # ticks: its reaction time
PLAN_EVERY = 30
GUN_RANGE = 9.0
AIM = 0.55  # how far off line a target may be
DANGER = 3.5  # tiles from which a shell is worth answering


class Autopilot:
    def __init__(self, world: World, player: int = 0, seed: int = 0) -> None:
        self._world, self._player = world, world.players[player]
        self._random = Random(seed)  # its own: the world must not be able to tell who plays
        self._detour = Detour()
        self._route: Route | None = None
        self._goal: Vec2 | None = None
        self._plan_at = 0
        self._fight: Command | None = None

    def command(self) -> Command:
        world, tank = self._world, self._player.tank
        if tank is None:
            self._plan_at = 0
            return IDLE
        special = False
        if world.tick % THINK_EVERY == 0:
            enemies = visible_enemies(world)
            self._fight = self._answer_shell(tank) or self._shoot(tank, enemies)
            special = self._wants_special(enemies)
            if world.tick >= self._plan_at:
                self._plan(tank, enemies)
        move, fire, _ = self._fight or self._travel(tank)
        if fire and move is tank.facing and self._fight:
            move = None  # it faces its target already, so it holds its ground
        fire = fire and world.tick >= tank.reloaded_at and self._safe(tank, move or tank.facing)
        return Command(move, fire, special)

    def _answer_shell(self, tank: Tank) -> Command | None:
        """Shoot down a shell that is dead on, and step aside from one that is not."""
        world = self._world
        for shell in world.shells:
            ahead, right = ahead_and_right(shell.position, shell.direction, tank.position)
            if shell.owner.player is not None or not (0 < ahead < DANGER and abs(right) < 0.7):
                continue
            hit = trace(world.space, shell.position, shell.direction * ahead, shell.owner)
            if hit and hit.body is not tank:
                continue
            if abs(right) < 0.24 and tank.reloaded_at <= world.tick + THINK_EVERY:
                return Command(shell.direction.turned(2), fire=True)
            aside = shell.direction.turned(1 if right > 0 else -1)
            if check_step(world.space, tank.position, aside, world.tuning, ignore=tank).allowed:
                return Command(aside)
        return None

    def _shoot(self, tank: Tank, enemies: list[Tank]) -> Command | None:
        for way, reach, enemy in sorted(_in_line(tank, enemies), key=lambda seen: seen[1]):
            hit = trace(self._world.space, tank.position, way * reach, tank)
            worth_it = hit and (hit.body is enemy or (hit.layer is Layer.BRICK and reach < 4))
            if worth_it and self._safe(tank, way):
                return Command(way, fire=True)
        return None

    def _safe(self, tank: Tank, way: Direction) -> bool:
        """Would a shot that way spare the base and its walls, even if its target moved?"""
        base, space = self._world.level.base, self._world.space
        if base is None:
            return True
        ahead, right = ahead_and_right(tank.position, way, base)
        if ahead < 0 or abs(right) > 0.7:
            return True
        hit = trace(space, tank.position, way * ahead, tank)
        if hit is None or hit.layer is Layer.BASE:
            return False
        if isinstance(hit.body, Tank):
            return hit.fraction * ahead < 3 or ahead > GUN_RANGE
        return hit.layer is Layer.STEEL or distance(hit.point, base) > 2

    def _wants_special(self, enemies: list[Tank]) -> bool:
        player = self._player
        if player.loadout.weapon is None or player.tank is None:
            return False
        area, caught = weapons.preview(self._world, player)
        if area is None:  # a net that lacks beacons: spread them out
            return all(distance(beacon, player.tank.position) > 4 for beacon in player.beacons)
        return any(enemy in enemies for enemy in caught)

    def _plan(self, tank: Tank, enemies: list[Tank]) -> None:
        world, nav_grid = self._world, self._world.nav_grid
        base, here = world.level.base, tank.position
        self._plan_at = world.tick + PLAN_EVERY

        def urgency(enemy: Tank) -> float:
            to_base = distance(enemy.position, base) if base else 0.0
            raiding = world.brains[enemy].state is Activity.RAID
            return to_base + distance(enemy.position, here) / 2 - 8 * raiding

        target = min(enemies, key=urgency, default=None)
        prizes = [p.position for p in world.pickups.lying if distance(p.position, here) < 8]
        if prizes and not (target and base and urgency(target) < 4):
            self._goal = prizes[0]
            goals = {nav_grid.node_at(self._goal): 0}
        elif target:
            self._goal = target.position
            goals = firing_places(nav_grid, world.space, target.position, 5.0)
        else:
            self._goal = None
            goals = {nav_grid.node_at(self._player.start): 0}
        self._route = Route(nav_grid, goals, toward=nav_grid.node_at(here))

    def _travel(self, tank: Tank) -> Command:
        world, route = self._world, self._route
        if detour := continue_detour(world, tank, self._detour) or detour_if_stuck(
            world, tank, self._detour, self._random
        ):
            return detour
        if route is None:
            return IDLE
        node = world.nav_grid.node_at(tank.position)
        if node not in route.ways and not route.exhausted:
            route.search(node, LONGEST_SEARCH)
        if node in route.ways and (command := follow(world, tank, route, node)):
            return command
        if self._goal is None:
            return IDLE
        return Command(main_direction(*self._goal - tank.position), fire=tank.blocked)


def _in_line(tank: Tank, enemies: list[Tank]) -> Iterator[tuple[Direction, float, Tank]]:
    for enemy in enemies:
        x, y = enemy.position - tank.position
        near, far = sorted((abs(x), abs(y)))
        if near < AIM and far < GUN_RANGE:
            yield main_direction(x, y), far, enemy


def play_out(world: World, ticks: int, seed: int = 0) -> None:
    """Let autopilots play `world` until it ends, or for at most that many ticks."""
    pilots = [Autopilot(world, player.index, seed + player.index) for player in world.players]
    while world.outcome is None and world.tick < ticks:
        world.step([pilot.command() for pilot in pilots])
