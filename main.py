"""Linecast Tanks: `python main.py` plays, and `python main.py --help` lists the rest."""

import sys

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 - this line is for those who lack it
        sys.exit("Linecast Tanks needs Python 3.11 or newer; get it from python.org")

    from game.cli import main

    sys.exit(main())
