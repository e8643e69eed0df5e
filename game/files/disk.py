"""Reading text as people save it, writing it so that nothing is lost, and noticing saves."""

import codecs
import locale
import os
import re
import shutil
import time
from contextlib import suppress
from pathlib import Path

from game.files.findings import Unreadable

MOST_BYTES = 8 * 1024 * 1024
_LONGEST_SAVE = 600  # seconds
_TEMPORARY = re.compile(r"\.(?P<name>.+)\.(?P<pid>[0-9]{1,9})\.tmp")

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")
# What word processors and web pages put in unseen.
_UNSEEN = {"\ufeff": "", "\u200b": "", "\xa0": " ", "\u202f": " ", "\r\n": "\n", "\r": "\n"}
# What comes along with text copied from a chat or a terminal: code fences and colours.
_PASTED_IN = re.compile(r"^```\w* *$|\x1b\[[0-9;]{0,20}m", re.MULTILINE)


def read_bytes(path: Path) -> bytes:
    try:
        if path.is_dir():
            raise Unreadable("this is a folder", "name a file in it", line=0)
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except FileNotFoundError:
        raise Unreadable("no such file", "check the name and the folder", line=0) from None
    except (OSError, ValueError) as error:
        cause = f"cannot be read ({reason(error)})"
        raise Unreadable(cause, "check its name and permissions", line=0) from None
    check_size(len(data))
    return data


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise Unreadable("the file is larger than the limit of 8 MB", "make it smaller")


def decode(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    # UTF-16 with no mark: in mostly Latin text, every other byte is zero.
    for encoding, high, low in (("utf-16-le", 1, 0), ("utf-16-be", 0, 1)):
        if data[high::2].count(0) > len(data) // 4 + data[low::2].count(0) * 4:
            return data.decode(encoding, "replace")
    # A legacy file does not name its code page. This machine's own is the best guess.
    for encoding in ("utf-8", locale.getencoding(), "cp1252"):
        with suppress(UnicodeDecodeError, LookupError):
            return data.decode(encoding)
    return data.decode("latin-1")


def is_legacy(data: bytes) -> bool:
    """Did `decode` have to guess its code page?"""
    return b"\0" not in data and decode(data) != data.decode("utf-8", "replace")


def tidy(text: str) -> str:
    """With \\n line ends and nothing invisible. Refuses what is not text at all."""
    if _CONTROL.search(text):
        raise Unreadable("this is a binary file, not text", "save it as plain text or CSV")
    for unseen, plain in _UNSEEN.items():
        text = text.replace(unseen, plain)
    return _PASTED_IN.sub("", text).rstrip("\x1a")


def write_atomically(path: Path, data: bytes) -> None:
    """Whatever happens, the file is the old one or the new one. Raises OSError."""
    path = Path(os.path.realpath(path))  # through a link, not over it
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(13, "the file is read-only", str(path))
    clear_stale_temporaries(path.parent, path.name[:100])
    temporary = path.with_name(f".{path.name[:100]}.{os.getpid()}.tmp")
    try:
        with temporary.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):
            shutil.copymode(path, temporary)
        temporary.replace(path)
    except OSError as error:
        error.filename = str(path)  # the user knows nothing of the temporary file
        raise
    finally:
        with suppress(OSError):
            temporary.unlink()


def clear_stale_temporaries(folder: Path, name: str | None = None) -> None:
    """Delete what killed saves left in `folder`: those of the file `name`, or of any."""
    with suppress(OSError):
        for path in folder.glob(".*.tmp"):
            found = _TEMPORARY.fullmatch(path.name)
            with suppress(OSError):
                if found and name in (None, found["name"]) and _is_stale(path, int(found["pid"])):
                    path.unlink()


def _is_stale(temporary: Path, pid: int) -> bool:
    # Signal 0 only asks whether a process exists. Windows has no such signal, so there, and where
    # a process id has been used again, the file's age decides.
    if os.name == "posix":
        try:
            os.kill(pid, 0)
        except ProcessLookupError:
            return True
        except PermissionError:  # another user's process
            pass
    return time.time() - temporary.stat().st_mtime > _LONGEST_SAVE


def reason(error: Exception) -> str:
    return (getattr(error, "strerror", None) or str(error)).lower()


def stamp(path: Path) -> tuple[int, ...] | None:
    """Something that changes whenever the file is saved; None if there is no file."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino


class Watch:
    """Ask `saved()` a few times a second."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._reported = self._seen = stamp(path)

    def saved(self) -> bool:
        """True once for each change, when two looks agree: an editor may be half way through."""
        before, self._seen = self._seen, stamp(self.path)
        if self._seen != before or self._seen == self._reported:
            return False
        self._reported = self._seen
        return True
