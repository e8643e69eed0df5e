"""Unsaved work, kept in the user's folder so that it can be offered back after a crash."""

import hashlib
import json
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from game.files import paths
from game.files.disk import read_bytes, stamp, write_atomically
from game.files.findings import Unreadable
from game.files.level.draft import MARKERS, Comment, Draft, Marker
from game.files.level.headers import HEADERS, header_values
from game.files.level.layout import check_map_size
from game.sim.level import TERRAIN

VERSION = 1


class Unsaved(NamedTuple):
    path: Path  # where it was to be saved
    draft: Draft
    stamp: tuple[int, ...] | None = None  # of that file, as the editor last knew it


def keep(work: Unsaved) -> None:
    """As JSON, since level text cannot hold every half-made map. Raises OSError."""
    draft = work.draft
    data = {
        "version": VERSION,
        "path": str(work.path.absolute()),
        "stamp": work.stamp,
        "headers": header_values(draft),
        "rows": draft.rows,
        "markers": draft.markers,
        "comments": draft.comments,
    }
    write_atomically(_file_for(work.path), json.dumps(data, indent=1).encode() + b"\n")


def forget(path: Path) -> None:
    with suppress(OSError):
        _file_for(path).unlink()


def find(path: Path | None) -> Unsaved | None:
    """The work on that file; or with no file, the latest work on any."""
    files = [_file_for(path)] if path else _folder().glob("*.json")
    newest_first = sorted(files, key=lambda file: stamp(file) or (), reverse=True)
    return next(filter(None, map(read, newest_first)), None)


def read(file: Path) -> Unsaved | None:
    with suppress(Unreadable, ValueError, TypeError, LookupError, AttributeError, RecursionError):
        data = json.loads(read_bytes(file))
        if data["version"] == VERSION:
            return Unsaved(Path(data["path"]), _draft(data), tuple(data.get("stamp") or ()) or None)
    return None


def _draft(data: dict[str, Any]) -> Draft:
    rows = tuple(data["rows"])
    markers = tuple(Marker(int(row), int(column), glyph) for row, column, glyph in data["markers"])
    comments = tuple(Comment(*each) for each in data["comments"])
    check_map_size(len(rows[0]), len(rows), per_glyph=1)
    if not (
        all(len(row) == len(rows[0]) > 0 and not row.strip("".join(TERRAIN)) for row in rows)
        and all(marker.glyph in MARKERS for marker in markers)
        and all(comment.is_sound for comment in comments)
    ):
        raise ValueError("not a map that the editor kept")
    fields = {HEADERS[key][0]: HEADERS[key][1](text) for key, text in data["headers"].items()}
    return Draft(rows, markers, comments=comments, **fields)


def _folder() -> Path:
    return paths.user_folder() / "unsaved"


def _file_for(path: Path) -> Path:
    name = hashlib.sha256(bytes(path.resolve())).hexdigest()[:16]
    return _folder() / f"{name}.json"
