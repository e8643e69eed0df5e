"""The table of commands. Each is a module with `add_arguments` and `run`."""

import errno
import re
from argparse import ArgumentParser
from importlib import import_module
from pathlib import Path
from typing import NoReturn

from game.cli.common import PROGRAM, Mistake, WrongCall, complain
from game.files import paths
from game.files.disk import reason
from game.files.findings import FileProblem, nearest
from game.files.first_run import hand_out_starters

COMMANDS = {
    "play": "start a level, a folder of levels or the campaign at once",
    "lab": "open the clipping lab and the geometry sandbox",
    "edit": "open the map editor",
    "study": "measure why your own character clips, or a tuning, with no window",
    "export": "write the ray rule as a script for Unity, Godot or pygame",
    "check": "validate levels",
    "convert": "turn level text into a Tiled map or back, or either into a picture",
    "simulate": "let the autopilot play a level, with no window",
}
_FIXES = {
    **dict.fromkeys((errno.ENOSPC, errno.EDQUOT, errno.EFBIG), "make room for it"),
    errno.EBUSY: "close that program, and try again",
}


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise WrongCall(f"{message}; see {self.prog} --help")


def run(arguments: list[str]) -> int:
    try:
        return _run(arguments)
    except SystemExit as leaving:  # after --help
        return int(leaving.code or 0)
    except WrongCall as mistake:
        complain(str(mistake))
        return 2
    except (Mistake, FileProblem) as mistake:
        complain(str(mistake))
    except BrokenPipeError:
        raise
    except OSError as error:
        fix = _FIXES.get(error.errno or 0, "check the place and its permissions")
        complain(f"{error.filename or 'output'}: {reason(error)}; {fix}")
    return 1


def _run(arguments: list[str]) -> int:
    name = _take_command(arguments)
    if paths.INSTALLED:
        hand_out_starters()
    command = import_module(f"game.cli.{name or 'title'}")
    parser = _Parser(
        f"{PROGRAM} {name}".strip(), description=COMMANDS.get(name), allow_abbrev=False
    )
    # So that `--margin -1e-3` is a value and not a flag.
    parser._negative_number_matcher = re.compile(r"-(\.?\d|inf|nan)")
    command.add_arguments(parser)
    return int(command.run(parser.parse_intermixed_args(arguments)))


def _take_command(arguments: list[str]) -> str:
    """Remove the command from `arguments`. Flags may stand before it."""
    name = next((word for word in arguments if word in COMMANDS), "")
    first = arguments[0] if arguments else "-"
    if first not in COMMANDS and not first.startswith("-"):
        meant = f"play {first}" if Path(first).suffix else nearest(first, COMMANDS)[0]
        raise WrongCall(f"unknown command {first!r}; did you mean '{PROGRAM} {meant}'?")
    if name:
        arguments.remove(name)
    return name
