"""`edit`: the map editor."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.cli.windowed import add_window_flags, open_window
from game.editor.document import EditorDocument
from game.files import stages


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "level", nargs="?", type=Path, metavar="LEVEL", help="it need not exist yet"
    )
    add_window_flags(parser)


def run(options: Namespace) -> int:
    level = options.level and stages.find(options.level)
    if level:
        EditorDocument.open(level)  # a file that holds no map is told of here, not in a window

    open_window(options, lambda app: app.nav.open("editor", level))
    return 0
