"""Opening, saving and leaving: each asks first wherever work could be lost."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

import pygame

from game.editor import recovery
from game.editor.desk import Desk
from game.files import LevelError, stages
from game.files.disk import reason
from game.ui.draw.text import fitted
from game.ui.menus.menu import Dialog, Item, MenuScreen
from game.ui.scene import Scene

Act = Callable[[], object]


class Filing:
    def __init__(self, screen: Scene, desk: Desk, opened: Act) -> None:
        self.desk = desk
        self._screen, self._app, self._opened = screen, screen.app, opened
        self._warned = False

    def greet(self, any_file: bool) -> None:
        """Offer back work that was never saved, and tell of mistakes in the file."""
        work = recovery.find(None if any_file else self.desk.path)
        if work and (work.draft != self.desk.draft or work.path != self.desk.path.absolute()):
            words = f"The editor stopped before your changes to {_name(work.path)} were saved."
            choices = {
                "Bring them back": partial(self._recover, work),
                "Discard them": partial(recovery.forget, work.path),
            }
            self._ask("Unsaved work", words, choices, escapes=False)
        elif mistakes := self.desk.misread:
            more = f" (and {len(mistakes) - 1} more)" * (len(mistakes) > 1)
            first = mistakes[0].describe(self.desk.path.name)
            self._app.say(
                f"{first}{more}\nThe rest is shown. Saving will not lose the original.", bad=True
            )

    def new(self) -> None:
        self.settle(lambda: self._take(Desk.new()))

    def browse(self) -> None:
        def pick(path: Path) -> None:
            self._app.pop()
            self.open(path)

        found = stages.own_stages() + stages.campaign()
        items = [Item(path.name, partial(pick, path)) for path in found]
        area = pygame.Rect(390, 108, 500, 560)
        self._app.push(
            MenuScreen(self._app, "Open a map", [*items, Item("Back", self._app.pop)], area)
        )

    def open(self, path: Path) -> None:
        self.settle(partial(self._load, path))

    def save(self, then: Act = bool) -> None:
        if not self.desk.would_overwrite:
            self._write(then)
            return
        words = f"{_name(self.desk.path)} has changed outside the editor, or is another map."
        choices: Mapping[str, Act] = {
            "Keep editing": bool,
            "Overwrite it": partial(self._write, then),
            "Load it, and discard mine": partial(
                self._discard, partial(self._load, self.desk.path)
            ),
        }
        self._ask("Overwrite?", f"{words} To keep both, type another file name.", choices)

    def settle(self, then: Act) -> None:
        """Do `then`, once any unsaved work has been saved or given up."""
        if not self.desk.unsaved:
            then()
            return
        choices: Mapping[str, Act] = {
            "Save": partial(self.save, then),
            "Discard the changes": partial(self._discard, then),
            "Keep editing": bool,
        }
        self._ask("Save first?", f"{_name(self.desk.path)} has unsaved changes.", choices)

    def keep_safe(self) -> None:
        try:
            self.desk.keep_safe()
        except OSError as error:
            if not self._warned:
                self._app.say(f"No copy can be kept in case of a crash: {reason(error)}.", bad=True)
            self._warned = True

    def _write(self, then: Act) -> None:
        try:
            copy = self.desk.save()
        except OSError as error:
            why = f"Could not save {self.desk.path}: {reason(error)}."
            self._app.say(f"{why} Your work is still here.", bad=True)
            return
        self._app.say(
            f"Saved {self.desk.path}." + (f" The old file is {copy.name}." if copy else "")
        )
        then()

    def _discard(self, then: Act) -> None:
        self.desk.discard()
        then()

    def _load(self, path: Path) -> None:
        try:
            self._take(Desk.open(path))
        except LevelError as error:
            self._app.say(str(error), bad=True)
        else:
            self.greet(any_file=False)

    def _recover(self, work: recovery.Unsaved) -> None:
        try:
            desk = Desk.open(work.path)
        except LevelError:
            desk = Desk(work.path, self.desk.draft)
        desk.history.record(work.draft)
        self._take(desk)

    def _take(self, desk: Desk) -> None:
        self.desk = desk
        self._opened()

    def _ask(
        self, title: str, words: str, choices: Mapping[str, Act], escapes: bool = True
    ) -> None:
        def answer(act: Act) -> None:
            self._app.pop()
            act()

        items = [Item(label, partial(answer, act)) for label, act in choices.items()]
        dialog = Dialog(self._app, self._screen, title, words, items)
        if not escapes:  # backing out must not let new work overwrite the old
            dialog.back = partial(answer, next(iter(choices.values())))  # type: ignore[method-assign]
        self._app.push(dialog)


def _name(path: Path) -> str:
    return fitted(path.name, 18, False, 380)
