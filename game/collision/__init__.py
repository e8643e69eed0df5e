"""Box colliders on a grid, linecasts against them, and the rule that moves a tank."""

from game.collision.box import Box
from game.collision.layers import Layer
from game.collision.rule import Ray, StepCheck, check_step
from game.collision.space import Hit, Space
from game.collision.sweep import clip_depth, sweep_box
from game.collision.tuning import Tuning

__all__ = [
    "Box",
    "Hit",
    "Layer",
    "Ray",
    "Space",
    "StepCheck",
    "Tuning",
    "check_step",
    "clip_depth",
    "sweep_box",
]
