"""The command line: `python main.py` in a checkout, `linecast-tanks` when installed."""

from game.cli.entry import main

__all__ = ["main"]
