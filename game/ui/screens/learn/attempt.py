"""One visit to a lesson: its figure as it now stands, and the answers tried."""

from game.ui.screens.learn.lesson import Choice, Lesson


class Attempt:
    def __init__(self, lesson: Lesson) -> None:
        self.lesson, self.figure = lesson, lesson.figure()
        self.tried: list[Choice] = []  # the latest is last

    @property
    def solved(self) -> bool:
        return any(choice.right for choice in self.tried)

    def choose(self, index: int) -> bool:
        """Only the right answer makes the figure show it, so a second guess is still a guess."""
        choice = self.lesson.question.choices[index]
        self.tried.append(choice)
        if choice.right:
            self.figure = self.lesson.figure()
            self.figure.arrange(self.lesson.question.shown_by)
        return choice.right
