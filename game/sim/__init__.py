"""The rules of the game, with no window: a World, and the Commands that drive it."""

from game.sim.bots.view import View
from game.sim.command import Command, Direction
from game.sim.history.timeline import Timeline
from game.sim.level import Level
from game.sim.world import World

__all__ = ["Command", "Direction", "Level", "Timeline", "View", "World"]
