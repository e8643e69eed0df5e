"""Vectors, bearings and shapes. x runs right, y runs down, and angles are degrees."""

from game.geometry.bearings import Bearing, CoarseBearing, bearing, coarse_bearing
from game.geometry.shapes import OBB, Circle, Sector, Triangle
from game.geometry.vectors import (
    Vec2,
    angle,
    cross,
    distance,
    dot,
    segment_point_sqr_distance,
    signed_angle,
)

__all__ = [
    "OBB",
    "Bearing",
    "Circle",
    "CoarseBearing",
    "Sector",
    "Triangle",
    "Vec2",
    "angle",
    "bearing",
    "coarse_bearing",
    "cross",
    "distance",
    "dot",
    "segment_point_sqr_distance",
    "signed_angle",
]
