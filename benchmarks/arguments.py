"""What the benchmark commands share."""

import sys
from argparse import ArgumentParser
from collections.abc import Callable
from typing import NoReturn

from game.cli.entry import INTERRUPTED


class Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{message}; see --help\n")


def run(main: Callable[[], int]) -> NoReturn:
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
