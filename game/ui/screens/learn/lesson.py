"""What a lesson is made of."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from game.ui.screens.learn.excerpt import Excerpt
from game.ui.screens.learn.figures.figure import Figure, Setting


class Choice(NamedTuple):
    words: str
    reason: str  # shown once it has been chosen
    right: bool = False


class Question(NamedTuple):
    words: str
    choices: tuple[Choice, Choice, Choice]
    shown_by: Mapping[str, Setting]  # how to arrange the figure so that it shows the answer


class Lesson(NamedTuple):
    name: str  # kept in the user's progress, so it never changes
    title: str
    idea: str
    figure: Callable[[], Figure]
    code: Excerpt
    question: Question


class Track(NamedTuple):
    title: str
    promise: str
    lessons: tuple[Lesson, ...]
    check: Callable[..., object]  # all that it teaches, as one function
    afterword: str
