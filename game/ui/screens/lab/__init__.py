"""The clipping lab and the geometry sandbox."""

from game.ui.screens.lab.screen import open_screen

__all__ = ["open_screen"]
