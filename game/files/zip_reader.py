"""A zip, read in place."""

import io
import os
import unicodedata
import zlib
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from game.files import disk
from game.files.findings import Unreadable

MOST_BYTES = 64 * disk.MEGABYTE  # packed, and again unpacked
MOST_ENTRIES = 2000

_ENTRY_SIGNATURE = b"PK\x01\x02"  # starts each entry of a zip's table of contents
_ENCRYPTED, _UTF8_NAME = 0x1, 0x800  # flags of an entry
_DAMAGE = (
    BadZipFile,
    zlib.error,
    EOFError,
    OSError,
    ValueError,
    NotImplementedError,
    OverflowError,
)
_ZIP_AGAIN = "zip the folder again"


class Archive:
    """Nothing is unpacked to disk, so no name in it can reach outside. Raises Unreadable."""

    def __init__(self, path: Path) -> None:
        self.path = path
        data = disk.read_bytes(path, MOST_BYTES)
        if data.count(_ENTRY_SIGNATURE) > MOST_ENTRIES:
            raise Unreadable(f"the zip is over the limit of {MOST_ENTRIES:,} files", "split it", 0)
        try:
            self._zip = ZipFile(io.BytesIO(data))
        except _DAMAGE:
            raise Unreadable("this is not a zip, or it is damaged", _ZIP_AGAIN, 0) from None
        entries = self._zip.infolist()
        if sum(entry.file_size for entry in entries) > MOST_BYTES:
            message = f"the zip unpacks to over the limit of {MOST_BYTES // disk.MEGABYTE} MB"
            raise Unreadable(message, "split it", 0)

        self.files: dict[Path, ZipInfo] = {}
        self.outsiders: list[str] = []  # names that point outside the zip, which are left out
        for entry, name in zip(entries, _names(entries), strict=True):
            parts = name.split("/")
            if ".." in parts or name.startswith("/") or name[1:3] == ":/":
                self.outsiders.append(name)
            elif parts[-1] and "__MACOSX" not in parts:
                self.files[Path(f"{path}/{name}")] = entry
        self._by_key = {_key(file): entry for file, entry in self.files.items()}

    def __contains__(self, file: Path) -> bool:
        return _key(file) in self._by_key

    def read(self, file: Path) -> bytes:
        entry = self.files.get(file) or self._by_key.get(_key(file))
        if entry is None:
            raise Unreadable("no such file in the zip", "check its name", 0)
        disk.check_size(entry.file_size)
        if entry.flag_bits & _ENCRYPTED:
            raise Unreadable("the zip has a password", f"{_ZIP_AGAIN} without one", 0)
        if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # others unpack with no limit
            raise Unreadable("its compression is unusual", f"{_ZIP_AGAIN} with Deflate", 0)
        try:
            with self._zip.open(entry) as stream:
                return stream.read(entry.file_size + 1)
        except _DAMAGE:
            raise Unreadable("the zip is damaged here", _ZIP_AGAIN, 0) from None


def _names(entries: list[ZipInfo]) -> list[str]:
    """Windows and macOS do not say how they encode names, and `zipfile` then takes cp437."""
    unmarked = [entry.filename for entry in entries if not entry.flag_bits & _UTF8_NAME]
    raw = [name.encode("cp437", "replace") for name in unmarked]
    encoding = disk.encoding_of(b"\n".join(raw))
    decoded = dict(zip(unmarked, (name.decode(encoding, "replace") for name in raw), strict=True))
    return [decoded.get(entry.filename, entry.filename).replace("\\", "/") for entry in entries]


def _key(file: Path) -> str:
    """As on Windows and macOS, neither letter case nor the way an accent is stored matters."""
    return unicodedata.normalize("NFC", os.path.normpath(file)).casefold()
