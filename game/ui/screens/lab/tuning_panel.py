"""Where the sliders are, for the frame benchmark."""

from game.ui.screens.lab.panel import LEFT, WIDTH
from game.ui.screens.lab.rule_page import SLIDER_HEIGHT

SLIDERS_TOP = 213

__all__ = ["LEFT", "SLIDERS_TOP", "SLIDER_HEIGHT", "WIDTH"]
