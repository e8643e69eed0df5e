"""The title screen."""

from game.ui.screens.title.screen import open_screen

__all__ = ["open_screen"]
