"""`export`: the ray rule, with your constants, as a script for your own engine."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.cli.body import add_body_flags, add_rule_flags, mover_from
from game.cli.common import Mistake, add_tuning_flags, check_output, complain
from game.export import ENGINES, ExportError, script_for
from game.files.disk import write_atomically
from game.files.findings import printable


def add_arguments(parser: ArgumentParser) -> None:
    engines = "godot is Godot 4"
    parser.add_argument("--to", required=True, type=str.lower, choices=ENGINES, help=engines)
    parser.add_argument("target", type=Path, metavar="OUT", help="the .cs, .gd or .py to write")
    parser.add_argument("--force", action="store_true", help="replace OUT if it exists")
    add_body_flags(parser)
    add_rule_flags(parser)
    add_tuning_flags(parser)


def run(options: Namespace) -> int:
    target, engine = options.target, ENGINES[options.to]
    mover, body = mover_from(options)
    check_output(target)
    if target.exists() and not options.force:
        raise Mistake(f"{target}: this file exists; choose another name, or add --force")
    try:
        script = script_for(options.to, mover, target.stem)
    except ExportError as error:
        raise Mistake(f"{target}: {error}") from None
    write_atomically(target, script.encode())

    print(printable(f"wrote {target} for {engine.title}; its first lines say how to use it"))
    if target.suffix.lower() != engine.suffix:
        complain(f"{target}: warning: {engine.title} needs the name to end in {engine.suffix}")
    if options.size is None:
        print("Its constants are for a body of size 1. For another, add such as --size 26x51.")
    return 0
