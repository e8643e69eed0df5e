"""The best ten runs of the campaign."""

import pygame

from game.ui.kit import theme
from game.ui.kit.app import App
from game.ui.kit.canvas import Canvas
from game.ui.kit.menu import Item, MenuScreen
from game.ui.kit.text import write
from game.ui.kit.widgets import card

_COLUMNS = {"": 320, "POINTS": 470, "REACHED": 610, "DIFFICULTY": 750, "PLAYERS": 850, "DATE": 990}


class ScoresScreen(MenuScreen):
    def __init__(self, app: App) -> None:
        super().__init__(
            app, "High scores", [Item("Back", app.nav.pop)], pygame.Rect(540, 620, 200, 44)
        )

    def draw_page(self, canvas: Canvas) -> None:
        best = self.app.saves.scores.value.best
        card(canvas, pygame.Rect(260, 110, 760, 490))
        if not best:
            words = "No scores yet. A campaign’s score is kept when it is lost or finished."
            write(canvas, words, (640, 350), 19, theme.DIM, anchor="center")
            return
        for name, x in _COLUMNS.items():
            write(canvas, name, (x, 140), 14, theme.DIM, True, "midright")
        for rank, score in enumerate(best, 1):
            reached = "the end" if score.finished else f"stage {score.stage}"
            cells = (
                f"{rank}.",
                f"{score.points:,}",
                reached,
                score.difficulty,
                score.players,
                score.date,
            )
            for cell, x in zip(cells, _COLUMNS.values(), strict=True):
                colour = theme.AMBER if rank == 1 else theme.TEXT
                write(
                    canvas, str(cell), (x, 140 + rank * 42), 20, colour, anchor="midright", room=134
                )


def open_screen(app: App) -> None:
    app.nav.push(ScoresScreen(app))
