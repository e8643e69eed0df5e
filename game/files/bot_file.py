"""A user's bot: the `think(view)` in a Python file that was named on the command line."""

import reprlib
from pathlib import Path

from game.files.user_code import UserFunction
from game.sim.command import Command, checked


def load_bot(path: Path) -> UserFunction[Command]:
    return UserFunction(path, "think(view)", _as_command)


def _as_command(answer: object) -> Command:
    if not isinstance(answer, Command):
        raise ValueError(
            f"think returned {reprlib.repr(answer)}; return a Command, such as Command(fire=True)"
        )
    return checked(answer)
