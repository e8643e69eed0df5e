"""The window: its size, and fullscreen."""

import os
import warnings
from contextlib import suppress

import pygame

from game.ui.platform.quiet import muted_stderr

UNSEEN_DRIVERS = ("dummy", "offscreen", "evdev")
SIZE = (1280, 720)
SMALLEST = (640, 360)  # any less, and the small print cannot be read
DESKTOP_SHARE = 0.86  # of its height: the window opens in the middle, and must clear a task bar


class NoDisplay(Exception):
    pass


def start_video(unattended: bool) -> None:
    """SDL falls back on a window that nobody can see, which would then run for ever."""
    asked_for = os.environ.get("SDL_VIDEODRIVER")
    try:
        with muted_stderr():
            pygame.display.init()
        if unattended or asked_for or not is_unseen():
            return
    except pygame.error:
        if unattended:
            os.environ["SDL_VIDEODRIVER"] = "dummy"
            pygame.display.init()
            return
    raise NoDisplay("there is no display to open a window on; use a desktop, or --screenshot FILE")


def has_display() -> bool:
    try:
        start_video(unattended=False)
    except NoDisplay:
        return False
    return not is_unseen()


def is_unseen() -> bool:
    return pygame.display.get_driver() in UNSEEN_DRIVERS


def opening_size(desktop: tuple[int, int]) -> tuple[int, int]:
    """Whole or half multiples of SIZE where they fit, and less on a small screen."""
    room = min(desktop[0] / SIZE[0], desktop[1] * DESKTOP_SHARE / SIZE[1])
    scale = room if room < 1 else int(room) if room >= 2 else 1.5 if room >= 1.5 else 1
    return round(SIZE[0] * scale), round(SIZE[1] * scale)


def _open_window() -> pygame.Window:
    """The window that `set_mode` made. To go fullscreen, `set_mode` would make another."""
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        return pygame.Window.from_display_module()


class Window:
    def __init__(self, fullscreen: bool = False) -> None:
        pygame.display.set_caption("Linecast Tanks")
        size = SIZE if is_unseen() else opening_size(pygame.display.get_desktop_sizes()[0])
        pygame.display.set_mode(size, pygame.RESIZABLE)
        self._frame = None if is_unseen() else _open_window()
        if self._frame:
            self._frame.minimum_size = SMALLEST
        if fullscreen:
            self.set_fullscreen(True)

    def set_fullscreen(self, on: bool) -> None:
        """At the size of the monitor that the window is on. Held keys and typing carry on."""
        if self._frame and on:
            self._frame.set_fullscreen(desktop=True)
        elif self._frame:
            self._frame.set_windowed()

    def end_typing(self) -> None:
        """Undo what a text field set up: an input method would swallow keys."""
        pygame.key.stop_text_input()
        with suppress(pygame.error):  # an unseen window has no cursor
            pygame.mouse.set_cursor(pygame.SYSTEM_CURSOR_ARROW)

    @property
    def surface(self) -> pygame.Surface:
        surface = pygame.display.get_surface()
        assert surface is not None
        return surface
