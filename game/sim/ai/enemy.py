"""An enemy's mind: it patrols, notices, chases, searches, or goes for the base."""

from __future__ import annotations

from enum import StrEnum, auto
from typing import TYPE_CHECKING

from game.collision import Layer
from game.geometry import Bearing, Vec2, bearing, cross, distance
from game.sim.ai.driver import Detour, follow
from game.sim.ai.nav_grid import OPEN
from game.sim.ai.routes import Route, firing_places
from game.sim.ai.senses import LINE_OF_FIRE, sees
from game.sim.command import IDLE, TICK_RATE, Command, main_direction
from game.sim.events import EventKind
from game.sim.tank import Tank

if TYPE_CHECKING:
    from game.sim.world import World

LOOK_EVERY = 6  # ticks; enemies take turns
MEMORY = TICK_RATE  # how long a chase outlasts the last sighting
LOOK_ROUND = 90  # ticks
ERRAND = 12 * TICK_RATE  # after which a patrol or a search is given up
PATROL_RANGE = 6.0
RAID_RANGE = 4.0
RAID_CHANCE = 0.3
IN_LINE = (Bearing.FRONT, Bearing.LEFT, Bearing.RIGHT, Bearing.BEHIND)
_UNBREAKABLE = int(Layer.STEEL)


class State(StrEnum):
    PATROL = auto()
    NOTICE = auto()
    CHASE = auto()
    SEARCH = auto()
    RAID = auto()


class Brain:
    def __init__(self, tank: Tank) -> None:
        self.tank = tank
        self.state = State.PATROL
        self.since = tank.moved_at  # the tick at which this state or errand began
        self.last_seen = tank.position  # where a player was
        self.seen_at = 0
        self.glance: Vec2 | None = None  # where it looks, if not straight ahead
        self.looks_until = 0
        self.legs = 0
        self.route: Route | None = None
        self.detour = Detour()

    @property
    def gaze(self) -> Vec2:
        return self.glance or self.tank.facing

    def memory(self) -> list[object]:
        """Its part of the world's fingerprint."""
        plain = [v for v in vars(self).values() if not isinstance(v, Tank | Route | Detour)]
        return [*plain, vars(self.detour), self.route and self.route.ways]

    def alert(self, world: World, player: Tank) -> None:
        """It has seen that player, or been hit by them."""
        if distance(player.position, self.last_seen) > 1:
            self.route = None
        self.last_seen, self.seen_at = player.position, world.tick
        if self.state in (State.PATROL, State.RAID):
            self._become(world, State.NOTICE)
            world.emit(EventKind.NOTICE, self.tank.position)
        elif self.state is State.SEARCH:
            self._become(world, State.CHASE)
        # The turret follows the player, or a tank could never turn on one beside it.
        to_player = player.position - self.tank.position
        self.glance = to_player if any(to_player) else None

    def decide(self, world: World) -> Command:
        tank = self.tank
        if world.tick < tank.stunned_until:
            tank.moved_at = world.tick
            return IDLE
        if (world.tick + tank.number) % LOOK_EVERY == 0:
            self._look(world)
        if command := self.detour.command(world, tank):
            return command
        if command := self.detour.start_if_stuck(world, tank, world.random):
            if self.state is State.PATROL:
                self.route = None
            return command
        return _BEHAVIOUR[self.state](self, world)

    def _look(self, world: World) -> None:
        for player in world.players:
            if player.tank and sees(world, self.tank, self.gaze, player.tank):
                self.alert(world, player.tank)
                return

    def _become(self, world: World, state: State) -> None:
        self.state, self.since, self.route = state, world.tick, None
        self.glance, self.looks_until = self.glance if state is State.CHASE else None, 0

    def _patrol(self, world: World) -> Command:
        if self.route is None or world.tick > self.since + ERRAND:
            self.legs += 1
            restless = self.legs > world.difficulty.patrols
            if restless and world.level.base and world.random.random() < RAID_CHANCE:
                self._become(world, State.RAID)
                return IDLE
            self.since = world.tick
            self._head_for(world, self._waypoint(world, hunting=restless))
        command = self._drive(world)
        if command is None:
            self.route = None
        return command or IDLE

    def _notice(self, world: World) -> Command:
        if world.tick >= self.since + world.difficulty.reaction:
            self._become(world, State.CHASE)
            self.seen_at = world.tick
        return IDLE

    def _chase(self, world: World) -> Command:
        if world.tick > self.seen_at + MEMORY:
            self._become(world, State.SEARCH)
            return IDLE
        if command := self._attack(world, self.last_seen):
            return command
        if self.route is None:
            self._head_for(world, self.last_seen)
        # With no way there, as across water, closing in will bring it into line.
        return self._drive(world) or Command(main_direction(*self.last_seen - self.tank.position))

    def _search(self, world: World) -> Command:
        if world.tick > self.since + ERRAND or 0 < self.looks_until <= world.tick:
            self._become(world, State.PATROL)
        elif self.looks_until:
            self.glance = self.gaze.rotated(360 / LOOK_ROUND)
        else:
            if self.route is None:
                self._head_for(world, self.last_seen)
            if command := self._drive(world):
                return command
            self.looks_until = world.tick + LOOK_ROUND
        return IDLE

    def _raid(self, world: World) -> Command:
        base, planner = world.level.base, world.planner
        assert base is not None
        if planner.to_base is None:
            goals = firing_places(world.nav_grid, world.space, base, RAID_RANGE)
            planner.to_base = Route(world.nav_grid, goals)
        self.route = planner.to_base
        near = distance(self.tank.position, base) <= RAID_RANGE
        command = (near and self._attack(world, base)) or self._drive(world)
        if command is None:
            self._become(world, State.PATROL)
        return command or IDLE

    def _attack(self, world: World, target: Vec2) -> Command | None:
        """Fire at a target in front, and turn toward one that is in line any other way."""
        tank = self.tank
        where = bearing(tank.position, tank.facing, target, LINE_OF_FIRE)
        if where not in IN_LINE:
            return None
        to_target = target - tank.position
        abreast = tank.position + main_direction(*to_target) * max(map(abs, to_target))
        if world.space.linecast(tank.position, abreast, _UNBREAKABLE):
            return None
        if where is Bearing.FRONT:
            return Command(tank.facing, fire=True)
        if where is Bearing.BEHIND:
            return Command(tank.facing.turned(2))
        return Command(tank.facing.turned(1 if cross(tank.facing, to_target) > 0 else -1))

    def _waypoint(self, world: World, hunting: bool) -> Vec2:
        """Open ground nearby. A hunter picks it near a player, or on the way to one."""
        centre, spread, random = self.tank.position, PATROL_RANGE, world.random
        prey = [player.tank.position for player in world.players if player.tank]
        if hunting and prey:
            to_prey = random.choice(prey) - centre
            centre += to_prey.normalized * min(to_prey.magnitude, 2 * PATROL_RANGE)
            spread = random.uniform(0, PATROL_RANGE / 2)
        for _ in range(8):
            place = centre + Vec2(random.uniform(-1, 1), random.uniform(-1, 1)) * spread
            if world.nav_grid.costs[world.nav_grid.node_at(place)] == OPEN:
                break
        return place

    def _head_for(self, world: World, goal: Vec2) -> None:
        nav_grid = world.nav_grid
        node = nav_grid.node_at(goal)
        goals = {node: 0} if nav_grid.costs[node] else {}
        self.route = Route(nav_grid, goals, toward=nav_grid.node_at(self.tank.position))

    def _drive(self, world: World) -> Command | None:
        """The next move along its route; None once it is there, or if there is no way."""
        tank, route = self.tank, self.route
        assert route is not None
        node = world.nav_grid.node_at(tank.position)
        if not world.planner.knows_way(route, node):
            return None if route.exhausted or not world.nav_grid.costs[node] else IDLE
        return follow(world, tank, route, node)


_BEHAVIOUR = {
    State.PATROL: Brain._patrol,
    State.NOTICE: Brain._notice,
    State.CHASE: Brain._chase,
    State.SEARCH: Brain._search,
    State.RAID: Brain._raid,
}
