"""The title screen, and the ways into a game from it."""

import pygame

from game.campaign.campaigns import main_campaign
from game.campaign.run import CampaignRun
from game.files import stages
from game.sim.kinds import DIFFICULTIES
from game.ui.kit import theme
from game.ui.kit.app import App
from game.ui.kit.canvas import Canvas
from game.ui.kit.dialog import Dialog
from game.ui.kit.menu import Item, MenuScreen
from game.ui.kit.text import write
from game.ui.kit.widgets import hints
from game.ui.render.sprites import stamp
from game.ui.screens.title.poster import draw_poster


class TitleScreen(MenuScreen):
    row_height = 40

    def __init__(self, app: App) -> None:
        super().__init__(app, "", [], pygame.Rect(760, 0, 420, 0))

    def shown(self) -> None:
        super().shown()
        app, progress = self.app, self.app.saves.progress.value
        resumable = 0 < progress.stage <= len(stages.campaign())
        items = [
            Item(f"Continue at stage {progress.stage}", self._resume, lambda: progress.difficulty)
        ] * resumable + [
            Item("New game", self._ask_to_start_over if resumable else self.play_stage),
            Item("Players", value=lambda: str(app.setup.players), adjust=self._switch_players),
            Item("Difficulty", value=lambda: app.settings.difficulty, adjust=self._turn_difficulty),
            Item("Stages", lambda: app.nav.open("stages", self.play_stage)),
            Item("Clipping lab", lambda: app.nav.open("lab")),
            Item("Map editor", lambda: app.nav.open("editor")),
            Item("High scores", lambda: app.nav.open("scores")),
            Item("Options", lambda: app.nav.open("options")),
            Item("Help", lambda: app.nav.open("help")),
            Item("Quit", app.nav.quit),
        ]
        if len(items) != len(self.items):
            self.index = 0
        self.items = items
        self.area.height = len(items) * self.row_height
        self.area.centery = 350

    def back(self) -> None:
        self.select(-1)  # to Quit: one Esc too many should not close the game

    def play_stage(self, index: int = 0, holds_save: bool = False) -> None:
        app = self.app
        run = CampaignRun.new(stages.campaign(), app.setup, app.settings.difficulty, app.saves)
        run.stage, run.holds_save = index, holds_save
        app.nav.open("play", run)

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(theme.BACKGROUND)
        stamp(canvas, "logo", 72, (390, 150))
        write(
            canvas,
            "A tank game whose collision you can see and change",
            (390, 272),
            21,
            theme.DIM,
            anchor="center",
        )
        draw_poster(canvas, (390, 470))
        self.draw_items(canvas)
        hints(
            canvas,
            [("↑ ↓", "move"), ("← →", "change"), ("Enter", "start"), ("F11", "fullscreen")],
            696,
        )

    def _resume(self) -> None:
        app = self.app
        app.nav.open("play", CampaignRun.resumed(main_campaign(), app.setup, app.saves))

    def _ask_to_start_over(self) -> None:
        def start() -> None:
            self.app.nav.pop()
            self.play_stage(holds_save=True)

        stage = self.app.saves.progress.value.stage
        words = f"Once you clear stage 1, it takes the place of your game at stage {stage}."
        items = [Item("Start a new game", start), Item("Back", self.app.nav.pop)]
        self.app.nav.push(Dialog(self.app, self, "Start over?", words, items))

    def _switch_players(self, _: int) -> None:
        self.app.setup.players = 3 - self.app.setup.players

    def _turn_difficulty(self, by: int) -> None:
        names, settings = list(DIFFICULTIES), self.app.settings
        settings.difficulty = names[(names.index(settings.difficulty) + by) % len(names)]
        self.app.saves.settings.save()


def open_screen(app: App) -> None:
    app.nav.push(TitleScreen(app))
