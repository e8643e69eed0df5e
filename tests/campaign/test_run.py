from pathlib import Path

import pytest

from game.campaign.run import CampaignRun
from game.collision import Tuning
from game.files import parse_level

LEVEL = parse_level("enemies: 1 basic\nE..\n1.2")
PATHS = [Path(name) for name in "abc"]


@pytest.mark.parametrize("difficulty, lives, armor", [("easy", 5, 3), ("hard", 3, 1)])
def test_the_difficulty_reaches_the_stage(difficulty, lives, armor):
    [player] = CampaignRun(PATHS, difficulty=difficulty).world(LEVEL, Tuning()).players
    assert (player.loadout.lives, player.tank.health) == (lives, armor)


def test_each_stage_has_a_seed_of_its_own_and_a_retry_has_the_same():
    def luck(stage):
        return CampaignRun(PATHS, stage, seed=7).world(LEVEL, Tuning()).random.random()

    assert luck(0) == luck(0) != luck(1)


def test_a_partner_who_ran_out_of_lives_comes_back_for_the_next_stage():
    run = CampaignRun(PATHS, players=2)
    world = run.world(LEVEL, Tuning())
    world.players[1].loadout.lives = 0
    run.advance(world)
    assert [player.loadout.lives for player in run.world(LEVEL, Tuning()).players] == [3, 1]
