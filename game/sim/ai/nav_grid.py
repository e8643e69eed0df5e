"""Moved."""

from game.sim.navigation.nav_grid import NavGrid

__all__ = ["NavGrid"]
