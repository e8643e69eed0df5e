"""The map being edited: where it came from, where it will be saved, and whether it has been."""

from __future__ import annotations

import re
from itertools import count
from pathlib import Path

from game.editor import changes, recovery
from game.editor.history import History
from game.files import paths, stages
from game.files.disk import is_legacy, read_bytes, stamp, write_atomically
from game.files.findings import Finding, LevelError, Unreadable
from game.files.level.draft import Draft
from game.files.level.writer import write_text
from game.files.levels import TILED_SUFFIXES, load_document

_NOT_IN_A_NAME = re.compile(
    r'[<>:"/\\|?*\x00-\x1f]|^[.~#]|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)', re.I
)

_NOT_WRITTEN = (*TILED_SUFFIXES, ".csv", ".tsv")


class EditorDocument:
    def __init__(self, path: Path, draft: Draft) -> None:
        self.path, self.history = path, History(draft)
        self.misread: list[Finding] = []  # what was met in the file, which the drawing cannot show
        self._lossy = False  # would a save lose something that is in the file?
        self._saved = self._kept = draft
        self._stamp: tuple[int, ...] | None = None  # of the file as it was opened or last saved

    @classmethod
    def new(cls) -> EditorDocument:
        names = (paths.own_levels() / f"my-map-{number}.txt" for number in count(1))
        free = next(name for name in names if not name.exists() and not recovery.exists(name))
        return cls(free, changes.blank())

    @classmethod
    def open(cls, path: Path) -> EditorDocument:
        """A missing or empty file starts blank. Raises LevelError if there is no map to show."""
        before = stamp(path)
        if before is None or _is_empty(path):
            document = cls(_place_to_save(path), changes.blank())
        else:
            read = load_document(path)
            if read.draft is None:
                raise LevelError(str(path), read.errors)
            document = cls(_place_to_save(path), read.draft)
            document.misread = list(read.as_read)
            legacy = is_legacy(read_bytes(path))
            if legacy:
                message, fix = (
                    "it is not UTF-8, so its accents are guessed",
                    "save it as UTF-8 if they are wrong",
                )
                document.misread.append(Finding(message, fix, warning=True))
            document._lossy = (
                legacy or read.translated or not all(finding.warning for finding in read.as_read)
            )
        document._stamp = before if document.path == path else None
        return document

    @property
    def draft(self) -> Draft:
        return self.history.draft

    @property
    def unsaved(self) -> bool:
        return self.draft != self._saved

    @property
    def would_overwrite(self) -> bool:
        """Is there something in the file that this document did not read from it or write to it?"""
        return stamp(self.path) not in (None, self._stamp)

    @property
    def owns_file(self) -> bool:
        return self._stamp is not None

    def take_back(self, work: recovery.Unsaved) -> None:
        """The file may have changed since that work began, and then a save must ask."""
        self.history.record(work.draft)
        self._stamp = work.stamp

    def rename(self, name: str) -> None:
        """Save under that name from now on, beside the old file. Raises ValueError."""
        name = name.strip()
        if not name or len(name) > 100 or _NOT_IN_A_NAME.search(name):
            raise ValueError("that cannot be a file's name; use letters, digits and dashes")
        path = self.path.with_name(name)
        if path.suffix.lower() in _NOT_WRITTEN:
            raise ValueError("the editor writes plain text; `convert` makes a Tiled map of it")
        if path.suffix.lower() not in stages.TEXT_SUFFIXES[1:]:
            path = path.with_name(f"{name}.txt")
        if path != self.path:
            recovery.forget(self.path)
            self.path, self.misread, self._stamp, self._kept = path, [], None, self._saved

    def save(self) -> Path | None:
        """Returns where the old file was copied, if it was not read whole. Raises OSError."""
        copy = None
        if self._lossy and self.path.is_file() and self._stamp:
            names = (self.path.with_name(f"{self.path.name}.{n}.bak") for n in count(1))
            copy = next(name for name in names if not name.exists())
            write_atomically(copy, self.path.read_bytes())
        write_atomically(self.path, write_text(self.draft).encode("utf-8", "replace"))
        self._saved, self._stamp, self.misread = self.draft, stamp(self.path), []
        self._lossy = False
        self.discard()
        return copy

    def keep_safe(self) -> None:
        """Call often: it writes only after a change. Raises OSError."""
        if self.draft is not self._kept:
            self._kept = self.draft
            if self.unsaved:
                recovery.keep(recovery.Unsaved(self.path, self.draft, self._stamp))
            else:
                recovery.forget(self.path)

    def discard(self) -> None:
        self._kept = self.draft
        recovery.forget(self.path)


def _is_empty(path: Path) -> bool:
    try:
        return not read_bytes(path).strip(b" \t\r\n\0\xef\xbb\xbf\xff\xfe")
    except Unreadable:
        return False


def _place_to_save(path: Path) -> Path:
    """Never into an installation, and never plain text over a Tiled map or a spreadsheet."""
    if path.resolve().parent == paths.SHIPPED_LEVELS != paths.own_levels().resolve():
        path = paths.own_levels() / path.name
    return path.with_suffix(".txt") if path.suffix.lower() in _NOT_WRITTEN else path
