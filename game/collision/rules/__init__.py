"""Movement rules. A rule is asked how much of a move a box may make, and changes nothing."""

from collections.abc import Callable

from game.collision.rules.axes import Rule, each_axis
from game.collision.rules.box_sweep import BoxSweep
from game.collision.rules.push_out import PushOut
from game.collision.rules.rays import Rays
from game.collision.rules.skin_rays import SkinRays

RULES: dict[str, Callable[..., Rule]] = {
    kind.name: kind for kind in (Rays, SkinRays, BoxSweep, PushOut)
}


def rule_name(rule: Rule) -> str:
    """A built-in rule's name, the file of one that was loaded, or the name of a function."""
    return str(getattr(rule, "name", None) or getattr(rule, "__name__", type(rule).__name__))


def constants_of_rule(rule: Rule) -> dict[str, float]:
    """For a built-in rule, `RULES[name](**constants)` makes it again. A user's rule has none."""
    return rule.constants if isinstance(rule, Rays | SkinRays) else {}


__all__ = [
    "RULES",
    "BoxSweep",
    "PushOut",
    "Rays",
    "Rule",
    "SkinRays",
    "constants_of_rule",
    "each_axis",
    "rule_name",
]
