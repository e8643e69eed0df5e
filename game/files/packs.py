"""A pack: a folder or a zip of levels, played as a campaign."""

from __future__ import annotations

import io
import os
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from game.files import archive, paths, stages
from game.files.disk import MEGABYTE
from game.files.findings import FileProblem, Finding, Unreadable, short
from game.files.level.headers import Legend
from game.files.level.writer import write_text
from game.files.levels import TILED_SUFFIXES, Stage

OUR_FOLDERS = ("challenges",)  # in levels/, but no pack of the user's
DEEPEST_FOLDER = 3
# What is worth sharing besides the levels and the files that they use.
_EXTRAS = (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".md", ".txt", "")


@dataclass(frozen=True)
class Pack:
    path: Path
    stages: tuple[Stage, ...]  # none if there is an error
    findings: tuple[Finding, ...]  # about the pack as a whole; each stage has its own

    @classmethod
    def open(cls, path: Path, legend: Legend | None = None) -> Pack:
        """Never raises, and loads no level."""
        findings: list[Finding] = []
        try:
            files = _files_in(path, findings)
            chosen = _choose_stages(files, findings)
        except Unreadable as mistake:
            return cls(path, (), (mistake.finding._replace(line=0),))
        if any(file.name.lower() == "tuning.toml" for file in files):
            fix = "give each stage a header such as 'tuning: margin 0, rays 1'"
            findings.append(_warning("a tuning.toml in a pack is not read", fix))
        return cls(path, tuple(Stage(file, legend or {}) for file in chosen), tuple(findings))

    @property
    def title(self) -> str:
        path = Path(os.path.abspath(self.path))  # noqa: PTH100 - so that "." has a name
        return path.stem if archive.is_zip(path) else path.name

    @property
    def key(self) -> str:
        """What its progress is stored under. A folder and the zip beside it are one pack."""
        folder = self.path.resolve().parent
        listed = folder in (levels.resolve() for levels in paths.level_folders())
        return f"{'levels' if listed else folder.as_posix()}/{self.title}"

    @property
    def errors(self) -> list[Finding]:
        return [finding for finding in self.findings if not finding.warning]

    @property
    def warnings(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.warning]

    def check(self) -> Pack:
        """The pack itself. Raises FileProblem if it has nothing to play."""
        if self.errors:
            raise FileProblem(str(self.path), self.errors)
        return self


def is_pack(path: Path) -> bool:
    return os.path.isdir(path) or archive.is_zip(path)  # noqa: PTH112 - never raises


def own_packs() -> list[Path]:
    """The folders that have levels, and the zips, in levels/. Quick enough to ask often."""
    found = (path for folder in paths.level_folders() for path in stages.listing(folder))
    return [
        path
        for path in found
        if path.name not in OUR_FOLDERS and not _is_hidden(path.name)
        if archive.is_zip(path) or (is_pack(path) and any(map(stages.is_stage, _walk(path))))
    ]


def zipped(pack: Pack) -> bytes:
    """A folder's levels, the tilesets that they use, and its pictures and notes, as a zip."""
    folder = pack.path.resolve()
    needed = [file for stage in pack.stages for file in stage.files()]
    extras = [f for f in _walk(pack.path) if f.suffix.lower() in _EXTRAS and not stages.is_stage(f)]
    for file in needed:
        if not file.resolve().is_relative_to(folder):
            message = f"{short(file.name)} is needed, but it lies outside the folder"
            raise FileProblem(str(pack.path), [Finding(message, "move it in, or embed it", 0)])
    names = {Path(os.path.relpath(file, pack.path)).as_posix(): file for file in needed + extras}
    names = {name: file for name, file in names.items() if file.resolve().is_relative_to(folder)}
    size = sum(file.stat().st_size for file in names.values())
    if len(names) > archive.MOST_ENTRIES or size > archive.MOST_BYTES:
        limit = f"{archive.MOST_ENTRIES:,} files and {archive.MOST_BYTES // MEGABYTE} MB"
        finding = Finding(f"the folder is over a zip's limit of {limit}", "split it", 0)
        raise FileProblem(str(pack.path), [finding])
    translated = dict(_in_our_glyphs(pack))
    with ZipFile(data := io.BytesIO(), "w") as made:
        for name, file in sorted(names.items()):
            entry = ZipInfo.from_file(file, name, strict_timestamps=False)
            made.writestr(entry, translated.get(file) or file.read_bytes(), ZIP_DEFLATED)
    return data.getvalue()


def _in_our_glyphs(pack: Pack) -> Iterator[tuple[Path, bytes]]:
    """The stages that need `--legend`, rewritten so that they play without it."""
    for stage in pack.stages:
        if (
            stage.legend
            and (draft := stage.load().draft)
            and draft != Stage(stage.path).load().draft
        ):
            if stage.path.suffix.lower() in TILED_SUFFIXES:
                finding = Finding("a zip cannot keep --legend", "make it a map property", 0)
                raise FileProblem(str(stage.path), [finding])
            yield stage.path, write_text(draft).encode("utf-8", "replace")


def _files_in(path: Path, findings: list[Finding]) -> list[Path]:
    if os.path.isdir(path):  # noqa: PTH112
        return _walk(path)
    opened = archive.open_archive(path)
    for name in opened.outsiders[:1]:
        findings.append(_warning(f"{short(name)} points outside the zip", "it is left out"))
    return [f for f in opened.files if not any(map(_is_hidden, f.relative_to(path).parts))]


def _choose_stages(files: list[Path], findings: list[Finding]) -> list[Path]:
    """Those of the topmost folder that has any, since a zip often holds one folder."""
    folders = defaultdict[Path, list[Path]](list)
    for file in sorted(files, key=lambda file: len(file.parts)):
        if folders and len(file.parts) > len(next(iter(folders)).parts) + 1:
            break
        if stages.is_stage(file):
            folders[file.parent].append(file)
    if not folders:
        raise Unreadable("it has no level files", "put .txt, .tmx or .tmj levels in it")
    if len(folders) > 1:
        names = " and ".join(short(folder.name) for folder in islice(folders, 2))
        raise Unreadable(f"its levels lie in several folders, such as {names}", "put them in one")
    (found,) = folders.values()
    chosen = stages.in_order(found)
    for file in sorted(set(found) - set(chosen)):
        message = f"{short(file.name)} is left out, as a newer level has the same name"
        findings.append(_warning(message, "rename it if it is a stage of its own"))
    return chosen


def _walk(folder: Path) -> list[Path]:
    """The files directly in it, and a limited number of those in its folders."""

    def below(parent: Path, depth: int) -> Iterator[Path]:
        for path in stages.listing(parent):
            if os.path.isdir(path) and depth < DEEPEST_FOLDER and not _is_hidden(path.name):  # noqa: PTH112
                yield from stages.listing(path)
                yield from below(path, depth + 1)

    found = stages.listing(folder) + list(islice(below(folder, 1), archive.MOST_ENTRIES))
    return [path for path in found if os.path.isfile(path) and not _is_hidden(path.name)]  # noqa: PTH113


def _is_hidden(name: str) -> bool:
    return name.startswith((".", "__MACOSX", "__pycache__"))


def _warning(message: str, fix: str) -> Finding:
    return Finding(message, fix, line=0, warning=True)
