"""One body driven through a scene, with no game round it. The lab and clip files are made of it.

    Route   where and what: the scenery, a start, and a list of wishes
    Setup   who and how: a body, and a rule with its constants
    Run     what came of the two, as a frame for each move

A course, a drive by hand, an audit's route and a clip from a game are all just Routes.
"""

from game.sim.replay.route import CellChange, Route, Scenery, TankChange, Wish
from game.sim.replay.run import Frame, Run
from game.sim.replay.setup import Setup

__all__ = ["CellChange", "Frame", "Route", "Run", "Scenery", "Setup", "TankChange", "Wish"]
