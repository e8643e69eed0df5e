"""What every screen is to the App."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game.ui.kit import theme

if TYPE_CHECKING:
    from game.ui.app import App


class Scene:
    shows_tuning_problem = False  # if not, the App tells of one as a passing message
    message_at = (theme.FIELD.centerx, theme.FIELD.bottom - 10)  # the middle of its bottom edge

    def __init__(self, app: App) -> None:
        self.app = app
        self.dirty = True  # a still screen is not drawn again, so it costs nothing

    def shown(self) -> None:
        """It has come to the top, or the canvas was lost: all of it must be drawn."""

    def handle(self, event: pygame.event.Event) -> None:
        """Mouse positions are on the canvas. A KEYDOWN has `repeat`."""

    def tick(self) -> None:
        """Called 60 times a second, whatever the display does."""

    def poll(self) -> None:
        """Called a few times a second, to look for saved files."""

    def draw(self, canvas: pygame.Surface) -> None:
        raise NotImplementedError

    def dropped(self, path: Path) -> None:
        """A file was dropped on the window."""
        self.app.play_file(path)

    def may_quit(self) -> bool:
        """False if there is work to ask about first."""
        return True
