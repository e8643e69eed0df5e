"""An installed copy puts the files that people are told to edit where they can edit them."""

from contextlib import suppress

from game.files import paths
from game.files.disk import write_atomically

STARTERS = ("tuning.toml", "levels/template.txt")


def hand_out_starters() -> None:
    for name in STARTERS:
        with suppress(OSError):  # a folder that cannot be written does not stop play
            if not (copy := paths.own_folder() / name).exists():
                write_atomically(copy, (paths.SHIPPED / name).read_bytes())
