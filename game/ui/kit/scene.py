"""What every screen is to the main loop."""

from pathlib import Path

import pygame

from game.ui.kit.canvas import Canvas


class Scene:
    dirty = True  # a still screen is not drawn again, so it costs nothing
    is_game = False  # a game that starts takes the place of one that is under way
    shows_tuning_problem = False  # if not, the loop tells of one in a toast
    toast_at = (640, 676)  # the middle of a toast's bottom edge

    def shown(self) -> None:
        """It has come to the top."""

    def closed(self) -> None:
        """It has left the stack."""

    def music(self) -> str | None:
        """The piece to play, "" for silence, or None to carry on with that of the screen below."""
        return None

    def handle(self, event: pygame.event.Event) -> None:
        """Mouse positions are in canvas units. A KEYDOWN has `repeat`."""

    def tick(self) -> None:
        """Called 60 times a second, whatever the display does."""

    def poll(self) -> None:
        """Called a few times a second, to look for saved files."""

    def draw(self, canvas: Canvas) -> None:
        """Draw all of it, and change nothing."""
        raise NotImplementedError

    def takes_drop(self, path: Path) -> bool:
        """A file was dropped on the window. False leaves it to be opened in the usual way."""
        return False

    def has_play_to_lose(self) -> bool:
        """True if closing it would throw away a stage in play."""
        return False

    def may_quit(self) -> bool:
        """False if there is work to ask about first."""
        return True
