"""`check`: every mistake in some level files."""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.cli.common import complain
from game.files import stages
from game.files.findings import Finding, printable
from game.files.level.document import Document
from game.files.levels import load_document
from game.sim import Level


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("levels", nargs="+", type=Path, metavar="LEVEL", help="files or folders")
    parser.add_argument("--json", action="store_true", help="print a line of JSON for each file")


def run(options: Namespace) -> int:
    status = 0
    for path in (path for named in options.levels for path in _expand(named)):
        document = load_document(path)
        status |= bool(document.errors)
        # Errors stand alone: a warning about a map that is misread would only mislead.
        for finding in document.errors or ([] if options.json else document.warnings):
            complain(finding.describe(document.file))
        if options.json:
            print(json.dumps(_report(document)))
        elif not document.errors:
            level = document.level()
            size, enemies = f"{level.width:g}x{level.height:g}", level.enemy_counts.total()
            print(printable(f"{document.file}: ok, {size} tiles, {enemies} enemies"))
    return status


def _expand(named: Path) -> list[Path]:
    """A folder's levels, or the matches of a pattern that a Windows shell has left as it is."""
    if "*" in named.name and not named.exists():
        return sorted(named.parent.glob(named.name)) or [named]
    return stages.expand(named) or [named]


def _report(document: Document) -> dict[str, object]:
    level = document.draft.level() if document.draft else Level(rows=(), players=())
    return {
        "file": document.file,
        "ok": not document.errors,
        "name": level.name,
        "rows": level.rows,
        "players": level.players,
        "spawns": level.spawns,
        "base": level.base,
        "enemies": level.enemy_counts,
        "goals": level.goals,
        "author": level.author,
        "theme": level.theme,
        "par": level.par,
        "tuning": dict(level.tuning),
        "adjust": level.adjust,
        "max_clip": level.max_clip,
        "errors": [_entry(finding) for finding in document.errors],
        "warnings": [_entry(finding) for finding in document.warnings],
    }


def _entry(finding: Finding) -> dict[str, object]:
    return {key: getattr(finding, key) for key in ("line", "column", "message", "fix")}
