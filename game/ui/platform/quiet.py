"""Keeps system libraries from writing to the terminal while SDL tries them in turn."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def muted_stderr() -> Iterator[None]:
    """ALSA and Wayland complain straight to stderr when they find no device."""
    if sys.platform != "linux" or sys.stderr is None:
        yield
        return
    saved, nowhere = os.dup(2), os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, 2)
    try:
        yield
    finally:
        os.dup2(saved, 2)
        os.close(saved)
        os.close(nowhere)
