"""The list of lessons: a column for each track, with a tick for each that is finished."""

from functools import partial

from game.ui.kit import theme
from game.ui.kit.app import App
from game.ui.kit.canvas import Canvas
from game.ui.kit.menu import Item
from game.ui.kit.menu_layouts import ColumnMenu
from game.ui.kit.text import paragraph, write
from game.ui.screens.learn.lesson import Lesson
from game.ui.screens.learn.screen import LessonScreen
from game.ui.screens.learn.tracks import LESSONS, TRACKS

LEFTS, WIDTH = (120, 660), 500


class ContentsScreen(ColumnMenu):
    row_height = 52

    def __init__(self, app: App) -> None:
        super().__init__(app, "Learn", top=280)
        columns = [[self._item(lesson) for lesson in track.lessons] for track in TRACKS]
        self.set_columns([(x, WIDTH, items) for x, items in zip(LEFTS, columns, strict=True)])

    def shown(self) -> None:
        super().shown()
        self.select(next((n for n, lesson in enumerate(LESSONS) if not self._finished(lesson)), 0))

    def draw_page(self, canvas: Canvas) -> None:
        words = "Two tracks of short lessons. Start with either: arithmetic is all you need."
        write(canvas, words, (640, 112), 19, theme.DIM, anchor="center")
        for x, track in zip(LEFTS, TRACKS, strict=True):
            count = f"{sum(map(self._finished, track.lessons))} of {len(track.lessons)}"
            write(canvas, track.title, (x + 16, 186), 30, theme.TEAL, True, "midleft")
            write(canvas, count, (x + WIDTH - 16, 188), 19, theme.DIM, anchor="midright")
            paragraph(canvas, track.promise, (x + 16, 214), WIDTH - 32, 19)

    def _item(self, lesson: Lesson) -> Item:
        return Item(
            lesson.title,
            partial(self._open, lesson),
            lambda: "✓ done" if self._finished(lesson) else "",
        )

    def _open(self, lesson: Lesson) -> None:
        self.app.nav.push(LessonScreen(self.app, lesson))

    def _finished(self, lesson: Lesson) -> bool:
        return lesson.name in self.app.saves.progress.value.lessons
