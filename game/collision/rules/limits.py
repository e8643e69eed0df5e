"""The constants that a ray rule accepts. A bad one is a TuningError that names it."""

from math import inf
from typing import Any

from game.collision.tuning import TuningError, check_number, refusal

MOST_RAYS = 33
_ALTERNATIVES = (("margin", "multiplier"), ("inset", "offset"))


def check_ray_constants(rule: Any) -> None:
    """Check the fields of a frozen dataclass, and store each as a plain float or int.

    It stores them through `vars`, since a frozen dataclass refuses ordinary assignment.
    """
    given = {name: value for name, value in vars(rule).items() if value is not None}
    for first, second in _ALTERNATIVES:
        if first in given and second in given:
            raise TuningError(f"{first} and {second} set the same thing; give only one", first)
    for name, value in given.items():
        vars(rule)[name] = float(check_number(name, value))
    if given.get("multiplier", 1) <= 0:
        raise refusal("multiplier", "above 0", f"{rule.multiplier:g}", 0, inf)
    for name in ("offset", "skin"):
        if given.get(name, 0) < 0:
            raise refusal(name, "0 or more", f"{given[name]:g}", 0, inf)
    if given.get("count") not in range(1, MOST_RAYS + 1):
        wanted = f"a whole number from 1 to {MOST_RAYS}"
        raise refusal("count", wanted, str(given.get("count")), 1, MOST_RAYS)
    vars(rule)["count"] = int(rule.count)
