"""The screen on which a stage is played."""

from game.ui.screens.play.screen import open_screen

__all__ = ["open_screen"]
