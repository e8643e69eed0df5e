"""Moved."""

from game.sim.systems.weapons import MORTAR_FLIGHT, MORTAR_RANGE, preview

__all__ = ["MORTAR_FLIGHT", "MORTAR_RANGE", "preview"]
