"""Small pieces of interface: cards, tags, key caps and notices."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache

import pygame

from game.ui.kit import theme
from game.ui.kit.text import line_height, rendered, width_of, wrapped, write
from game.ui.kit.theme import Colour


@contextmanager
def clipped(surface: pygame.Surface, rect: pygame.Rect) -> Iterator[None]:
    before = surface.get_clip()
    surface.set_clip(rect.clip(before))
    try:
        yield
    finally:
        surface.set_clip(before)


def card(
    surface: pygame.Surface,
    rect: pygame.Rect,
    fill: Colour = theme.PANEL,
    edge: Colour | None = None,
) -> None:
    pygame.draw.rect(surface, fill, rect, border_radius=6)
    if edge:
        pygame.draw.rect(surface, edge, rect, 2, border_radius=6)


def heading(surface: pygame.Surface, words: str, at: tuple[int, int]) -> pygame.Rect:
    return write(surface, words.upper(), at, 14, theme.DIM, bold=True)


@lru_cache(maxsize=200)
def tag(words: str, colour: Colour, size: int = 14, fill: Colour = theme.INK) -> pygame.Surface:
    """Text on a plate, to be read over any terrain."""
    lettering = rendered(words, size, colour, True)
    plate = pygame.Surface((lettering.get_width() + 10, size + 5))
    plate.fill(fill)
    plate.blit(lettering, lettering.get_rect(center=plate.get_rect().center))
    return plate


def place_tag(
    surface: pygame.Surface,
    words: str,
    colour: Colour,
    at: tuple[float, float],
    anchor: str = "center",
    size: int = 14,
) -> pygame.Rect:
    """A tag, nudged if need be so that none of it is cut off."""
    plate = tag(words, colour, size)
    rect = plate.get_rect(**{anchor: (round(at[0]), round(at[1]))}).clamp(surface.get_clip())
    surface.blit(plate, rect)
    return rect


def hints(
    surface: pygame.Surface, pairs: Iterable[tuple[str, str]], y: int, centre: int = 640
) -> None:
    """A centred row of key caps, each with what it does."""
    sized = [
        (keys, does, width_of(keys, 14, True) + 12, width_of(does, 14)) for keys, does in pairs
    ]
    total = sum(cap + 6 + words for _, _, cap, words in sized)
    gap = max(min(20, (theme.SIZE[0] - 16 - total) // max(len(sized) - 1, 1)), 4)
    x = centre - (total + gap * (len(sized) - 1)) // 2
    for keys, does, cap, words in sized:
        pygame.draw.rect(surface, theme.RAISED, (x, y - 10, cap, 20), border_radius=4)
        write(surface, keys, (x + cap / 2, y), 14, theme.TEXT, True, "center")
        write(surface, does, (x + cap + 6, y), 14, theme.DIM, anchor="midleft")
        x += cap + 6 + words + gap


def notice(
    surface: pygame.Surface, words: str, colour: Colour, size: int = 17, **place: tuple[int, int]
) -> pygame.Rect:
    """A message in a box no wider than the field. `place` is a Rect attribute."""
    lines = wrapped(words, size, theme.FIELD.width - 60)[:12]
    width = max(width_of(line, size) for line in lines)
    box = pygame.Rect(0, 0, width + 32, len(lines) * line_height(size) + 18)
    for anchor, at in place.items():
        setattr(box, anchor, at)
    box.clamp_ip(surface.get_rect())
    card(surface, box, theme.INK, colour)
    for index, line in enumerate(lines):
        write(surface, line, (box.x + 16, box.y + 9 + index * line_height(size)), size)
    return box
