"""The autopilot plays every stage with ten seeds: `python -m benchmarks.campaign [STAGE...]`."""

import signal
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from statistics import fmean, median
from typing import NamedTuple

from benchmarks.arguments import Parser, run
from game.files import load_level, paths
from game.files.stages import CAMPAIGN_LENGTH
from game.geometry import Vec2
from game.geometry.vectors import EPSILON
from game.sim import Command, Direction, Level, World
from game.sim.bots.autopilot import Autopilot
from game.sim.command import DIRECTIONS, IDLE, TICK_RATE
from game.sim.navigation.nav_grid import OPEN

SEEDS, STILL_SEEDS = range(10), range(3)
LONGEST_GAME = 10 * 60 * TICK_RATE


# A player who stays at the start: doing nothing, or holding fire whichever way.
STILL = (IDLE, Command(fire=True), *(Command(way, fire=True) for way in DIRECTIONS[1:]))


class Game(NamedTuple):
    outcome: str | None
    seconds: float
    worst_clip: float
    longest_stop: float  # seconds that any enemy neither moved nor fired, unless stunned
    empty_share: float  # of the time after the first arrival, with no enemy on the field


def play(stage: int, seed: int, still: Command | None = None, post: Vec2 | None = None) -> Game:
    """By the autopilot, or by a player who turns as `still` says and then only holds its fire.

    With a `post`, the player starts there instead.
    """
    level = _level(stage)
    world = World(replace(level, players=(post,)) if post else level, seed=seed)
    pilot, longest_stop, empty = Autopilot(world, seed=seed), 0, list[bool]()
    while world.outcome is None and world.tick < LONGEST_GAME:
        tank = world.players[0].tank
        turned = still and tank and tank.facing is still.move
        world.step([Command(fire=True) if turned else still or pilot.command()])
        for enemy in world.brains:
            longest_stop = max(longest_stop, world.tick - max(enemy.moved_at, enemy.fired_at or 0))
        if empty or world.brains:
            empty.append(not world.brains)
    seconds, stop = world.tick / TICK_RATE, longest_stop / TICK_RATE
    return Game(world.outcome, seconds, world.worst_clip, stop, fmean(empty))


def posts(stage: int) -> list[tuple[Command, Vec2 | None]]:
    """The start, facing every way, and the top left corner, facing along the spawns or down."""
    nav_grid = World(_level(stage)).nav_grid
    corner = nav_grid.place(nav_grid.costs.index(OPEN))
    camps = [(Command(way, fire=True), corner) for way in (Direction.RIGHT, Direction.DOWN)]
    return [*((still, None) for still in STILL), *camps]


def _level(stage: int) -> Level:
    return load_level(paths.SHIPPED_LEVELS / f"{stage:02}.txt")


def _leave_ctrl_c_to_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def report(stage: int) -> tuple[int, list[str]]:
    """Prints a stage's row. Returns its wins, and the promises that it breaks."""
    with ProcessPoolExecutor(initializer=_leave_ctrl_c_to_the_parent) as pool:
        games = list(pool.map(partial(play, stage), SEEDS))
        stills = [(seed, *post) for seed in STILL_SEEDS for post in posts(stage)]
        sat_out = list(pool.map(partial(play, stage), *zip(*stills, strict=True)))
    won = [game.seconds for game in games if game.outcome == "won"]
    clip, stop = max(g.worst_clip for g in games + sat_out), max(g.longest_stop for g in games)
    length, par = median(won) if won else 0, _level(stage).par or 0
    empty, still_wins = (
        fmean(g.empty_share for g in games),
        sum(g.outcome == "won" for g in sat_out),
    )
    figures = f"{length:8.0f} {par:4.0f} {empty:6.1%} {clip:11.4f} {stop:13.1f} {still_wins:11}"
    print(f"{stage:5} {len(won):5} {figures}", flush=True)
    promises = {
        "is won too seldom": len(won) >= (8 if stage == 1 else 1),
        "takes a minute or more": stage > 1 or max(won, default=0) < 60,
        "has a par that the autopilot never makes": min(won, default=0) <= par,
        "is empty over a tenth of the time": empty <= 0.1,
        "has a clip above 0.1": clip <= 0.1 + EPSILON,
        "has an enemy that stands still": stop < 5,
        "is won without moving": not still_wins,
    }
    return len(won), [f"stage {stage} {fault}" for fault, kept in promises.items() if not kept]


def main() -> int:
    every = range(1, CAMPAIGN_LENGTH + 1)
    parser = Parser("python -m benchmarks.campaign", description="The autopilot plays ten seeds.")
    parser.add_argument("stages", nargs="*", type=int, metavar="STAGE", help="all, by default")
    if set(stages := parser.parse_args().stages or every) - set(every):
        parser.error(f"the stages are 1 to {CAMPAIGN_LENGTH}")
    print("stage  wins  seconds  par  empty  worst clip  longest stop  wins still")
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
