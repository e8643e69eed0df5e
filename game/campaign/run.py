"""A campaign with its level files. The game's own campaign also keeps progress and scores."""

from dataclasses import dataclass
from datetime import date
from pathlib import Path

from game.campaign.standing import Campaign
from game.files.saves import Saves, Score
from game.sim import World


@dataclass
class CampaignRun:
    paths: list[Path]
    campaign: Campaign
    saves: Saves | None = None  # None for other people's levels, which leave no record
    holds_save: bool = False  # is it the game that Continue resumes? If not, it must get further.
    record: str = ""  # a word on where its score came in the table

    @property
    def path(self) -> Path:
        return self.paths[self.campaign.stage]

    def won(self, world: World) -> None:
        self.campaign.advance(world)
        if self.campaign.finished:
            self._record_score(world)
        self._record_progress()

    def lost(self, world: World) -> None:
        self._record_score(world)
        self.campaign.start_afresh()
        if (
            self.holds_save
            and self.saves
            and self.saves.progress.value.stage == self.campaign.stage + 1
        ):
            self._record_progress()

    def _record_progress(self) -> None:
        if self.saves:
            campaign, progress = self.campaign, self.saves.progress.value
            progress.unlocked = max(progress.unlocked, min(campaign.stage + 1, campaign.length))
            if self.holds_save or campaign.stage + 1 > progress.stage:
                self.holds_save, progress.stage = (
                    True,
                    0 if campaign.finished else campaign.stage + 1,
                )
                progress.difficulty, progress.kits = campaign.difficulty, campaign.kits
            self.saves.progress.save()

    def _record_score(self, world: World) -> None:
        self.record = ""
        if self.saves and world.score:
            run, today = self.campaign, date.today().isoformat()
            stage = min(run.stage + 1, run.length)
            score = Score(world.score, stage, run.difficulty, run.players, today, run.finished)
            table = self.saves.scores.value
            table.add(score)
            ranks = (rank for rank, row in enumerate(table.best, 1) if row is score)
            self.record = next((f"That is number {rank} in the high scores." for rank in ranks), "")
            self.saves.scores.save()
