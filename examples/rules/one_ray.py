"""The rule that most people write first. Copy it, change it, and see what it does:

python main.py study --compare examples/rules/one_ray.py
python main.py lab --rule examples/rules/one_ray.py
"""

from game.collision import Box, RuleSpace
from game.geometry import Vec2


def move(space: RuleSpace, box: Box, delta: Vec2) -> Vec2:
    hit = space.linecast(box.center, box.center + delta * 3.7)
    return Vec2(0, 0) if hit else delta
