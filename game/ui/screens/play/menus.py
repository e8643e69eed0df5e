"""What interrupts a stage: the pause menu, and defeat."""

from collections.abc import Callable

import pygame

from game.ui.kit.app import App
from game.ui.kit.dialog import Confirm, Dialog
from game.ui.kit.menu import SETTLE_TICKS, Item
from game.ui.kit.scene import Scene
from game.ui.platform.keys import action_of
from game.ui.screens.play import study_keys


class GameMenu(Dialog):
    """The study keys work through it, and a saved file shows under it."""

    settle_ticks = SETTLE_TICKS

    def handle(self, event: pygame.event.Event) -> None:
        super().handle(event)
        if event.type == pygame.KEYDOWN and self.app.nav.stack and self.app.nav.top is self:
            study_keys.press(self.app, action_of(self.app.settings, event.scancode), event.repeat)

    def poll(self) -> None:
        self.under.dirty = False
        self.under.poll()
        self.dirty |= self.under.dirty


class PauseMenu(GameMenu):
    def __init__(
        self, app: App, game: Scene, restart: Callable[[], None], study: list[Item]
    ) -> None:
        def ask(label: str, then: Callable[[], None]) -> None:
            loss = "What you have done in this stage will be lost."
            app.nav.push(Confirm(app, game, f"{label}?", loss, label, then))

        restarts, leaves = "Restart the stage", "Leave the game"
        super().__init__(app, game, "Paused", "", [
            Item("Resume", app.nav.pop),
            Item(restarts, lambda: ask(restarts, restart), key=pygame.K_r),
            *study,
            Item("Options", lambda: app.nav.open("options")),
            Item("Help", lambda: app.nav.open("help")),
            Item(leaves, lambda: ask(leaves, lambda: app.nav.close(game))),
        ])  # fmt: skip


class DefeatMenu(GameMenu):
    def __init__(
        self, app: App, game: Scene, words: str, choices: list[Item], centre: tuple[int, int]
    ) -> None:
        items = [*choices, Item("Leave the game", self.back)]
        super().__init__(app, game, "Game over", words, items, centre, dimmed=False)

    def back(self) -> None:
        self.app.nav.close(self.under)
