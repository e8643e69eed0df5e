"""A tank on the field, and the player who may be driving it."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field

from game.collision import Box, StepCheck
from game.collision.assist import Attempt
from game.geometry import Circle, Vec2
from game.sim.command import Direction
from game.sim.events import TankSketch
from game.sim.kinds import TankKind


@dataclass(slots=True, eq=False)
class Tank:
    """Its body in the Space has the tank itself as its key."""

    number: int
    kind: TankKind
    position: Vec2
    facing: Direction
    health: int
    player: int | None = None
    carrier: bool = False

    # Each of these is a tick.
    reloaded_at: int = 0
    shielded_until: int = 0
    stunned_until: int = 0
    exposed_until: int = 0  # firing gives away a tank in a bush
    moved_at: int = 0
    fired_at: int | None = None

    step_due: float = 0.0  # seconds from now
    skid: float = 0.0  # tiles that it would still slide on ice
    odometer: float = 0.0
    last_move: Vec2 = Vec2(0, 0)
    # Its latest try at a step, and for a player at rest the step that would come next.
    attempt: Attempt | None = field(default=None, compare=False)
    outlook: StepCheck | None = field(default=None, compare=False)
    worst_clip: float = 0.0

    @property
    def box(self) -> Box:
        return Box.around(self.position)

    @property
    def circle(self) -> Circle:
        """What sight and special weapons aim at."""
        return Circle(self.position, 0.5)

    @property
    def sketch(self) -> TankSketch:
        return TankSketch(self.kind.name, self.position, self.facing, self.player)

    @property
    def blocked(self) -> bool:
        return self.attempt is not None and self.attempt.move is None

    @property
    def glide(self) -> Vec2:
        """Where to draw it: a step is taken at once, and the picture catches up by the next."""
        if not self.step_due:
            return self.position
        (x, y), (dx, dy) = self.position, self.last_move
        behind = self.step_due * self.kind.speed / abs(dx + dy)  # as a share of that step
        return Vec2(x - dx * behind, y - dy * behind)


@dataclass
class Loadout:
    """What a player takes from one stage to the next."""

    lives: int  # counting the tank in play
    score: int = 0
    gun: int = 0  # a place in PLAYER_GUNS
    weapon: str | None = None
    ammo: int = 0


@dataclass
class Player:
    index: int
    start: Vec2
    loadout: Loadout
    tank: Tank | None = None
    beacons: list[Vec2] = field(default_factory=list)
    special_ready_at: int = 0
    kills: Counter[str] = field(default_factory=Counter)
    back_hits: int = 0
    shots: int = 0  # shells fired
    hits: int = 0  # shells that met an enemy, or an enemy's shell
    tanks_lost: int = 0
