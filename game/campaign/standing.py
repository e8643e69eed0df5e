"""A run of stages, and what the players carry from one to the next."""

from dataclasses import dataclass, field, replace

from game.collision import Tuning
from game.sim.kinds import DIFFICULTIES
from game.sim.level import Level
from game.sim.tank import Loadout
from game.sim.world import World


@dataclass
class Campaign:
    length: int
    stage: int = 0  # from 0; equal to `length` once it is finished
    players: int = 1
    difficulty: str = "normal"
    seed: int = 0
    kits: list[Loadout] = field(default_factory=list)  # as they were when this stage began

    def __post_init__(self) -> None:
        if not self.kits:
            self.start_afresh()

    @property
    def finished(self) -> bool:
        return self.stage >= self.length

    def world(self, level: Level, tuning: Tuning) -> World:
        seed = self.seed + self.stage
        return World(level, tuning, seed, self.players, difficulty=self.difficulty, kits=self.kits)

    def advance(self, won: World) -> None:
        """A partner who ran out of lives comes back for the next stage."""
        self.kits = [replace(p.loadout, lives=max(p.loadout.lives, 1)) for p in won.players]
        self.stage += 1

    def start_afresh(self) -> None:
        """Stay at this stage, with full lives and no score."""
        self.kits = [Loadout(DIFFICULTIES[self.difficulty].lives) for _ in range(self.players)]
