"""`study`: measure a tuning, a grid of them or a whole map, or advise on another game."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.cli.common import Mistake, WrongCall, add_tuning_flags, check_output
from game.cli.study import advise, audit, measure

PLOT_SUFFIXES = (".png", ".svg", ".pdf", ".jpg", ".jpeg")
_WISHES = {
    "size": "the side of your tank",
    "speed": "units a second",
    "rate": "checks a second (default: 60)",
    "max-embed": "how far it may sink into a wall (default: 5%% of its size)",
    "max-gap": "how far short of one it may stop (default: any)",
}


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--distance", type=float, metavar="N", help="drive once at a wall from that many tiles")
    add("--sweep", action="append", metavar="NAME=FIRST:LAST:BY", help="repeat it for a grid")
    add("--level", type=Path, metavar="FILE", help="audit every position on that map")
    add("--csv", type=Path, metavar="FILE", help="write the measurements")
    add("--plot", type=Path, metavar="FILE", help="draw a sweep or an audit")
    add("--json", action="store_true", help="print the result as JSON")
    wishes = parser.add_argument_group("what should my game use? (in your own units)")
    for name, meaning in _WISHES.items():
        wishes.add_argument(f"--{name}", type=float, metavar="N", help=meaning)
    add_tuning_flags(parser)


def run(options: Namespace) -> int:
    wished = any(getattr(options, name.replace("-", "_")) is not None for name in _WISHES)
    jobs = {
        "--distance": (options.distance is not None, measure.one_drive),
        "--sweep": (options.sweep is not None, measure.grid),
        "--level": (options.level is not None, audit.run),
        "--size": (wished, advise.run),
    }
    asked = [flag for flag, (given, _) in jobs.items() if given]
    if len(asked) > 1:
        raise WrongCall(f"{asked[0]} and {asked[1]} are different studies; run one at a time")
    _check_outputs(options, asked[0] if asked else None)
    (jobs[asked[0]][1] if asked else measure.one_tuning)(options)
    return 0


def _check_outputs(options: Namespace, job: str | None) -> None:
    """Before the work, which may be long."""
    if options.csv and job not in (None, "--sweep"):
        raise WrongCall(f"{job} makes no table for --csv; use --json")
    if options.plot and job not in ("--sweep", "--level"):
        raise WrongCall("--plot has nothing to draw; add --sweep margin=0:0.2:0.01 or --level FILE")
    if options.plot and len(options.sweep or ()) > 2:
        raise WrongCall("--plot draws one or two constants; sweep fewer, or use --csv")
    if options.plot and options.plot.suffix.lower() not in PLOT_SUFFIXES:
        raise Mistake(f"{options.plot}: not the name of a picture; end it in .png, .svg or .pdf")
    for path in filter(None, (options.csv, options.plot)):
        check_output(path)
    if options.plot:
        import game.study.plots  # noqa: F401 - so that a missing matplotlib is told now
