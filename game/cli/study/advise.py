"""`study --size`: constants for the user's own game, measured and ready to paste."""

import json
from argparse import Namespace

from game.cli.common import Mistake, WrongCall, check_range, tuning_flags
from game.cli.study import report
from game.collision.tuning import TuningError
from game.files.tuning_file import fix_for
from game.study.advice import USUAL_EMBED, Impossible, Wish, cautions, recommend
from game.study.measure import measure
from game.study.sweep import Result

USUAL_RATE = 60.0
SMALLEST, LARGEST = 0.000_001, 1_000_000


def run(options: Namespace) -> None:
    wish, flags = _wish(options), tuning_flags(options)
    if set(flags) - {"rays"} or options.preset or options.tuning:
        raise WrongCall(
            "--size works out the tuning for you; of the tuning flags, give only --rays"
        )
    try:
        tuning = recommend(wish, flags.get("rays", 3))  # type: ignore[arg-type]
    except Impossible as why:
        raise Mistake(f"no constants can do that: {why}") from None
    except TuningError as error:
        raise Mistake(f"{error}; {fix_for(error)}") from None

    result, notes = Result(tuning, measure(tuning)), cautions(wish, tuning)
    if options.json:
        print(
            json.dumps({**report.as_json(result, wish.size), "size": wish.size, "cautions": notes})
        )
        return
    print(
        f"For a tank of size {wish.size:g}, at {wish.speed:g} a second and {wish.rate:g} checks"
        f" a second,\nthat sinks in by at most {wish.max_embed:g}:\n"
    )
    report.print_constants(tuning, wish.size)
    report.print_effects(result, wish.size, " ".join(notes))
    _print_code(report.constants_in(tuning, wish.size))


def _wish(options: Namespace) -> Wish:
    if options.size is None or options.speed is None:
        raise WrongCall("advice needs --size and --speed; try --size 32 --speed 120 --rate 50")
    for flag in ("size", "speed", "rate"):
        check_range(f"--{flag}", getattr(options, flag), SMALLEST, LARGEST)
    check_range("--max-embed", options.max_embed, 0, LARGEST)
    check_range("--max-gap", options.max_gap, 0, LARGEST)
    embed = options.size * USUAL_EMBED if options.max_embed is None else options.max_embed
    return Wish(options.size, options.speed, options.rate or USUAL_RATE, embed, options.max_gap)


def _print_code(constants: dict[str, float]) -> None:
    notes = {
        "step": "distance of one step",
        "multiplier": "a ray is step * multiplier long, from the centre",
        "offset": "of the outer rays from the centre ray",
    }
    if constants["rays"] != 3:
        notes["rays"] = "spread evenly from -offset to +offset"
    print("\n# Python")
    for name, note in notes.items():
        print(f"{name.upper()} = {constants[name]:.7g}  # {note}")
    print("\n// C#")
    for name, note in notes.items():
        kind, suffix = ("int", "") if name == "rays" else ("float", "f")
        print(f"const {kind} {name.title()} = {constants[name]:.7g}{suffix};  // {note}")
