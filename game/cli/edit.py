"""`edit`: the map editor."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.cli.common import add_legend_flag, legend_of
from game.cli.windowed import add_window_flags, open_window
from game.editor.document import EditorDocument
from game.files import stages


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "level", nargs="?", type=Path, metavar="LEVEL", help="it need not exist yet"
    )
    add_legend_flag(parser)
    add_window_flags(parser)


def run(options: Namespace) -> int:
    level, legend = options.level and stages.find(options.level), legend_of(options)
    if level:
        EditorDocument.open(level, legend)  # a file with no map is told of here, not in a window
    open_window(options, lambda app: app.nav.open("editor", level, legend))
    return 0
