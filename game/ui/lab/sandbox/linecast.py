"""The page with a free linecast through a map."""

import pygame

from game.collision import Box
from game.files import parse_level
from game.geometry import Vec2
from game.sim import Level
from game.sim.level import CELL
from game.ui.draw import theme
from game.ui.draw.figures import tint_rect
from game.ui.draw.terrain import terrain_picture
from game.ui.draw.text import write
from game.ui.lab.sandbox.page import Line, Page, pair, shown
from game.ui.lab.sandbox.plane import Plane

_MAP = """
    1...@@...
    .........
    .##....#.
    ......##.
    .........
    ~~...@...
    ~~...@.#.
    .......#.
"""


class LinecastPage(Page):
    title = "Linecast"
    centre = Vec2(4.5, 4)

    def __init__(self) -> None:
        super().__init__()
        self.points = {"start": Vec2(0.8, 4.4), "end": Vec2(8.4, 2.7)}
        self._level: Level = parse_level(_MAP)
        self._space = self._level.space()

    def draw(self, plane: Plane) -> None:
        start, end = self.points.values()
        ground = terrain_picture(self._level.cells, max(round(plane.tile * CELL), 1))
        whole = _rect(plane, self._space.bounds)
        picture = pygame.transform.flip(
            pygame.transform.scale(ground, whole.size), False, plane.y_up
        )
        plane.surface.blit(picture, whole)
        for order, (row, column) in enumerate(self._space.cells_visited(start, end), 1):
            cell = _rect(
                plane, Box(column * CELL, row * CELL, (column + 1) * CELL, (row + 1) * CELL)
            )
            tint_rect(plane.surface, cell.inflate(-2, -2), theme.BLUE, 110)
            if cell.width > 24:
                write(plane.surface, str(order), cell.move(3, 1).topleft, 13)
        if hit := self._space.linecast(start, end):
            plane.dashes([hit.point, end], theme.DIM)
            plane.line(start, hit.point, theme.RED, 3)
            plane.arrow(hit.point, hit.point + hit.normal, theme.AMBER)
            plane.dot(hit.point, theme.TEXT)
        else:
            plane.line(start, end, theme.GREEN, 3)

    def working(self, plane: Plane) -> list[Line]:
        start, end = self.points.values()
        hit, visited = self._space.linecast(start, end), self._space.cells_visited(start, end)
        lines = [
            Line(
                "It walks from cell to cell, and stops at the first solid one.",
                theme.DIM,
            ),
            Line(f"cells visited: {len(visited)} of {self._level.cells.size}", theme.BLUE),
        ]
        if hit is None:
            return [*lines, Line("No hit", theme.GREEN, True)]
        point = f"point = start + fraction × (end − start)\n   = {pair(hit.point)}"
        return [
            *lines,
            Line(
                f"fraction = {shown(hit.fraction)}"
                + ", as it starts on or in it" * (not hit.fraction)
            ),
            Line(point),
            Line(f"normal = {pair(hit.normal)}", theme.AMBER),
            Line(f"It hits {str(hit.layer.name).lower()}", theme.RED, True),
        ]


def _rect(plane: Plane, box: Box) -> pygame.Rect:
    rect = plane.rect(box)
    rect.normalize()  # with y up, its top is below its bottom
    return rect
