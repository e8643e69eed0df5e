"""What is held down now. It hears every event, whichever screen is on top."""

from collections.abc import Iterator

import pygame

from game.ui.platform.keys import latin_key, scancode_of
from game.ui.platform.pads import PAD, Pads

KEY_REPEAT = (350, 45)  # milliseconds before the first repeat, and between the rest
POINTER_REST = 15  # ticks

# A key's scancode, or a pad's seat and one of its controls.
Source = int | tuple[int, str]


def source_of(event: pygame.event.Event) -> Source | None:
    if event.type == PAD:
        return event.pad, event.control
    return event.scancode if event.type in (pygame.KEYDOWN, pygame.KEYUP) else None


def is_press(event: pygame.event.Event) -> bool:
    """A key or a pad's control has gone down, and is not just repeating."""
    if event.type == PAD:
        return bool(event.down)
    return event.type == pygame.KEYDOWN and not event.repeat


class Input:
    def __init__(self) -> None:
        self.pads = Pads()
        self.mouse = (0, 0)  # in canvas units
        self._down: dict[Source, bool] = {}  # oldest first; False for a press that a menu took
        self._pointer_rest = 0
        pygame.key.set_repeat(*KEY_REPEAT)

    @property
    def held(self) -> list[Source]:
        """Oldest first."""
        return [source for source, counts in self._down.items() if counts]

    def spend(self, event: pygame.event.Event) -> None:
        """That press has done its work: the Space that chose Resume must not also fire."""
        if (source := source_of(event)) is not None and source in self._down:
            self._down[source] = False

    def window_moved(self) -> None:
        """The pointer is now elsewhere in the window, though nobody has moved it."""
        self._pointer_rest = POINTER_REST

    def tick(self) -> None:
        self._pointer_rest = max(self._pointer_rest - 1, 0)

    def events(self) -> Iterator[pygame.event.Event]:
        for raw in pygame.event.get():
            if not (raw.type == pygame.MOUSEMOTION and self._pointer_rest):
                yield from self.pads.translate(raw)

    def note(self, event: pygame.event.Event) -> None:
        if event.type == pygame.WINDOWFOCUSLOST:  # a key's release would go to another window
            self._down = {s: counts for s, counts in self._down.items() if isinstance(s, tuple)}
        elif event.type in (pygame.KEYDOWN, pygame.KEYUP):
            event.scancode = getattr(event, "scancode", 0) or scancode_of(event.key)
            event.key = latin_key(event.key, event.scancode)
            event.mod = getattr(event, "mod", 0)
            event.repeat = event.type == pygame.KEYDOWN and event.scancode in self._down
        if (source := source_of(event)) is None:
            return
        if event.down if event.type == PAD else event.type == pygame.KEYDOWN:
            self._down.setdefault(source, True)
        else:
            self._down.pop(source, None)
