"""`edit`: the map editor."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from game.cli.windowed import add_window_flags, open_window
from game.editor.document import EditorDocument
from game.files import stages

if TYPE_CHECKING:
    from game.ui.app import App
    from game.ui.screens.title.screen import TitleScreen


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "level", nargs="?", type=Path, metavar="LEVEL", help="it need not exist yet"
    )
    add_window_flags(parser)


def run(options: Namespace) -> int:
    level = options.level and stages.find(options.level)
    if level:
        EditorDocument.open(level)  # a file that holds no map is told of here, not in a window

    def opening(app: App, title: TitleScreen) -> None:
        from game.ui.tools import open_editor

        open_editor(app, level)

    open_window(options, opening)
    return 0
