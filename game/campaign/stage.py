"""One stage, wherever it comes from: a file, a pack, the map generator or the editor."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, Self

from game.files.disk import Watch
from game.files.level.document import Document
from game.files.levels import load_document
from game.files.stages import title_of
from game.sim import Level

ERRORS_SHOWN = 4


class Loaded(NamedTuple):
    level: Level | None  # None if it cannot be played
    title: str
    problem: str = ""  # why not, in a line for each mistake
    note: str = ""  # what the reader had to guess, or to leave out


@dataclass(frozen=True)
class Stage:
    name: str  # of its file, if it has one
    read: Callable[[], Document | Level]
    path: Path | None = None  # the file to watch for saves

    @classmethod
    def from_file(cls, path: Path) -> Self:
        return cls(path.name, lambda: load_document(path), path)

    def load(self) -> Loaded:
        """Never raises."""
        read, untitled = self.read(), title_of(Path(self.name))
        if isinstance(read, Level):
            return Loaded(read, read.name or untitled)
        title = (read.draft and read.draft.name) or untitled
        if read.errors:
            lines = [error.describe(self.name) for error in read.errors[:ERRORS_SHOWN]]
            more = len(read.errors) - len(lines)
            return Loaded(None, title, "\n".join(lines + [f"…and {more} more."] * (more > 0)))
        note = read.as_read[0].describe(self.name) if read.as_read else ""
        return Loaded(read.level(), title, note=note)

    def watch(self) -> Watch | None:
        return Watch(self.path) if self.path else None
