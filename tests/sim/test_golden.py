"""Whole games against recorded traces: any change to how the game plays shows here.

A trace holds positions, events and scores, and no name from the code. After a change of
balance that is meant, record them again with `python -m tests.sim.test_golden`.
"""

import hashlib
import json
from pathlib import Path
from random import Random

import pytest

from game.files import load_level
from game.sim import Command, Direction, World
from game.sim.bots.autopilot import Autopilot
from tests.support import ROOT

RECORDED = Path(__file__).with_name("golden.json")
TICKS, STRETCH = 3600, 600
GAMES = [
    "01 normal 1 autopilot",
    "03 easy 2 autopilot",
    "05 hard 1 autopilot",
    "08 normal 2 random",
    "09 normal 1 autopilot",
    "12 easy 1 random",
    "16 hard 2 autopilot",
    "20 normal 2 autopilot",
]


def random_commands(random):
    while True:
        command = Command(random.choice([None, *Direction]), random.random() < 0.3, True)
        yield from [command] * random.randint(5, 60)


def trace(game):
    """For each ten seconds: the score, the count of events, and a hash of every tick."""
    stage, difficulty, players, driver = game.split()
    level, seats = load_level(ROOT / "levels" / f"{stage}.txt"), range(int(players))
    world = World(level, seed=int(stage), players=len(seats), difficulty=difficulty)
    if driver == "autopilot":
        drivers = [Autopilot(world, seat, seat).command for seat in seats]
    else:
        drivers = [random_commands(Random(seat)).__next__ for seat in seats]
    stretches = []
    while world.outcome is None and world.tick < TICKS:
        digest, count = hashlib.sha256(), 0
        for _ in range(STRETCH):
            events = world.step([command() for command in drivers])
            things = [(str(event.kind), event.position) for event in events]
            things += [("tank", tank.position) for tank in world.tanks]
            things += [("shell", shell.position) for shell in world.shells]
            digest.update(" ".join(f"{what} {x:.6f} {y:.6f}" for what, (x, y) in things).encode())
            count += len(events)
        stretches.append(f"{world.score} {count} {world.outcome} {digest.hexdigest()[:16]}")
    return stretches


@pytest.mark.parametrize("game", GAMES)
def test_a_game_goes_as_it_was_recorded(game):
    assert trace(game) == json.loads(RECORDED.read_text())[game]


if __name__ == "__main__":
    RECORDED.write_text(json.dumps({game: trace(game) for game in GAMES}, indent=1) + "\n")
