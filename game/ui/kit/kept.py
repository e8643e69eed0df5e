"""Panels that are drawn once, and copied for as long as what they show stays the same."""

from collections.abc import Callable
from typing import TypeVar

import pygame

from game.ui.kit import theme
from game.ui.kit.canvas import Canvas

T = TypeVar("T")


class KeptPanels:
    def __init__(self) -> None:
        self._fit: object = None
        self._kept: dict[tuple[int, ...], tuple[object, pygame.Surface]] = {}

    def draw(
        self,
        canvas: Canvas,
        rect: pygame.Rect,
        draw: Callable[[Canvas, pygame.Rect, T], None],
        shows: T,
    ) -> None:
        """As `draw(canvas, rect, shows)`, whose picture must depend on those alone."""
        if self._fit != (fit := (canvas.scale, canvas.origin)):
            self._fit, self._kept = fit, {}
        pixels, kept = canvas.pixels(rect), self._kept.get(tuple(rect))
        if kept is None or kept[0] != shows:
            origin = canvas.origin[0] - pixels.x, canvas.origin[1] - pixels.y
            panel = Canvas(pygame.Surface(pixels.size), canvas.scale, origin)
            panel.fill(theme.BACKGROUND)
            draw(panel, rect, shows)
            kept = self._kept[tuple(rect)] = shows, panel.surface
        canvas.surface.blit(kept[1], pixels)
