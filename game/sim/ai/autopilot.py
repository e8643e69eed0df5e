"""Moved."""

from game.sim.bots.autopilot import Autopilot, play_out

__all__ = ["Autopilot", "play_out"]
