"""Moved."""

from game.sim.systems.damage import GRACE_TICKS

__all__ = ["GRACE_TICKS"]
