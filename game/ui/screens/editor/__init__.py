"""The map editor's screen."""

from game.ui.screens.editor.screen import open_screen

__all__ = ["open_screen"]
