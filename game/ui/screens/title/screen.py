"""The title screen, and the ways into a game from it."""

from collections.abc import Callable
from pathlib import Path
from random import randrange

import pygame

from game.campaign.run import CampaignRun
from game.campaign.standing import Campaign
from game.files import stages
from game.sim.kinds import DIFFICULTIES
from game.ui.app import App
from game.ui.kit import theme
from game.ui.kit.dialog import Dialog
from game.ui.kit.menu import Item, MenuScreen
from game.ui.kit.text import write
from game.ui.kit.widgets import hints
from game.ui.render.sprites import sprite, stamp
from game.ui.screens.play.screen import PlayScreen
from game.ui.screens.title.help import HelpScreen
from game.ui.screens.title.options import OptionsScreen
from game.ui.screens.title.poster import poster
from game.ui.screens.title.scores import ScoresScreen
from game.ui.screens.title.stages import StagesScreen
from game.ui.tools import open_editor, open_lab


def play_dropped(app: App, path: Path) -> None:
    """In place of any game under way, but over an editor, whose work must stay."""
    files = stages.stages_in(path) if path.is_dir() else [path]
    if not files:
        app.say(f"There are no level files in {path.name}.", bad=True)
        return
    playing = [index for index, scene in enumerate(app.stack) if isinstance(scene, PlayScreen)]
    if playing:
        app.pop(len(app.stack) - playing[0])
    title = app.stack[0]
    assert isinstance(title, TitleScreen)
    title.play_files(files)


class TitleScreen(MenuScreen):
    row_height = 40

    def __init__(self, app: App, seed: int | None = None) -> None:
        super().__init__(app, "", [], pygame.Rect(760, 0, 420, 0))
        self.players, self.seed = 1, seed  # with no seed, each game gets its own

    def shown(self) -> None:
        app, progress = self.app, self.app.saves.progress.value
        resumable = 0 < progress.stage <= len(stages.campaign())
        items = [
            Item(f"Continue at stage {progress.stage}", self._resume, lambda: progress.difficulty)
        ] * resumable + [
            Item("New game", self._ask_to_start_over if resumable else self.play_stage),
            Item("Players", value=lambda: str(self.players), adjust=self._switch_players),
            Item("Difficulty", value=lambda: app.settings.difficulty, adjust=self._turn_difficulty),
            Item("Stages", lambda: app.push(StagesScreen(app, self.play_stage))),
            Item("Clipping lab", lambda: self._open(open_lab)),
            Item("Map editor", lambda: self._open(open_editor)),
            Item("High scores", lambda: app.push(ScoresScreen(app))),
            Item("Options", lambda: app.push(OptionsScreen(app))),
            Item("Help", lambda: app.push(HelpScreen(app))),
            Item("Quit", app.quit),
        ]
        if len(items) != len(self.items):
            self.index = 0
        self.items = items
        self.area.height = len(items) * self.row_height
        self.area.centery = 350

    def back(self) -> None:
        self.select(-1)  # to Quit: one Esc too many should not close the game

    def play_stage(self, index: int = 0, holds_save: bool = False) -> None:
        files = stages.campaign()
        campaign = Campaign(len(files), index, self.players, self.app.settings.difficulty)
        self._play(CampaignRun(files, campaign, self.app.saves, holds_save))

    def play_files(self, files: list[Path]) -> None:
        campaign = Campaign(len(files), 0, self.players, self.app.settings.difficulty)
        self._play(CampaignRun(files, campaign))

    def draw(self, canvas: pygame.Surface) -> None:
        canvas.fill(theme.BACKGROUND)
        stamp(canvas, sprite("logo", 72), (390, 150))
        write(
            canvas,
            "A tank game whose collision you can see and change",
            (390, 272),
            21,
            theme.DIM,
            anchor="center",
        )
        stamp(canvas, poster(), (390, 470))
        self.draw_items(canvas)
        hints(
            canvas,
            [("↑ ↓", "move"), ("← →", "change"), ("Enter", "start"), ("F11", "fullscreen")],
            696,
        )

    def _resume(self) -> None:
        progress, files = self.app.saves.progress.value, stages.campaign()
        players, kits = len(progress.kits), list(progress.kits)
        campaign = Campaign(len(files), progress.stage - 1, players, progress.difficulty, kits=kits)
        self._play(CampaignRun(files, campaign, self.app.saves, holds_save=True))

    def _ask_to_start_over(self) -> None:
        def start() -> None:
            self.app.pop()
            self.play_stage(holds_save=True)

        stage = self.app.saves.progress.value.stage
        words = f"Once you clear stage 1, it takes the place of your game at stage {stage}."
        items = [Item("Start a new game", start), Item("Back", self.app.pop)]
        self.app.push(Dialog(self.app, self, "Start over?", words, items))

    def _play(self, run: CampaignRun) -> None:
        if not run.paths:
            self.app.say("The game's own stages are missing from its levels folder.", bad=True)
            return
        run.campaign.seed = randrange(1_000_000) if self.seed is None else self.seed
        self.app.push(PlayScreen(self.app, run))

    def _open(self, tool: Callable[[App], object]) -> None:
        try:
            tool(self.app)
        except ImportError as missing:
            self.app.say(str(missing), bad=True)

    def _switch_players(self, _: int) -> None:
        self.players = 3 - self.players

    def _turn_difficulty(self, by: int) -> None:
        names, settings = list(DIFFICULTIES), self.app.settings
        settings.difficulty = names[(names.index(settings.difficulty) + by) % len(names)]
        self.app.saves.settings.save()
