"""Turns a skeleton into an outline, in font units (1000 to the em)."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from shapely import LinearRing, LineString, Point, affinity, box, unary_union
from shapely.geometry.base import BaseGeometry

CAP_HEIGHT = 710
X_HEIGHT = 540
RADII = {"s": 75, "r": 125, "R": 160}

Vector = NDArray[np.float64]


@dataclass(frozen=True)
class Pen:
    """An oval nib: level strokes are thinner than stems, which keeps e, a and s open."""

    stem: float
    bar: float
    stretch: float = 1.0

    def finer(self) -> "Pen":
        return Pen(self.stem * 0.78, self.bar * 0.82, self.stretch)

    def draw(self, skeleton: str) -> BaseGeometry:
        strokes = unary_union([self._stroke(part.split()) for part in skeleton.split("|")])
        return affinity.scale(strokes, 1, self.bar / self.stem, origin=(0, 0))

    def _place(self, word: str) -> Vector:
        """Put a point where the ink's edge meets the guide line, in a space with a round nib."""
        x, y = (float(number) for number in word.rstrip("rsR!").split(","))
        half = self.bar / 2
        heights = [-500 + half, half, X_HEIGHT - half, CAP_HEIGHT - half, CAP_HEIGHT + 300 - half]
        height = np.interp(y, [-50, 0, 50, 70, 100], heights)
        return np.array([x * 10 * self.stretch, height * self.stem / self.bar])

    def _stroke(self, words: list[str]) -> BaseGeometry:
        half = self.stem / 2
        closed = words[-1] == "z"
        words = words[:-1] if closed else words
        points = [self._place(word) for word in words]
        if len(points) == 1:
            return Point(points[0] + (0, half * 0.15)).buffer(half * 1.15, cap_style="square")
        path = _round_corners(points, [RADII.get(word[-1], 0) for word in words])
        if closed:
            return LinearRing(path).buffer(half, join_style="mitre")
        path[0] = _end(points[0], points[1], half, words[0])
        path[-1] = _end(points[-1], points[-2], half, words[-1])
        ink = LineString(path).buffer(half, cap_style="flat", join_style="mitre", mitre_limit=2)
        heights = [point[1] for point in points]
        return ink.intersection(box(-2000, min(heights) - half, 2000, max(heights) + half))


def _end(tip: Vector, before: Vector, half: float, word: str) -> Vector:
    """Square off an upright or level end, and overshoot one that is to be cut."""
    direction = (tip - before) / np.hypot(*(tip - before))
    if word.endswith("!"):
        return np.asarray(tip + direction * half * 4)
    return np.asarray(tip + direction * half) if 0 in direction else tip


def _round_corners(points: list[Vector], radii: list[int]) -> list[Vector]:
    path = []
    for index, (corner, radius) in enumerate(zip(points, radii, strict=True)):
        if not radius:
            path.append(corner)
            continue
        feet = []
        for other in (index - 1, (index + 1) % len(points)):
            side = points[other] - corner
            # Two curves on one short side share it.
            share = 0.49 if radii[other] else 0.95
            feet.append(corner + side * min(radius / np.hypot(*side), share))
        for t in np.linspace(0, 1, 9):
            path.append((1 - t) ** 2 * feet[0] + 2 * t * (1 - t) * corner + t**2 * feet[1])
    return path
