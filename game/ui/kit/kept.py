"""A part of the screen that seldom changes: drawn once, and then only mended where drawn over."""

from collections.abc import Callable

import pygame

from game.ui.kit import theme
from game.ui.kit.canvas import Canvas


class Kept:
    """What shows is the same as if it were drawn afresh in each frame."""

    def __init__(self) -> None:
        self._of: object = None
        self._picture = Canvas(pygame.Surface((0, 0)))
        self._pixels = pygame.Rect(0, 0, 0, 0)
        self._whole_in: int | None = None  # the frame in which it was last on the canvas

    def draw(
        self, canvas: Canvas, rect: pygame.Rect, draw: Callable[..., None], *shows: object
    ) -> None:
        """As `draw(canvas, rect, *shows)`, whose picture must depend on those alone."""
        if picture := self.outdated(canvas, rect, shows):
            picture.fill(theme.BACKGROUND)
            draw(picture, rect, *shows)
        self.put_back(canvas)

    def outdated(self, canvas: Canvas, rect: pygame.Rect, shows: object) -> Canvas | None:
        """The picture, if it has to be drawn again."""
        if self._of == (canvas, rect, shows):
            return None
        self._of, self._pixels, self._whole_in = (canvas, rect, shows), canvas.pixels(rect), None
        surface = self._picture.surface
        if surface.get_size() != self._pixels.size:
            surface = pygame.Surface(self._pixels.size)
        self._picture = canvas.inset(surface, self._pixels)
        return self._picture

    def forget(self) -> None:
        self._of = None

    @property
    def picture(self) -> Canvas:
        """To add to."""
        return self._picture

    def put_back(self, canvas: Canvas, shift: tuple[int, int] = (0, 0)) -> None:
        """`shift` is in pixels."""
        pixels, picture, before = self._pixels, self._picture, canvas.drawn_before
        shifted = shift != (0, 0)
        if shifted:
            spoilt = _uncovered(pixels, shift)
        elif self._whole_in == canvas.frame - 1:
            spoilt = list(map(pixels.clip, pixels.collideobjectsall(before)))
            for added in picture.drawn:
                spoilt.append(added.move(pixels.topleft))
        else:
            spoilt = [pixels]
        source, blit, back = picture.surface, canvas.surface.blit, (-pixels.x, -pixels.y)
        for part in spoilt:
            blit(source, part, part.move(back))
        if shifted:
            blit(source, pixels.move(shift))
        picture.drawn.clear()
        self._whole_in = None if shifted else canvas.frame


def _uncovered(pixels: pygame.Rect, shift: tuple[int, int]) -> list[pygame.Rect]:
    """The two edges that a shifted picture leaves bare."""
    across, down = shift
    side = pygame.Rect(
        pixels.left if across > 0 else pixels.right + across, pixels.y, abs(across), pixels.h
    )
    end = pygame.Rect(
        pixels.x, pixels.top if down > 0 else pixels.bottom + down, pixels.w, abs(down)
    )
    return [side, end]
