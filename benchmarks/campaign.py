"""The autopilot plays every stage with ten seeds: `python -m benchmarks.campaign [STAGE...]`."""

import signal
from concurrent.futures import ProcessPoolExecutor
from statistics import median
from typing import NamedTuple

from benchmarks.arguments import Parser, run
from game.files import load_level, paths
from game.files.stages import CAMPAIGN_LENGTH
from game.sim import World
from game.sim.bots.autopilot import Autopilot
from game.sim.command import TICK_RATE

SEEDS = range(10)
LONGEST_GAME = 10 * 60 * TICK_RATE


class Game(NamedTuple):
    outcome: str | None
    seconds: float
    worst_clip: float
    longest_stop: float  # seconds, of any enemy that was not stunned


def play(stage: int, seed: int, idle: bool = False) -> Game:
    world = World(load_level(paths.SHIPPED_LEVELS / f"{stage:02}.txt"), seed=seed)
    pilot, longest_stop = Autopilot(world, seed=seed), 0
    while world.outcome is None and world.tick < LONGEST_GAME:
        world.step([] if idle else [pilot.command()])
        for enemy in world.brains:
            longest_stop = max(longest_stop, world.tick - enemy.moved_at)
    return Game(world.outcome, world.tick / TICK_RATE, world.worst_clip, longest_stop / TICK_RATE)


def _leave_ctrl_c_to_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def report(stage: int) -> tuple[int, list[str]]:
    """Prints a stage's row. Returns its wins, and the promises that it breaks."""
    with ProcessPoolExecutor(initializer=_leave_ctrl_c_to_the_parent) as pool:
        idle = pool.submit(play, stage, 0, idle=True)
        games = list(pool.map(play, [stage] * len(SEEDS), SEEDS))
    won = [game.seconds for game in games if game.outcome == "won"]
    clip, stop = max(g.worst_clip for g in games), max(g.longest_stop for g in games)
    length = median(won) if won else 0
    print(
        f"{stage:5} {len(won):5} {length:8.0f} {clip:11.4f} {stop:13.1f}  {idle.result().outcome}"
    )
    promises = {
        "is won too seldom": len(won) >= (8 if stage == 1 else 1),
        "has a clip above 0.1": clip <= 0.1,
        "has an enemy that stands still": stop < 5,
        "is not lost by doing nothing": idle.result().outcome == "lost",
    }
    return len(won), [f"stage {stage} {fault}" for fault, kept in promises.items() if not kept]


def main() -> int:
    every = range(1, CAMPAIGN_LENGTH + 1)
    parser = Parser("python -m benchmarks.campaign", description="The autopilot plays ten seeds.")
    parser.add_argument("stages", nargs="*", type=int, metavar="STAGE", help="all, by default")
    if set(stages := parser.parse_args().stages or every) - set(every):
        parser.error(f"the stages are 1 to {CAMPAIGN_LENGTH}")
    print("stage  wins  seconds  worst clip  longest stop  idle player")
    rows = [report(stage) for stage in stages]
    faults = [fault for _, broken in rows for fault in broken]
    if len(rows) == CAMPAIGN_LENGTH:
        first, last = (sum(wins for wins, _ in five) for five in (rows[:5], rows[-5:]))
        print(f"won {first} of the first five stages' games, and {last} of the last five's")
        faults += ["the last five are no harder than the first five"] * (last >= first)
    print("\n".join(faults) or "every promise is kept")
    return bool(faults)


if __name__ == "__main__":
    run(main)
