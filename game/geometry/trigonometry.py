"""A cosine and a sine that are the same to the last digit on every machine.

`math.cos` and `math.sin` come from the system's C library, whose last digits vary. A recorded game
must replay exactly, so these use only arithmetic, which IEEE 754 defines exactly.
"""

from functools import lru_cache
from math import isfinite, pi

_TERMS = 9  # within 45° of zero, a tenth term would be too small to change a float


@lru_cache(maxsize=256)
def cos_sin(degrees: float) -> tuple[float, float]:
    if not isfinite(degrees):
        raise ValueError(f"an angle must be finite, not {degrees}")
    quarter_turns = round(degrees % 360 / 90)
    x = (degrees % 360 - 90 * quarter_turns) * (pi / 180)

    # The Taylor series of each, summed from its smallest term (Horner's method).
    cos = sin = 1.0
    for n in range(2 * _TERMS, 0, -2):
        cos = 1 - cos * x * x / (n * (n - 1))
        sin = 1 - sin * x * x / (n * (n + 1))
    sin *= x

    for _ in range(quarter_turns):
        cos, sin = 0.0 - sin, cos
    return cos, sin
