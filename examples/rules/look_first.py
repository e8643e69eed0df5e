"""Refuse a move that would end in a wall. It never clips, but it stops short, and can tunnel.

python main.py study --size 16 --speed 900 --rate 30 --compare examples/rules/look_first.py
"""

from game.collision import Box, RuleSpace, each_axis
from game.geometry import Vec2


@each_axis  # x first and then y, so that a body slides along a wall
def move(space: RuleSpace, box: Box, delta: Vec2) -> Vec2:
    moved = box.moved(delta)
    # `colliders` also finds walls that the box only touches. Those have no depth.
    if any(moved.depth_in(wall) > 0 for wall in space.colliders(moved)):
        return Vec2(0, 0)
    return delta
