"""The font of a text field, which must cope with whatever is typed or pasted."""

from functools import cache

import pygame
from pygame_gui.core.gui_font_pygame import GUIFontPygame

from game.ui.kit.fonts import font_file


class FieldFont(GUIFontPygame):
    """pygame raises on text of no width, such as a lone soft hyphen, so that shows as a space."""

    def __init__(self, file: str | None, size: int) -> None:
        super().__init__(file, size)
        self._ruler = pygame.font.Font(file, size)

    def get_rect(self, text: str) -> pygame.Rect:
        return super().get_rect(text and self._drawable(text))

    def render_premul(self, text: str, text_color: pygame.Color) -> pygame.Surface:
        return super().render_premul(self._drawable(text), text_color)

    def render_premul_to(
        self,
        text: str,
        text_colour: pygame.Color,
        surf_size: tuple[int, int],
        surf_position: tuple[int, int],
    ) -> pygame.Surface:
        return super().render_premul_to(self._drawable(text), text_colour, surf_size, surf_position)

    def _drawable(self, text: str) -> str:
        return text if self._ruler.size(text)[0] else " "


def font_for(text: str, size: int) -> FieldFont:
    file = font_file(text)
    return _font(str(file), size) if file else _font(None, size - 1)


_font = cache(FieldFont)
