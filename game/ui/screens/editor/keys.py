"""The editor's keys for moving about, and the hints that show every key."""

import pygame

PANS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}
ZOOMS = {
    pygame.K_PLUS: 1,
    pygame.K_EQUALS: 1,
    pygame.K_KP_PLUS: 1,
    pygame.K_MINUS: -1,
    pygame.K_KP_MINUS: -1,
}
HINTS = (
    (
        ("drag", "paint"),
        ("right drag", "erase"),
        ("Shift", "hollow rectangle"),
        ("wheel  + −", "zoom"),
        ("middle drag  ↑ ← ↓ →", "pan"),
        ("Home", "whole map"),
    ),
    (
        ("Ctrl Z", "undo"),
        ("Ctrl Y", "redo"),
        ("Ctrl S", "save"),
        ("Ctrl O", "open"),
        ("Ctrl N", "new"),
        ("Ctrl ↑ ← ↓ →", "shift"),
        ("T", "test the map"),
        ("A", "clipping audit"),
        ("Esc", "leave"),
    ),
)
