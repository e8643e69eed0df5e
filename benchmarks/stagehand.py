"""Runs the real App with no display, with the autopilot at the controls."""

import pygame

from benchmarks.rows import seconds
from game.campaign.run import CampaignRun
from game.campaign.standing import Campaign
from game.files.live_tuning import LiveTuning
from game.sim import Level, World
from game.sim.ai.autopilot import Autopilot
from game.ui.app import App
from game.ui.screens.play.screen import PlayScreen
from game.ui.screens.title.screen import TitleScreen, play_dropped


def new_app() -> App:
    pygame.display.init()
    app = App(LiveTuning(), play_dropped)
    app.unattended = True
    app.push(TitleScreen(app, seed=0))
    return app


class Show:
    """One level on the play screen."""

    def __init__(self, app: App, level: Level, seed: int = 0) -> None:
        self._app, screen = (
            app,
            PlayScreen(app, CampaignRun([], Campaign(1, seed=seed)), trial=level),
        )
        app.pop(len(app.stack) - 1)
        app.push(screen)
        assert screen.view
        self.world: World = screen.view.world
        self._pilot, self._commands = (
            Autopilot(self.world, seed=seed),
            list(screen._controls.commands()),
        )
        screen._controls.commands = lambda: self._commands  # type: ignore[method-assign]

    def frame(self) -> float:
        """Seconds for all of a frame but the flip. The autopilot's thinking is left out."""
        self._commands = [self._pilot.command()]
        return seconds(self._frame)

    def _frame(self) -> None:
        for event in pygame.event.get():
            self._app.dispatch(event)
        self._app.tick()
        self._app.draw()
