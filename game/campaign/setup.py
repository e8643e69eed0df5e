"""What the next game is played with, as the command line or the title screen chose it."""

from dataclasses import dataclass
from random import randrange


@dataclass
class Setup:
    players: int = 1
    seed: int | None = None  # with none, each game gets its own

    def next_seed(self) -> int:
        return randrange(1_000_000) if self.seed is None else self.seed
