"""How to play, and how to read the field, over several pages."""

from game.ui.screens.help.screen import open_screen

__all__ = ["open_screen"]
