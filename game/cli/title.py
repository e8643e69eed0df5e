"""No command: the title screen."""

from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter

from game import __version__
from game.cli.commands import COMMANDS
from game.cli.windowed import add_window_flags, open_window
from game.files import paths


def add_arguments(parser: ArgumentParser) -> None:
    listed = "\n".join(f"  {name:10}{does}" for name, does in COMMANDS.items())
    parser.usage = f"{parser.prog} [COMMAND] [FLAGS]"
    parser.formatter_class = RawDescriptionHelpFormatter
    parser.description = (
        "A tank game whose collision you can see and change. With no command, the title screen."
        f"\n\ncommands (each has its own --help):\n{listed}"
    )
    parser.epilog = (
        f"Your levels go in {paths.own_levels()}\nYour tuning is in {paths.own_tuning()}"
    )
    parser.add_argument("--version", action="version", version=f"Linecast Tanks {__version__}")
    add_window_flags(parser)


def run(options: Namespace) -> int:
    open_window(options, lambda app: None)
    return 0
