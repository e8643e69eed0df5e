"""What interrupts a stage: the pause menu, and defeat."""

from collections.abc import Callable

import pygame

from game.sim import World
from game.ui.kit.app import App
from game.ui.kit.dialog import Confirm, Dialog
from game.ui.kit.menu import SETTLE_TICKS, Item
from game.ui.kit.scene import Scene
from game.ui.platform.keys import action_of
from game.ui.screens.play import study_keys


class PauseMenu(Dialog):
    settle_ticks = SETTLE_TICKS

    def __init__(self, app: App, game: Scene, restart: Callable[[], None]) -> None:
        def ask(label: str, then: Callable[[], None]) -> None:
            loss = "What you have done in this stage will be lost."
            app.nav.push(Confirm(app, game, f"{label}?", loss, label, then))

        restarts, leaves = "Restart the stage", "Leave the game"
        super().__init__(app, game, "Paused", "", [
            Item("Resume", app.nav.pop),
            Item(restarts, lambda: ask(restarts, restart), key=pygame.K_r),
            Item("Options", lambda: app.nav.open("options")),
            Item("Help", lambda: app.nav.open("help")),
            Item(leaves, lambda: ask(leaves, lambda: app.nav.close(game))),
        ])  # fmt: skip

    def handle(self, event: pygame.event.Event) -> None:
        super().handle(event)
        if event.type == pygame.KEYDOWN and self.app.nav.stack and self.app.nav.top is self:
            study_keys.press(self.app, action_of(self.app.settings, event.scancode), event.repeat)

    def poll(self) -> None:
        self.under.dirty = False
        self.under.poll()
        self.dirty |= self.under.dirty


class DefeatMenu(Dialog):
    settle_ticks = SETTLE_TICKS

    def __init__(
        self, app: App, game: Scene, world: World, ranking: str, restart: Callable[[], None]
    ) -> None:
        why = "Your last tank is gone." if world.base_standing else "The base has fallen."
        super().__init__(app, game, "Game over", f"{why} You scored {world.score:,}. {ranking}", [
            Item("Try this stage again", restart, key=pygame.K_r),
            Item("Leave the game", self.back),
        ])  # fmt: skip

    def back(self) -> None:
        self.app.nav.close(self.under)
