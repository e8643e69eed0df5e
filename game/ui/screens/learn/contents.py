"""The list of lessons, with a tick for each that is finished."""

from functools import partial

import pygame

from game.ui.kit.app import App
from game.ui.kit.menu import Item, MenuScreen
from game.ui.screens.learn.lesson import Lesson
from game.ui.screens.learn.screen import LessonScreen
from game.ui.screens.learn.tracks import LESSONS


class ContentsScreen(MenuScreen):
    def __init__(self, app: App) -> None:
        items = [
            Item(lesson.title, partial(self._open, lesson), partial(self._mark, lesson))
            for lesson in LESSONS
        ]
        super().__init__(app, "Learn", items, pygame.Rect(340, 100, 600, 580))

    def shown(self) -> None:
        super().shown()
        self.select(next((n for n, lesson in enumerate(LESSONS) if not self._mark(lesson)), 0))

    def _open(self, lesson: Lesson) -> None:
        self.app.nav.push(LessonScreen(self.app, lesson))

    def _mark(self, lesson: Lesson) -> str:
        return "✓ done" if lesson.name in self.app.saves.progress.value.lessons else ""
