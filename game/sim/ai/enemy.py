"""An enemy's mind: it patrols, notices, chases, searches, or goes for the base."""

from game.collision import Layer
from game.geometry import Bearing, Vec2, bearing, cross, distance
from game.sim.ai.driver import continue_detour, detour_if_stuck, follow
from game.sim.brain import Activity, Brain
from game.sim.command import IDLE, TICK_RATE, Command, main_direction
from game.sim.navigation.nav_grid import OPEN
from game.sim.navigation.routes import Route, firing_places
from game.sim.state import WorldState
from game.sim.systems.alerts import alert, begin
from game.sim.systems.senses import LINE_OF_FIRE, sees

LOOK_EVERY = 6  # ticks; enemies take turns
MEMORY = TICK_RATE  # how long a chase outlasts the last sighting
LOOK_ROUND = 90  # ticks for a full turn, at 4° each
# The cosine and sine of 4°, written out because their last digits differ between platforms.
LOOK_TURN = (0.9975640502598242, 0.0697564737441253)
ERRAND = 12 * TICK_RATE  # after which a patrol or a search is given up
PATROL_RANGE = 6.0
RAID_RANGE = 4.0
RAID_CHANCE = 0.3
IN_LINE = (Bearing.FRONT, Bearing.LEFT, Bearing.RIGHT, Bearing.BEHIND)
_UNBREAKABLE = int(Layer.STEEL)


def decide(state: WorldState, brain: Brain) -> Command:
    tank = brain.tank
    if state.tick < tank.stunned_until:
        tank.moved_at = state.tick
        return IDLE
    if (state.tick + tank.number) % LOOK_EVERY == 0:
        _look(state, brain)
    if command := continue_detour(state, tank, brain.detour):
        return command
    if command := detour_if_stuck(state, tank, brain.detour, state.random):
        if brain.state is Activity.PATROL:
            brain.route = None
        return command
    return _BEHAVIOUR[brain.state](state, brain)


def _look(state: WorldState, brain: Brain) -> None:
    for player in state.players:
        if player.tank and sees(state, brain.tank, brain.gaze, player.tank):
            alert(state, brain, player.tank)
            return


def _patrol(state: WorldState, brain: Brain) -> Command:
    if brain.route is None or state.tick > brain.since + ERRAND:
        brain.patrols += 1
        restless = brain.patrols > state.difficulty.patrols
        if restless and state.level.base and state.random.random() < RAID_CHANCE:
            begin(state, brain, Activity.RAID)
            return IDLE
        brain.since = state.tick
        _head_for(state, brain, _waypoint(state, brain, hunting=restless))
    command = _drive(state, brain)
    if command is None:
        brain.route = None
    return command or IDLE


def _notice(state: WorldState, brain: Brain) -> Command:
    if state.tick >= brain.since + state.difficulty.reaction:
        begin(state, brain, Activity.CHASE)
        brain.seen_at = state.tick
    return IDLE


def _chase(state: WorldState, brain: Brain) -> Command:
    if state.tick > brain.seen_at + MEMORY:
        begin(state, brain, Activity.SEARCH)
        return IDLE
    if command := _attack(state, brain, brain.last_seen):
        return command
    if brain.route is None:
        _head_for(state, brain, brain.last_seen)
    # With no way there, as across water, closing in will bring it into line.
    return _drive(state, brain) or Command(main_direction(*brain.last_seen - brain.tank.position))


def _search(state: WorldState, brain: Brain) -> Command:
    if state.tick > brain.since + ERRAND or 0 < brain.looks_until <= state.tick:
        begin(state, brain, Activity.PATROL)
    elif brain.looks_until:
        (x, y), (cos, sin) = brain.gaze, LOOK_TURN
        brain.glance = Vec2(x * cos - y * sin, x * sin + y * cos)
    else:
        if brain.route is None:
            _head_for(state, brain, brain.last_seen)
        if command := _drive(state, brain):
            return command
        brain.looks_until = state.tick + LOOK_ROUND
    return IDLE


def _raid(state: WorldState, brain: Brain) -> Command:
    base, planner = state.level.base, state.planner
    assert base is not None
    if planner.to_base is None:
        goals = firing_places(state.nav_grid, state.space, base, RAID_RANGE)
        planner.to_base = Route(state.nav_grid, goals)
    brain.route = planner.to_base
    near = distance(brain.tank.position, base) <= RAID_RANGE
    command = (near and _attack(state, brain, base)) or _drive(state, brain)
    if command is None:
        begin(state, brain, Activity.PATROL)
    return command or IDLE


def _attack(state: WorldState, brain: Brain, target: Vec2) -> Command | None:
    """Fire at a target in front, and turn toward one that is in line any other way."""
    tank = brain.tank
    where = bearing(tank.position, tank.facing, target, LINE_OF_FIRE)
    if where not in IN_LINE:
        return None
    to_target = target - tank.position
    abreast = tank.position + main_direction(*to_target) * max(map(abs, to_target))
    if state.space.linecast(tank.position, abreast, _UNBREAKABLE):
        return None
    if where is Bearing.FRONT:
        return Command(tank.facing, fire=True)
    if where is Bearing.BEHIND:
        return Command(tank.facing.turned(2))
    return Command(tank.facing.turned(1 if cross(tank.facing, to_target) > 0 else -1))


def _waypoint(state: WorldState, brain: Brain, hunting: bool) -> Vec2:
    """Open ground nearby. A hunter picks it near a player, or on the way to one."""
    centre, spread, random = brain.tank.position, PATROL_RANGE, state.random
    prey = [player.tank.position for player in state.players if player.tank]
    if hunting and prey:
        to_prey = random.choice(prey) - centre
        centre += to_prey.normalized * min(to_prey.magnitude, 2 * PATROL_RANGE)
        spread = random.uniform(0, PATROL_RANGE / 2)
    for _ in range(8):
        place = centre + Vec2(random.uniform(-1, 1), random.uniform(-1, 1)) * spread
        if state.nav_grid.costs[state.nav_grid.node_at(place)] == OPEN:
            break
    return place


def _head_for(state: WorldState, brain: Brain, goal: Vec2) -> None:
    nav_grid = state.nav_grid
    node = nav_grid.node_at(goal)
    goals = {node: 0} if nav_grid.costs[node] else {}
    brain.route = Route(nav_grid, goals, toward=nav_grid.node_at(brain.tank.position))


def _drive(state: WorldState, brain: Brain) -> Command | None:
    """The next move along its route; None once it is there, or if there is no way."""
    tank, route = brain.tank, brain.route
    assert route is not None
    node = state.nav_grid.node_at(tank.position)
    if not state.planner.knows_way(route, node):
        return None if route.exhausted or not state.nav_grid.costs[node] else IDLE
    return follow(state, tank, route, node)


_BEHAVIOUR = {
    Activity.PATROL: _patrol,
    Activity.NOTICE: _notice,
    Activity.CHASE: _chase,
    Activity.SEARCH: _search,
    Activity.RAID: _raid,
}

State = Activity  # moved
