"""Learn: two tracks of short lessons, each with a figure, a formula, our code and a question."""

from game.ui.kit.app import App
from game.ui.screens.learn.contents import ContentsScreen
from game.ui.screens.learn.screen import LessonScreen
from game.ui.screens.learn.tracks import lesson_named


def open_screen(app: App, lesson: str = "") -> None:
    app.nav.push(LessonScreen(app, lesson_named(lesson)) if lesson else ContentsScreen(app))
