"""A run through some stages: what the players carry along, and what is kept on disk."""

from dataclasses import dataclass, field, replace
from datetime import date
from pathlib import Path

from game.campaign.setup import Setup
from game.collision import Tuning
from game.files.saves import Saves, Score
from game.sim import Level, World
from game.sim.kinds import DIFFICULTIES
from game.sim.tank import Loadout


@dataclass
class CampaignRun:
    paths: list[Path]  # none for a level straight from the editor
    stage: int = 0  # the one being played, from 0
    players: int = 1
    difficulty: str = "normal"
    seed: int = 0
    loadouts: list[Loadout] = field(default_factory=list)  # as they were when this stage began
    saves: Saves | None = None  # None for other people's levels, which leave no record
    # Is this the game that Continue resumes? Another takes its place only by passing it.
    holds_save: bool = False
    ended_at: int = 0  # the tick at which this stage was won or lost
    ranking: str = ""  # a word on where the score came in the table

    def __post_init__(self) -> None:
        self.loadouts = self.loadouts or self._fresh_loadouts()

    @classmethod
    def new(
        cls, paths: list[Path], setup: Setup, difficulty: str, saves: Saves | None = None
    ) -> "CampaignRun":
        return cls(paths, 0, setup.players, difficulty, setup.next_seed(), saves=saves)

    @property
    def path(self) -> Path:
        return self.paths[self.stage]

    @property
    def on_last_stage(self) -> bool:
        return self.stage + 1 >= len(self.paths)

    def world(self, level: Level, tuning: Tuning) -> World:
        seed, kits = self.seed + self.stage, self.loadouts
        return World(level, tuning, seed, self.players, difficulty=self.difficulty, kits=kits)

    def record(self, world: World) -> None:
        """Call in the tick of the outcome, so that leaving a moment later loses nothing."""
        self.ended_at, self.ranking = world.tick, ""
        if self.saves is None:
            return
        won = world.outcome == "won"
        if not won or self.on_last_stage:
            self._record_score(self.saves, world)
        if won:
            self._record_progress(self.saves, self.stage + 1, _carried_on(world))
        elif self.holds_save and self.saves.progress.value.stage == self.stage + 1:
            self._record_progress(self.saves, self.stage, self._fresh_loadouts())

    def advance(self, won: World) -> None:
        """On to the next stage; or after the last, back to the first."""
        if self.on_last_stage:
            self.stage, self.loadouts = 0, self._fresh_loadouts()
        else:
            self.stage, self.loadouts = self.stage + 1, _carried_on(won)

    def retry(self, world: World) -> None:
        """Play this stage again. A defeat costs the score, and gives full lives."""
        if world.outcome == "lost":
            self.loadouts = self._fresh_loadouts()

    def _fresh_loadouts(self) -> list[Loadout]:
        return [Loadout(DIFFICULTIES[self.difficulty].lives) for _ in range(self.players)]

    def _record_progress(self, saves: Saves, stage: int, loadouts: list[Loadout]) -> None:
        """`stage` is the next to play, from 0. The file counts from 1."""
        progress, finished = saves.progress.value, stage == len(self.paths)
        progress.unlocked = max(progress.unlocked, min(stage + 1, len(self.paths)))
        if self.holds_save or stage + 1 > progress.stage:
            self.holds_save, progress.stage = True, 0 if finished else stage + 1
            progress.difficulty, progress.kits = self.difficulty, loadouts
        saves.progress.save()

    def _record_score(self, saves: Saves, world: World) -> None:
        if not world.score:
            return
        today, finished = date.today().isoformat(), world.outcome == "won"
        score = Score(world.score, self.stage + 1, self.difficulty, self.players, today, finished)
        saves.scores.value.add(score)
        saves.scores.save()
        if score in (best := saves.scores.value.best):
            self.ranking = f"That is number {best.index(score) + 1} in the high scores."


def _carried_on(won: World) -> list[Loadout]:
    """A partner who ran out of lives comes back for the next stage."""
    return [replace(player.loadout, lives=max(player.loadout.lives, 1)) for player in won.players]
