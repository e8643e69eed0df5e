"""`lab`: the clipping lab, its tour, and the geometry sandbox."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.cli.common import check_choice
from game.cli.windowed import add_window_flags, open_window
from game.collision.constants import PRESETS
from game.files import load_level, stages
from game.study.pages import PAGES


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("level", nargs="?", type=Path, metavar="LEVEL", help="a map to drive on")
    parser.add_argument("--page", metavar="NAME", help=f"where to open: {', '.join(PAGES)}")
    parser.add_argument("--versus", metavar="PRESET", help="run that preset alongside")
    add_window_flags(parser)


def run(options: Namespace) -> int:
    check_choice("page", options.page, PAGES)
    check_choice("preset", options.versus, PRESETS)
    level = options.level and stages.find(options.level)
    if level:
        load_level(level)  # a mistake is told here, not in a window

    open_window(options, lambda app: app.nav.open("lab", level, options.page, options.versus))
    return 0
