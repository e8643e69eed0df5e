"""A few lines of the game's own source, read when they are shown, so that they cannot drift."""

import inspect
from collections.abc import Callable
from functools import cache
from textwrap import dedent
from typing import Any, NamedTuple


class Excerpt(NamedTuple):
    of: Callable[..., Any] | type
    picks: tuple[str, ...]  # each picks the first line of the source that has it
    note: str  # how to read them

    @property
    def file(self) -> str:
        return self.of.__module__.replace(".", "/") + ".py"


@cache
def lines_of(excerpt: Excerpt) -> list[str]:
    source = inspect.getsource(excerpt.of).splitlines()
    picked = (next(line for line in source if pick in line) for pick in excerpt.picks)
    return dedent("\n".join(line.partition("  # ")[0] for line in picked)).splitlines()
