"""A stage being played: input goes to the World, and a saved level or tuning is taken in."""

from functools import partial

import pygame

from game.campaign.run import CampaignRun
from game.files.disk import Watch
from game.files.levels import load_document
from game.files.stages import title_of
from game.sim import Level, World
from game.ui.kit import theme
from game.ui.kit.app import App
from game.ui.kit.canvas import Canvas
from game.ui.kit.scene import Scene
from game.ui.kit.widgets import notice
from game.ui.platform.controls import Controls
from game.ui.platform.keys import action_of, bindings, key_name
from game.ui.platform.pads import PAD_UNPLUGGED, is_menu_button
from game.ui.screens.play import study_keys
from game.ui.screens.play.menus import DefeatMenu, PauseMenu
from game.ui.screens.play.view import WorldView

LAST_LOOK_TICKS = 100  # to see the final explosion
ERRORS_SHOWN = 4
_BANNERS = {"won": ("Stage cleared", theme.GREEN), "lost": ("Defeat", theme.RED)}


class PlayScreen(Scene):
    """Plays the run's files in turn, or else `trial`: a level straight from the editor."""

    is_game = shows_tuning_problem = True
    toast_at = (640, 718)  # over the keys, since the fight goes on

    def __init__(self, app: App, run: CampaignRun, trial: Level | None = None) -> None:
        self.app = app
        self.run, self._trial = run, trial
        self.view: WorldView | None = None  # None while the level has never been playable
        self.problem = ""
        self.paused = False
        self._ended_for = 0
        self._open_stage()

    def shown(self) -> None:
        self._keys = bindings(self.app.settings)
        self._controls = Controls(self.app.input, self._keys, self.run.players)

    def restart(self) -> None:
        if self.view:
            self.run.retry(self.view.world)
            self._start(self.view.world.level)
        self.app.nav.back_to(self)

    def handle(self, event: pygame.event.Event) -> None:
        self._controls.handle(event)
        if event.type in (pygame.WINDOWFOCUSLOST, PAD_UNPLUGGED) and not self.app.unattended:
            self._pause(True)
        elif is_menu_button(event):
            self._open_menu()
        elif event.type == pygame.KEYDOWN:
            action = action_of(self.app.settings, event.scancode)
            study_keys.press(self.app, action, event.repeat)
            if event.repeat:
                return
            if event.key == pygame.K_ESCAPE:
                self._open_menu()
            elif action == "pause":
                self._pause(not self.paused)

    def poll(self) -> None:
        self._follow_tuning()
        if self._watch and self._watch.saved():
            self._load(announcement=f"Reloaded {self._watch.path.name}.")
            self.dirty = True

    def tick(self) -> None:
        if self.view is None:
            return
        world = self.view.world
        self._follow_tuning()
        if self.paused:
            self._controls.forget_taps()
            return
        self.view.follow(world.step(self._controls.commands()), self.app.sound)
        self.dirty = True
        if world.outcome:
            if not self._ended_for:
                self.run.record(world)
            self._ended_for += 1
            if self._ended_for == LAST_LOOK_TICKS:
                self._conclude(world)

    def draw(self, canvas: Canvas) -> None:
        field = theme.FIELD
        if self.view is None:
            canvas.fill(theme.BACKGROUND)
            words = f"{self.problem}\n\nSave the file and it starts at once, or press Esc."
            notice(canvas, words, theme.RED, center=canvas.whole.center)
            return
        self.view.draw(canvas)
        y: float = field.top + 10
        for problem in filter(None, (self.problem, self.app.tuning.problem)):
            y = notice(canvas, problem, theme.RED, midtop=(field.centerx, y)).bottom + 8
        if (outcome := self.view.world.outcome) and self.app.nav.top is self:
            words, colour = _BANNERS[outcome]
            notice(canvas, words, colour, 36, center=field.center)
        if self.paused and self.app.nav.top is self:
            words = f"Paused. Press {key_name(self._keys['pause'])} to go on."
            notice(canvas, words, theme.AMBER, 20, midtop=(field.centerx, y))

    def _follow_tuning(self) -> None:
        if self.view and self.view.world.tuning != self.app.tuning.tuning:
            self.view.world.retune(self.app.tuning.tuning)
            self.dirty = True

    def _open_stage(self) -> None:
        self.view, self._watch = None, None if self._trial else Watch(self.run.path)
        if self._trial:
            self._start(self._trial)
        else:
            self._load()
        if self.view:
            self.app.sound.play("start")

    def _load(self, announcement: str = "") -> None:
        path = self.run.path
        document = load_document(path)
        if not document.errors:
            self._start(document.level())
            if document.as_read:  # the reader had to guess, or to leave something out
                announcement = document.as_read[0].describe(path.name)
            if announcement:
                self.app.toasts.say(announcement)
            return
        lines = [error.describe(path.name) for error in document.errors[:ERRORS_SHOWN]]
        more = len(document.errors) - len(lines)
        self.problem = "\n".join(lines + [f"…and {more} more."] * (more > 0))

    def _start(self, level: Level) -> None:
        try:
            world = self.run.world(level, self.app.tuning.tuning)
        except ValueError as error:
            self.problem = str(error)
            return
        title = level.name or ("Untitled" if self._trial else title_of(self.run.path))
        if len(self.run.paths) > 1:
            title = f"{self.run.stage + 1}. {title}"
        self.view = WorldView(world, title, self.app.settings)
        self.problem, self._ended_for = "", 0

    def _pause(self, on: bool) -> None:
        if on != self.paused:
            self.paused = on
            self.app.sound.engine(None)
            self.app.sound.play("pause")

    def _open_menu(self) -> None:
        if self._trial or self.view is None:
            self.app.nav.pop()
        elif self.view.world.outcome:
            self._conclude(self.view.world)
        else:
            self.paused = False
            self.app.nav.push(PauseMenu(self.app, self, self.restart))

    def _conclude(self, world: World) -> None:
        self.app.sound.play(str(world.outcome))
        if self._trial:
            self.app.nav.pop()
            self.app.toasts.say(f"The trial was {world.outcome}.")
        elif world.outcome == "lost":
            self.app.nav.push(DefeatMenu(self.app, self, world, self.run.ranking, self.restart))
        else:
            go_on, leave = partial(self._go_on, world), partial(self.app.nav.close, self)
            self.app.nav.open("tally", self.run, world, go_on, leave)

    def _go_on(self, won: World) -> None:
        if self.run.on_last_stage and len(self.run.paths) > 1:
            self.app.nav.close(self)
            self.app.nav.open("ending", self.run, won.score)
        else:
            self.run.advance(won)
            self._open_stage()
            self.app.nav.back_to(self)


def open_screen(app: App, run: CampaignRun, trial: Level | None = None) -> None:
    if run.paths or trial:
        app.nav.push(PlayScreen(app, run, trial))
    else:
        app.toasts.say("The game's own stages are missing from its levels folder.", bad=True)
