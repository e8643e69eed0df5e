"""Which part of the map shows in which part of the canvas."""

import pygame

from game.collision import Box
from game.geometry import Vec2
from game.geometry.vectors import Point
from game.ui.kit.canvas import Area


class Camera:
    """`tile` is the size of a tile in canvas units, and (x, y) is where the map's origin goes."""

    def __init__(self, view: pygame.Rect, tile: float, centre: Point) -> None:
        self.view, self.tile = view, tile
        self.x = view.centerx - centre[0] * tile
        self.y = view.centery - centre[1] * tile

    @classmethod
    def following(cls, view: pygame.Rect, tile: float, target: Point, size: Point) -> "Camera":
        """Centred on `target`, but never showing more beyond the map than it must."""
        halves = (view.width / tile / 2, view.height / tile / 2)
        centre = [
            side / 2 if side <= 2 * half else min(max(wanted, half), side - half)
            for wanted, side, half in zip(target, size, halves, strict=True)
        ]
        return cls(view, tile, centre)

    def shifted(self, by: Point) -> "Camera":
        return Camera(self.view, self.tile, self.point(self.view.center) + by)

    def pixel(self, point: Point) -> tuple[float, float]:
        """Where that point of the map is on the canvas."""
        return self.x + point[0] * self.tile, self.y + point[1] * self.tile

    def point(self, pixel: Point) -> Vec2:
        return Vec2((pixel[0] - self.x) / self.tile, (pixel[1] - self.y) / self.tile)

    def rect(self, box: Box) -> Area:
        (left, top), (right, bottom) = self.pixel(box[:2]), self.pixel(box[2:])
        return Area(left, top, right - left, bottom - top)

    def square(self, centre: Point, side: float = 1.0) -> Area:
        """By default, that of a tank."""
        (x, y), size = self.pixel(centre), side * self.tile
        return Area(x - size / 2, y - size / 2, size, size)

    def seen(self, beyond: float = 0.0) -> Box:
        """The part of the map in view, and `beyond` more tiles all round."""
        view, tile = self.view, self.tile
        left, top = (view.x - self.x) / tile - beyond, (view.y - self.y) / tile - beyond
        return Box(left, top, left + view.w / tile + 2 * beyond, top + view.h / tile + 2 * beyond)
