"""How long work tells that it is getting on: on stderr, so that stdout stays clean."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

SILENT_FOR = 1.0  # seconds: quick work says nothing


@contextmanager
def progress() -> Iterator[Callable[[str], None]]:
    """A terminal gets one line that is rewritten, and a log gets a line now and then."""
    live, due, shown = sys.stderr.isatty(), time.monotonic() + SILENT_FOR, ""

    def tell(words: str) -> None:
        nonlocal due, shown
        if time.monotonic() >= due:
            due, shown = time.monotonic() + (0.2 if live else 3.0), words
            print(words, end="\r" if live else "\n", file=sys.stderr, flush=True)

    try:
        yield tell
    finally:
        if live and shown:
            print(" " * len(shown), end="\r", file=sys.stderr, flush=True)
