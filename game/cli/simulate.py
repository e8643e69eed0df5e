"""`simulate`: the autopilot plays, with no window."""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.cli.common import Mistake, add_game_flags, add_tuning_flags, check_range, live_tuning
from game.files import load_level, stages
from game.sim import World
from game.sim.bots.autopilot import play_out
from game.sim.command import TICK_RATE

DEFAULT_TICKS = 10 * 60 * TICK_RATE
MOST_TICKS = 100_000_000


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("level", type=Path, metavar="LEVEL")
    parser.add_argument(
        "--ticks",
        type=int,
        default=DEFAULT_TICKS,
        metavar="N",
        help="stop after that many, at 60 a second (default: ten minutes)",
    )
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    add_game_flags(parser)
    add_tuning_flags(parser)


def run(options: Namespace) -> int:
    check_range("--players", options.players, 1, 2)
    check_range("--ticks", options.ticks, 0, MOST_TICKS)
    level, tuning, seed = (
        load_level(stages.find(options.level)),
        live_tuning(options).tuning,
        options.seed or 0,
    )
    try:
        world = World(
            level, tuning, seed, options.players, difficulty=options.difficulty or "normal"
        )
    except ValueError as error:
        raise Mistake(f"{options.level}: {error}") from None
    play_out(world, options.ticks, seed)
    result = {
        "outcome": world.outcome,
        "ticks": world.tick,
        "score": world.score,
        "worst_clip": world.worst_clip,
        "fingerprint": world.fingerprint(),
    }
    if options.json:
        print(json.dumps(result))
    else:
        seconds = world.tick / TICK_RATE
        print(f"{world.outcome or 'undecided'} after {world.tick} ticks ({seconds:.0f} s)")
        print(f"score {world.score}, worst clip {world.worst_clip:.4f}")
        print(f"fingerprint {result['fingerprint']}")
    return 0
