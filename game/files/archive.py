"""Files inside a zip, which have paths such as `pack.zip/01.txt`."""

from __future__ import annotations

import os
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from game.files import disk

if TYPE_CHECKING:
    from game.files.zip_reader import Archive


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and os.path.isfile(path)  # noqa: PTH113 - never raises


def zip_holding(file: Path) -> Path | None:
    return next(filter(is_zip, file.parents), None)


def open_archive(path: Path) -> Archive:
    return _opened(path, disk.stamp(path))


def read_file(file: Path) -> bytes:
    """From the disk, or from the zip that its path goes through. Raises Unreadable."""
    holder = zip_holding(file)
    return open_archive(holder).read(file) if holder else disk.read_bytes(file)


@lru_cache(maxsize=2)
def _opened(path: Path, _stamp: object) -> Archive:
    from game.files.zip_reader import Archive  # most games never need it

    return Archive(path)
