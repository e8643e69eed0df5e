"""What there is to play: each is some stages in order, and a place in the saves."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

from game.campaign.stage import Stage
from game.files import paths, stages
from game.files.records import MAIN_CAMPAIGN
from game.sim import Level

ENDLESS_KEY = "endless"
PACK_PREFIX = "pack:"


class Mode(Enum):
    CAMPAIGN = auto()  # the game's own or a pack, with progress, medals and scores
    ENDLESS = auto()  # only scores are kept
    CHALLENGES = auto()  # only which have been won is kept
    SINGLE = auto()  # one level, of which nothing is kept
    TRIAL = auto()  # likewise, straight from the editor


@dataclass(frozen=True)
class Campaign:
    title: str
    mode: Mode
    stages: tuple[Stage, ...] = ()  # an endless game's are made as they are reached
    key: str = MAIN_CAMPAIGN  # under which its progress and scores are saved


def main_campaign() -> Campaign:
    return Campaign("Campaign", Mode.CAMPAIGN, _from_files(stages.campaign()))


def endless() -> Campaign:
    return Campaign("Endless", Mode.ENDLESS, key=ENDLESS_KEY)


def challenges() -> Campaign:
    files = stages.stages_in(paths.SHIPPED_LEVELS / "challenges")
    return Campaign("Challenges", Mode.CHALLENGES, _from_files(files))


def practice_range() -> Campaign:
    return single(paths.SHIPPED_LEVELS / "practice.txt")


def single(path: Path) -> Campaign:
    return Campaign(stages.title_of(path), Mode.SINGLE, _from_files([path]))


def trial(level: Level) -> Campaign:
    return Campaign("Trial", Mode.TRIAL, (Stage("Untitled", lambda: level),))


def _from_files(files: Iterable[Path]) -> tuple[Stage, ...]:
    return tuple(map(Stage.from_file, files))
