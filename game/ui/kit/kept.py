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
        pixels, picture = self._pixels, self._picture
        if self._whole_in == canvas.frame - 1 and not any(shift):
            before = canvas.drawn_before
            spoilt = [pixels.clip(before[index]) for index in pixels.collidelistall(before)]
            spoilt += [added.move(pixels.topleft) for added in picture.drawn]
            left, top = pixels.topleft
            canvas.surface.blits(
                [(picture.surface, part, part.move(-left, -top)) for part in spoilt], False
            )
        else:
            for at in dict.fromkeys(((0, 0), shift)):  # so that a shift leaves no bare edge
                canvas.surface.blit(picture.surface, pixels.move(at))
        picture.drawn.clear()
        self._whole_in = None if any(shift) else canvas.frame
