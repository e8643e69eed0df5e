"""The flags that hand tanks to a user's bots."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.files.bot_file import load_bot
from game.sim.bots.bots import Bots


def add_bot_flags(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("bots (a Python file with a think(view) in it)").add_argument
    add("--bot", type=Path, metavar="FILE.py", help="drives player 1")
    add("--enemy-bot", type=Path, metavar="FILE.py", help="drives every enemy")


def bots_from(options: Namespace) -> Bots:
    player, enemy = (path and load_bot(path) for path in (options.bot, options.enemy_bot))
    return Bots(player, enemy)
