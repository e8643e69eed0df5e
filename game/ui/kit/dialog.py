"""A question or a menu in a box, with the screen under it dimmed."""

from collections.abc import Callable

import pygame

from game.ui.app import App
from game.ui.kit import theme
from game.ui.kit.menu import Item, MenuScreen
from game.ui.kit.scene import Scene
from game.ui.kit.text import line_height, paragraph, wrapped, write
from game.ui.kit.widgets import card
from game.ui.render.figures import tint_rect

WIDTH, PADDING, WORDS_SIZE = 460, 24, 18
ROOM = WIDTH - 2 * PADDING


class Dialog(MenuScreen):
    def __init__(self, app: App, under: Scene, title: str, words: str, items: list[Item]) -> None:
        self.under, self._words = under, words
        self.on_back: Callable[[], object] = app.pop
        lines = len(wrapped(words, WORDS_SIZE, ROOM))
        above = 72 + (lines * line_height(WORDS_SIZE) + 12 if words else 0)
        height = len(items) * self.row_height
        self._box = pygame.Rect(0, 0, WIDTH, above + height + 20)
        self._box.center = theme.FIELD.center
        area = pygame.Rect(self._box.x + PADDING, self._box.y + above, ROOM, height)
        super().__init__(app, title, items, area)

    def back(self) -> None:
        self.on_back()

    def draw(self, canvas: pygame.Surface) -> None:
        self.under.shown()
        self.under.draw(canvas)
        self.under.dirty = False
        tint_rect(canvas, canvas.get_rect(), theme.INK, 130)
        card(canvas, self._box, theme.BACKGROUND, theme.EDGE)
        x, y = self._box.midtop
        write(canvas, self.title, (x, y + 38), 28, theme.AMBER, True, "center")
        paragraph(canvas, self._words, (x, y + 68), ROOM, WORDS_SIZE, anchor="midtop")
        self.draw_items(canvas)
