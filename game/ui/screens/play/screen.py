"""The screen of a game: it loads each stage, takes the keys, and leads on to what follows."""

from collections.abc import Callable
from functools import partial

import pygame

from game.campaign.run import CampaignRun
from game.collision import Tuning
from game.collision.constants import NAMES
from game.files.disk import reason
from game.files.findings import FileProblem
from game.files.user_code import UserCodeError
from game.sim import Level
from game.sim.clip import Clip
from game.sim.command import TICK_RATE
from game.ui.kit import theme
from game.ui.kit.app import App
from game.ui.kit.canvas import Canvas
from game.ui.kit.menu import Item
from game.ui.kit.scene import Scene
from game.ui.kit.widgets import notice
from game.ui.platform.keys import action_of
from game.ui.platform.pads import PAD, PAD_UNPLUGGED, is_menu_button
from game.ui.screens.play import study_keys
from game.ui.screens.play.card import StageCard
from game.ui.screens.play.hearing import music_for
from game.ui.screens.play.hud.alarm import story_of
from game.ui.screens.play.layout import cameras
from game.ui.screens.play.menus import DefeatMenu, PauseMenu
from game.ui.screens.play.stage import Stage
from game.ui.screens.play.user_files import UserFiles

LAST_LOOK_TICKS = 100  # to see the final explosion
GO_BACK_TICKS = 5 * TICK_RATE
_TICKS = {"tick back": -1, "tick on": 1}
_PAD_WHILE_PAUSED = {"left": "tick back", "right": "tick on", "up": "next clip"}


class PlayScreen(Scene):
    is_game = shows_tuning_problem = True
    toast_at = (640, 40)  # over the stage's title, since the fight goes on

    def __init__(self, app: App, run: CampaignRun) -> None:
        self.app, self.run = app, run
        self.stage: Stage | None = None  # None while the level has never been playable
        self.problem = ""  # with the level
        self.bad_save = ""  # of a rule or a bot
        self._user_files = UserFiles(app.setup)
        run.records = app.setup.is_fair
        self._open_stage()

    def music(self) -> str:
        return music_for(self.stage.world) if self.stage else ""

    def has_play_to_lose(self) -> bool:
        world = self.stage and self.stage.world
        return bool(world and not world.outcome and world.tick > 2 * TICK_RATE)

    def shown(self) -> None:
        if self.stage:
            self.app.tuning.set_stage(self.stage.world.level)
            self.stage.take_keys()

    def closed(self) -> None:
        self.app.tuning.set_stage(None)

    def handle(self, event: pygame.event.Event) -> None:
        app, stage = self.app, self.stage
        escape = event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE and not event.repeat
        if escape or is_menu_button(event):
            self._open_menu()
        if stage is None or app.nav.stack[-1:] != [self]:
            return
        stage.handle(event)
        # Whoever writes a bot is in another window, and watches it play from there.
        left = event.type == pygame.WINDOWFOCUSLOST and not (app.unattended or app.setup.bot)
        if left or event.type == PAD_UNPLUGGED:
            stage.playback.pause()
        elif event.type == pygame.KEYDOWN:
            self._press(stage, action_of(app.settings, event.scancode), event.repeat)
        elif event.type == PAD and event.down:
            paused = _PAD_WHILE_PAUSED if stage.playback.paused else {}
            self._press(stage, paused.get(event.control, event.control), repeat=False)
        if not stage.playback.running:
            stage.refresh()

    def poll(self) -> None:
        if self.run.stage_was_saved():
            self._load(f"Reloaded {self.run.present.name}.")
            self.dirty = True
        if self.stage:
            self._reload_code(self.stage)
            self.dirty |= self.stage.follow_tuning()

    def tick(self) -> None:
        if stage := self.stage:
            self.dirty |= stage.tick()
            ended_at, world = stage.playback.ended_at or 0, stage.world
            if (
                world.outcome
                and stage.playback.running
                and world.tick >= ended_at + LAST_LOOK_TICKS
            ):
                self._conclude(stage)

    def draw(self, canvas: Canvas) -> None:
        if self.stage is None:
            canvas.fill(theme.BACKGROUND)
            words = f"{self.problem}\n\nSave the file and it starts at once, or press Esc."
            notice(canvas, words, theme.RED, center=canvas.whole.center)
            return
        self.stage.draw(canvas, on_top=self.app.nav.top is self)
        x, y = self.stage.layout(canvas).field.move(0, 10).midtop
        problems = self.problem, self.bad_save, self.stage.code_error, self.app.tuning.problem
        for problem in filter(None, problems):
            y = round(notice(canvas, problem, theme.RED, midtop=(x, y)).bottom) + 8

    def _press(self, stage: Stage, action: str, repeat: bool) -> None:
        playback = stage.playback
        acts: dict[str, Callable[[], object]] = {
            "pause": lambda: playback.pause(not playback.paused),
            "slow motion": lambda: setattr(playback, "slow", not playback.slow),
            "next clip": partial(self._next_clip, stage),
            "lab": partial(self._open_lab, stage),
            "save clip": partial(self._save_clip, stage),
            "hint": partial(self._hint, stage),
        }
        if stage.challenge:
            acts["retry challenge"] = self.restart
        if stage.challenge and stage.challenge.press(action):
            stage.refresh()
        elif action in _TICKS:
            stage.step_tick(_TICKS[action])
        elif action in acts and not repeat:
            acts[action]()
        elif study_keys.press(self.app, action, repeat):
            stage.refresh()

    def _say(self, words: str) -> None:
        self.app.toasts.say(words)

    # Loading.

    def _open_stage(self) -> None:
        self.stage, settings = None, self.app.settings
        self._load()
        if (stage := self.stage) and not (self.app.unattended or self.run.is_trial):
            met = [seen.removeprefix("enemy:") for seen in settings.hints_seen]
            stage.card = card = StageCard(stage.title, stage.world.level, met)
            if card.introduced:
                settings.hints_seen += [f"enemy:{kind}" for kind in card.introduced]
                self.app.saves.settings.save()
            self.app.sound.play("start")

    def _load(self, announcement: str = "") -> None:
        loaded = self.run.load()
        self.problem = loaded.problem
        if (
            loaded.level
            and self._start(loaded.level, loaded.title)
            and (loaded.note or announcement)
        ):
            self._say(loaded.note or announcement)

    def _start(self, level: Level, title: str) -> bool:
        """With a new recording. False if it cannot be played."""
        before = self.stage
        try:
            self.stage = Stage(self.app, self.run, level, title)
        except ValueError as error:
            self.problem = str(error)
            return False
        self.stage.playback.paused = bool(before and before.playback.paused)
        return True

    def _reload_code(self, stage: Stage) -> None:
        try:
            if not (name := self._user_files.reload_saved()):
                return
        except UserCodeError as error:
            self.bad_save = f"{error}\nThe last good version is still in use."
        else:
            self.bad_save = ""
            self._say(f"Reloaded {name}.")
            if stage.code_error:
                stage.code_error = ""
                stage.playback.pause(False)
        self.dirty = True

    def restart(self) -> None:
        if stage := self.stage:
            self.run.retry(stage.world)
            stage.playback.paused = False
            self._load()
        self.app.nav.back_to(self)

    # Clips.

    def _next_clip(self, stage: Stage) -> None:
        if not stage.playback.go_to_next_clip():
            self._say("You have not clipped yet.")

    def _clip_to_study(self, stage: Stage) -> Clip | None:
        """It pauses the game."""
        self.app.nav.back_to(self)
        playback, players = stage.playback, stage.world.players
        moments = (playback.timeline.moment(player.index) for player in players)
        if clip := playback.selected_clip() or next(filter(None, moments), None):
            playback.pause()
        else:
            self._say("Drive a little first, so that there is something to look at.")
        return clip

    def _open_lab(self, stage: Stage) -> None:
        def bring_back(tuning: Tuning) -> None:
            self.app.tuning.set_stage(stage.world.level)
            now = self.app.tuning.tuning
            changed = [
                n for n in NAMES if n != "multiplier" and getattr(now, n) != getattr(tuning, n)
            ]
            changed += ["margin"] * (
                "step" in changed and not stage.challenge
            )  # it holds the ray's length
            try:
                self.app.tuning.change({name: getattr(tuning, name) for name in changed})
            except ValueError as error:
                self.app.toasts.say(str(error), bad=True)

        if clip := self._clip_to_study(stage):
            self.app.toasts.hush()
            self.app.nav.open("lab", clip=clip, bring_back=bring_back)

    def _save_clip(self, stage: Stage) -> None:
        from game.ui.render.clip_gif import share_clip  # here, as it loads Pillow

        try:
            if clip := self._clip_to_study(stage):
                self._say(f"Saved {share_clip(clip)}, with a GIF beside it.")
        except (OSError, FileProblem) as error:
            why = reason(error) if isinstance(error, OSError) else error
            self.app.toasts.say(f"Could not save the clip: {why}.", bad=True)

    def _hint(self, stage: Stage) -> None:
        if stage.challenge:
            stage.challenge.hint_shown = not stage.challenge.hint_shown
        else:
            stage.playback.pause()
            self.app.toasts.hush()
            self.app.nav.open("learn", lesson=stage.adviser.lesson)

    # Menus, and what follows a stage.

    def _open_menu(self) -> None:
        if (stage := self.stage) is None or self.run.is_trial:
            self.app.nav.pop()
        elif stage.world.outcome:
            self._conclude(stage)
        else:
            stage.playback.paused = False
            study = [
                Item("Look back over the stage", partial(self._look_back, stage)),
                Item("Open this moment in the lab", partial(self._open_lab, stage)),
                Item("Save it as a clip and a GIF", partial(self._save_clip, stage)),
            ]
            self.app.nav.push(PauseMenu(self.app, self, self.restart, study))

    def _look_back(self, stage: Stage) -> None:
        self.app.nav.back_to(self)
        stage.playback.pause()

    def _conclude(self, stage: Stage) -> None:
        app, run, world = self.app, self.run, stage.world
        app.sound.play(str(world.outcome))
        if run.is_trial:
            app.nav.pop()
            self._say(f"The trial was {world.outcome}.")
        elif world.outcome == "won":
            app.nav.open(
                "tally", run, world, partial(self._go_on, stage), partial(app.nav.close, self)
            )
        else:
            story = story_of(world.defeat, len(world.players), world.level.max_clip)
            words = (
                story if stage.challenge else f"{story} You scored {world.score:,}. {run.ranking}"
            )
            choices = [
                Item(run.retry_label, self.restart, key=pygame.K_r),
                Item("Go back five seconds", partial(self._go_back, stage)),
                Item("Look back over the stage", partial(self._look_back, stage)),
            ]
            app.nav.push(DefeatMenu(app, self, words, choices, self._clear_of_defeat(stage)))
            app.nav.open("initials", run)

    def _clear_of_defeat(self, stage: Stage) -> tuple[int, int]:
        """Where a menu hides least of what ended the stage."""
        defeat, layout = stage.world.defeat, stage.layout(self.app.canvas)
        places = [defeat.position, (defeat.by or defeat).position] if defeat else []
        marks = [cameras(stage.world, layout)[0].pixel(place) for place in places]
        spots = ((640, 210), (640, 500), (260, 210), (1020, 210), (260, 500), (1020, 500))

        def hidden(spot: tuple[int, int]) -> int:
            menu = pygame.Rect(spot, (0, 0)).inflate(560, 440)
            return sum(menu.collidepoint(mark) for mark in marks)

        return min(spots, key=hidden)

    def _go_back(self, stage: Stage) -> None:
        stage.playback.seek((stage.playback.ended_at or 0) - GO_BACK_TICKS)
        stage.playback.paused, stage.card = False, StageCard()
        self.app.sound.play("ready")
        self.app.nav.back_to(self)

    def _go_on(self, won: Stage) -> None:
        self.run.advance(won.world)
        self._open_stage()
        self.app.nav.back_to(self)


def open_screen(app: App, run: CampaignRun) -> None:
    app.nav.push(PlayScreen(app, run))
