"""Colours, and the size of the page that screens are laid out on."""

from typing import TypeAlias

Colour: TypeAlias = tuple[int, int, int]

SIZE = (1280, 720)

BACKGROUND: Colour = (16, 20, 28)
PANEL: Colour = (26, 33, 45)
RAISED: Colour = (40, 50, 67)
EDGE: Colour = (62, 76, 100)
TEXT: Colour = (230, 235, 242)
DIM: Colour = (150, 163, 184)
INK: Colour = (8, 10, 14)
AMBER: Colour = (255, 193, 69)
TEAL: Colour = (72, 219, 205)
GREEN: Colour = (94, 224, 138)
RED: Colour = (255, 93, 93)
BLUE: Colour = (110, 178, 255)
VIOLET: Colour = (199, 150, 255)

PLAYER_COLOURS = (AMBER, TEAL)
