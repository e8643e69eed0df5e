"""Box colliders on a grid, linecasts against them, and the rules that move a body."""

from game.collision.box import Box
from game.collision.layers import Layer
from game.collision.mover import Move, Mover
from game.collision.probes import Overlap, Ray, RuleSpace, Sweep
from game.collision.rules import BoxSweep, PushOut, Rays, SkinRays, each_axis
from game.collision.space import Hit, Space
from game.collision.step import StepCheck, check_step
from game.collision.sweep import clip_depth, sweep_box
from game.collision.tuning import Tuning

__all__ = [
    "Box",
    "BoxSweep",
    "Hit",
    "Layer",
    "Move",
    "Mover",
    "Overlap",
    "PushOut",
    "Ray",
    "Rays",
    "RuleSpace",
    "SkinRays",
    "Space",
    "StepCheck",
    "Sweep",
    "Tuning",
    "check_step",
    "clip_depth",
    "each_axis",
    "sweep_box",
]
