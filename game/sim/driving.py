"""Moved."""

from game.sim.systems.driving import look_ahead

__all__ = ["look_ahead"]
