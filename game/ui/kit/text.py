"""Text in the game's font: a line, a line cut to fit, or a wrapped paragraph."""

import re
from functools import cache, lru_cache

import pygame

from game.files.findings import printable
from game.files.paths import ASSETS
from game.geometry.vectors import Point
from game.ui.kit.canvas import Area, Canvas
from game.ui.kit.theme import TEXT, Colour

FONT, BOLD_FONT = ASSETS / "font.ttf", ASSETS / "font-bold.ttf"
_NOT_IN_FONT = re.compile("[^ -~À-ÿ°·−–—±²√θ≤≥≈≠←→↑↓…’‘“”•½✓]")


@cache
def _font(size: int, bold: bool, foreign: bool) -> pygame.font.Font:
    if foreign:  # pygame's own font has Greek, Cyrillic and more accents
        return pygame.font.Font(None, round(size * 1.4))
    return pygame.font.Font(str(BOLD_FONT if bold else FONT), size)


def is_foreign(words: str) -> bool:
    return bool(_NOT_IN_FONT.search(words))


@lru_cache(maxsize=700)
def rendered(words: str, size: int, colour: Colour, bold: bool = False) -> pygame.Surface:
    # pygame raises on text of no width, which need not be empty.
    words = printable(words) if width_of(words, size, bold) else " "
    return _font(size, bold, is_foreign(words)).render(words, True, colour)


def width_of(words: str, size: int, bold: bool = False) -> int:
    words = printable(words)
    return _font(size, bold, is_foreign(words)).size(words)[0]


def write(
    canvas: Canvas,
    words: str,
    at: Point,
    size: int = 16,
    colour: Colour = TEXT,
    bold: bool = False,
    anchor: str = "topleft",
    room: float | None = None,
) -> Area:
    """One line, with its `anchor` point at `at`, cut short if it is wider than `room`."""
    if room is not None:
        words = fitted(words, size, bold, int(room))
    return canvas.blit(_lettering(words, size, colour, bold, canvas.scale), at, anchor)


@lru_cache(maxsize=700)
def _lettering(words: str, size: int, colour: Colour, bold: bool, scale: float) -> pygame.Surface:
    """Letters are whole pixels wide, so at some scales a line would outgrow its place."""
    picture = rendered(words, max(int(size * scale), 1), colour, bold)
    room = round(width_of(words, size, bold) * scale * 1.01) + 2
    if picture.get_width() <= room:
        return picture
    return pygame.transform.smoothscale(picture, (room, picture.get_height()))


@lru_cache(maxsize=200)
def fitted(words: str, size: int, bold: bool, room: int) -> str:
    if len(words) < room and width_of(words, size, bold) <= room:
        return words
    return words[: _longest_start(words, size, bold, room - size)].rstrip() + "…"


@lru_cache(maxsize=200)
def wrapped(words: str, size: int, room: int, bold: bool = False) -> tuple[str, ...]:
    lines = []
    for rest in words.split("\n"):
        while (fits := _longest_start(rest, size, bold, room)) < len(rest):
            cut = rest.rfind(" ", 0, fits + 1)
            cut = cut if cut > 0 else max(fits, 1)
            lines.append(rest[:cut])
            rest = rest[cut:].lstrip()
        lines.append(rest)
    return tuple(lines)


def line_height(size: int) -> int:
    return round(size * 1.32)


def paragraph(
    canvas: Canvas,
    words: str,
    at: Point,
    room: int,
    size: int = 16,
    colour: Colour = TEXT,
    anchor: str = "topleft",
) -> float:
    """Returns the y below its last line."""
    x, y = at
    for line in wrapped(words, size, room):
        write(canvas, line, (x, y), size, colour, anchor=anchor)
        y += line_height(size)
    return y


def _longest_start(words: str, size: int, bold: bool, room: int) -> int:
    low, high = 0, min(len(words), max(room, 0))
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (
            (middle, high) if width_of(words[:middle], size, bold) <= room else (low, middle - 1)
        )
    return low
