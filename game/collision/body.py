"""A user's own character: how large it is, how it moves, and the thinnest wall that it meets."""

from dataclasses import dataclass

from game.collision.tuning import Tuning
from game.geometry.vectors import Vec2

USUAL_RATE = 60.0
TANK_SIZE = Vec2(1.0, 1.0)


@dataclass(frozen=True)
class Body:
    """All in the user's own units. The default is the game's tank, taking one step a frame."""

    size: Vec2 = TANK_SIZE
    speed: float = Tuning.step * USUAL_RATE  # units a second
    rates: tuple[float, float] = (USUAL_RATE, USUAL_RATE)  # frames a second: slowest, fastest
    diagonal: bool = False  # it may move along x and y in one frame
    cell: float | None = None  # the thinnest wall

    @property
    def side(self) -> float:
        """The shorter one. Defaults are scaled by it."""
        return min(self.size)

    @property
    def thinnest_wall(self) -> float:
        return self.side / 2 if self.cell is None else self.cell

    @property
    def longest_step(self) -> float:
        return self.speed / self.rates[0]

    @property
    def shortest_step(self) -> float:
        return self.speed / self.rates[1]
