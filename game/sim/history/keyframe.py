"""A whole World as bytes, to come back to."""

import pickle
import zlib
from typing import Any, NamedTuple

from game.collision.rules import Rule
from game.sim.level import Level
from game.sim.world import World

LARGE = 64_000  # bytes: a smaller world is not worth the time that it takes to compress


class Keyframe(NamedTuple):
    """It stays in memory. Pickle is fine for that, and never for a file: loading one runs code."""

    tick: int
    packed: bytes
    level: Level  # these two are shared, as neither changes
    rule: Rule | None

    @classmethod
    def of(cls, world: World) -> "Keyframe":
        # A tank's rays name the tank that they hit, whose rays name the next. Pickle would follow
        # a traffic jam down to the recursion limit, so the rays are packed after all the tanks.
        rays = [(tank.attempt, tank.outlook, tank.rule_probes) for tank in world.tanks]
        for tank in world.tanks:
            tank.forget_probes()
        try:
            state = vars(world) | {"level": None, "rule": None}
            packed = pickle.dumps((state, rays), pickle.HIGHEST_PROTOCOL)
        finally:
            _give_back(world, rays)
        packed = zlib.compress(packed, level=1 if len(packed) > LARGE else 0)
        return cls(world.tick, packed, world.level, world.rule)

    def restore(self, world: World) -> None:
        """Make `world` what the keyframe's was. Its parts, such as its tanks, are new objects."""
        state, rays = pickle.loads(zlib.decompress(self.packed))
        vars(world).update(state, level=self.level, rule=self.rule)
        _give_back(world, rays)


def _give_back(world: World, rays: list[tuple[Any, Any, Any]]) -> None:
    for tank, own in zip(world.tanks, rays, strict=True):
        tank.attempt, tank.outlook, tank.rule_probes = own
