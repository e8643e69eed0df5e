"""A level from a path or from text."""

from os import PathLike
from pathlib import Path

from game.files.disk import check_size, decode, read_bytes, tidy
from game.files.findings import Unreadable
from game.files.level.document import Document
from game.files.level.headers import Legend
from game.files.level.reader import read_text
from game.files.tiled.parsing import looks_like_tiled
from game.files.tiled.reader import read_tiled
from game.sim.level import Level

TILED_SUFFIXES = (".tmx", ".tmj", ".json")


def load_level(path: str | PathLike[str]) -> Level:
    """The level in that file. Raises LevelError."""
    return load_document(Path(path)).level()


def parse_level(text: str) -> Level:
    """The level in that text. Raises LevelError."""
    return parse_document(text).level()


def load_document(path: Path, legend: Legend | None = None) -> Document:
    """Never raises: whatever is wrong is among the document's errors."""
    try:
        return parse_document(decode(read_bytes(path)), str(path), legend)
    except Unreadable as mistake:
        return Document(str(path), None, [mistake.finding])


def parse_document(text: str, file: str = "<level>", legend: Legend | None = None) -> Document:
    try:
        check_size(len(text))
        text = tidy(text)
        if looks_like_tiled(text) or (text.strip() and file.lower().endswith(TILED_SUFFIXES)):
            return read_tiled(text, file)
        return read_text(text, file, legend or {})
    except Unreadable as mistake:
        return Document(file, None, [mistake.finding])
