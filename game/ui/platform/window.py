"""The window. Screens draw on a 1280×720 canvas, which is scaled to fit and keeps its shape."""

import os
from contextlib import suppress

import pygame

from game.ui.kit.theme import BACKGROUND, SIZE
from game.ui.platform.quiet import muted_stderr
from game.ui.render.sprites import sheet_picture

UNSEEN_DRIVERS = ("dummy", "offscreen", "evdev")
SMOOTH_BELOW = 2.0  # from here up, plain scaling looks as good and is several times as fast
DESKTOP_SHARE = 0.88  # leaves room for a title bar and a task bar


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
    """Whole or half multiples of the canvas where they fit, and less on a small screen."""
    room = min(desktop[0] / SIZE[0], desktop[1] * DESKTOP_SHARE / SIZE[1])
    scale = room if room < 1 else int(room) if room >= 2 else 1.5 if room >= 1.5 else 1
    return round(SIZE[0] * scale), round(SIZE[1] * scale)


class Window:
    def __init__(self, fullscreen: bool = False) -> None:
        pygame.display.set_caption("Linecast Tanks")
        pygame.display.set_icon(sheet_picture("tank_player1_0"))
        desktop = pygame.display.get_desktop_sizes()[0]
        self._windowed = SIZE if is_unseen() or desktop == SIZE else opening_size(desktop)
        self._full = False
        self.set_fullscreen(fullscreen)
        self._spare = pygame.Surface(SIZE).convert()

    def set_fullscreen(self, on: bool) -> None:
        if not self._full and (open_one := pygame.display.get_surface()) and not is_unseen():
            self._windowed = open_one.get_size()  # to come back to
        self._full = on and not is_unseen()
        if self._full:
            # With no size given, SDL takes that of the monitor that the window is on.
            pygame.display.set_mode((0, 0), pygame.FULLSCREEN)
        else:
            pygame.display.set_mode(self._windowed, pygame.RESIZABLE)

    def reset_cursor(self) -> None:
        """A text field leaves its own behind."""
        with suppress(pygame.error):  # an unseen window has none
            pygame.mouse.set_cursor(pygame.SYSTEM_CURSOR_ARROW)

    @property
    def _screen(self) -> pygame.Surface:
        screen = pygame.display.get_surface()
        assert screen is not None
        return screen

    @property
    def size(self) -> tuple[int, int]:
        return self._screen.get_size()

    @property
    def canvas(self) -> pygame.Surface:
        """The window itself when that is the right size, which saves a copy each frame."""
        return self._screen if self.size == SIZE else self._spare

    def present(self) -> None:
        screen = self._screen
        if self.size != SIZE:
            area = self._area()
            for bar in ((0, 0, area.left, self.size[1]), (0, 0, self.size[0], area.top)):
                screen.fill(BACKGROUND, bar)
            screen.fill(BACKGROUND, (area.right, 0, *self.size))
            screen.fill(BACKGROUND, (0, area.bottom, *self.size))
            smooth = area.width < SIZE[0] * SMOOTH_BELOW and screen.get_bitsize() >= 24
            scale = pygame.transform.smoothscale if smooth else pygame.transform.scale
            scale(self._spare, area.size, screen.subsurface(area))
        pygame.display.flip()

    def to_canvas(self, pixel: tuple[int, int]) -> tuple[int, int]:
        area = self._area()
        x, y = pixel[0] - area.left, pixel[1] - area.top
        return x * SIZE[0] // area.width, y * SIZE[1] // area.height

    def _area(self) -> pygame.Rect:
        width, height = self.size
        scale = min(width / SIZE[0], height / SIZE[1])
        area = pygame.Rect(0, 0, max(round(SIZE[0] * scale), 1), max(round(SIZE[1] * scale), 1))
        area.topleft = (width - area.width) // 2, (height - area.height) // 2
        return area
