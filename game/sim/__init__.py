"""The rules of the game, with no window: a World, and the Commands that drive it."""

from game.sim.level import Level

__all__ = ["Level"]
