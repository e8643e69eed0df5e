"""Stage select, for the campaign, a pack or the challenges."""

from game.ui.screens.stages.screen import open_screen

__all__ = ["open_screen"]
