"""Cheapest ways to a goal, found a little each tick so that no frame waits for them."""

from heapq import heapify, heappop, heappush
from math import inf

from game.collision import Layer, Space
from game.geometry import Vec2
from game.sim.command import DIRECTIONS, Direction
from game.sim.level import CELL
from game.sim.navigation.nav_grid import BRICK, OPEN, NavGrid

NODES_A_TICK = 400
NODES_A_CALL = 120
LONGEST_SEARCH = 6000  # nodes, for one tank's errand


class Route:
    """A search outward from the goals. Each node it settles knows its way there.

    With `toward` it is A*, aimed at one tank. Without, it is Dijkstra's, for many to share.
    """

    def __init__(self, nav_grid: NavGrid, goals: dict[int, int], toward: int | None = None) -> None:
        self.ways: dict[int, Direction | None] = {}  # None at a goal
        self._nav_grid, self._toward = nav_grid, toward
        self._best = dict(goals)
        self._open: list[tuple[int, int, int, Direction | None]] = [
            (cost if toward is None else cost + self._heuristic(node, toward), -cost, node, None)
            for node, cost in goals.items()
        ]
        heapify(self._open)

    @property
    def exhausted(self) -> bool:
        return not self._open or (self._toward is not None and len(self.ways) > LONGEST_SEARCH)

    def search(self, wanted: int, budget: int) -> int:
        """Go on until `wanted` is settled or `budget` nodes are. Returns how many were."""
        ways, best, costs, toward = self.ways, self._best, self._nav_grid.costs, self._toward
        before = len(ways)
        while self._open and wanted not in ways and len(ways) - before < budget:
            _, _, node, way = heappop(self._open)
            if node in ways:
                continue
            ways[node] = way
            so_far = best[node] + costs[node]
            for step, delta in self._nav_grid.neighbours:
                source = node - delta
                cost = so_far if step is way else so_far + 1
                if costs[source] and source not in ways and cost < best.get(source, inf):
                    best[source] = cost
                    estimate = cost if toward is None else cost + self._heuristic(source, toward)
                    heappush(self._open, (estimate, -cost, source, step))
        return len(ways) - before

    def _heuristic(self, node: int, toward: int) -> int:
        """The Manhattan distance, as if all the ground were open."""
        stride = self._nav_grid.stride
        return OPEN * (
            abs(node // stride - toward // stride) + abs(node % stride - toward % stride)
        )


class Planner:
    """Shares each tick's searching among the enemies, and keeps their route to the base."""

    def __init__(self) -> None:
        self.to_base: Route | None = None
        self._budget = NODES_A_TICK

    def new_tick(self) -> None:
        self._budget = NODES_A_TICK

    def forget(self) -> None:
        self.to_base = None

    def knows_way(self, route: Route, node: int) -> bool:
        if node not in route.ways and self._budget > 0:
            self._budget -= route.search(node, min(self._budget, NODES_A_CALL))
        return node in route.ways


def firing_places(nav_grid: NavGrid, space: Space, target: Vec2, reach: float) -> dict[int, int]:
    """Goals in line with `target` and with no steel between, costed by the brick to shoot."""
    goals, centre = {}, nav_grid.place(nav_grid.node_at(target))
    for way in DIRECTIONS:
        wall = space.linecast(centre, centre + way * reach, Layer.STEEL | Layer.BORDER)
        node, cost = nav_grid.node_at(centre), 0
        for count in range(1, int(reach * (wall.fraction if wall else 1) / CELL)):
            node += int(way.x + way.y * nav_grid.stride)
            cost += BRICK if nav_grid.costs[node] > OPEN else OPEN // 2
            if count > 1 and nav_grid.costs[node]:
                goals[node] = cost
    return goals
