"""The main loop: it hands events and ticks to the top screen of a stack, and shows it."""

import time
from collections.abc import Callable
from pathlib import Path

import pygame

from game.files.live_tuning import LiveTuning
from game.files.saves import Saves
from game.sim.command import TICK_RATE
from game.ui.kit import theme
from game.ui.kit.scene import Scene
from game.ui.kit.widgets import notice
from game.ui.platform.keys import latin_key, scancode_of
from game.ui.platform.pacing import Pacer
from game.ui.platform.pads import Pads
from game.ui.platform.sound import Sound
from game.ui.platform.window import Window

POLL_EVERY = 12  # ticks. Two polls see a save, so it shows within half a second.
KEY_REPEAT = (350, 45)  # milliseconds before the first repeat, and between the rest
_MOUSE = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)


class App:
    def __init__(self, tuning: LiveTuning, play_file: Callable[["App", Path], None]) -> None:
        pygame.font.init()
        self.tuning = tuning
        self.saves = Saves()
        self.settings = self.saves.settings.value
        self.window = Window(self.settings.fullscreen)
        self.sound = Sound(self.settings)
        self.pads = Pads()
        self.mouse = (0, 0)
        self.unattended = False
        self.ticks = 0
        self.stack: list[Scene] = []
        self._play_file = play_file
        self._keys_down: set[int] = set()
        self._window_size = self.window.size
        self._f11_rests_until = self._pointer_rests_until = 0
        self._message = ("", theme.TEXT, 0)  # its text, its colour, and the tick when it goes
        self._covered: tuple[pygame.Surface, pygame.Rect] | None = None  # what is under it
        pygame.key.set_repeat(*KEY_REPEAT)

    @property
    def scene(self) -> Scene:
        return self.stack[-1]

    def push(self, scene: Scene) -> None:
        self.stack.append(scene)
        self._show()

    def pop(self, count: int = 1) -> None:
        del self.stack[max(len(self.stack) - count, 0) :]
        self._show()

    def replace(self, scene: Scene, count: int = 1) -> None:
        self.stack[-count:] = [scene]
        self._show()

    def quit(self) -> None:
        """Screens close from the top, and one with unsaved work stops it there."""
        while self.stack and self.scene.may_quit():
            self.pop()

    def play_file(self, path: Path) -> None:
        self._play_file(self, path)

    def say(self, text: str, bad: bool = False) -> None:
        seconds = 2 + len(text) // 14
        self._message = text, theme.RED if bad else theme.AMBER, self.ticks + seconds * TICK_RATE
        if self.stack:
            self.scene.dirty = True

    def hush(self) -> None:
        self._message, self.scene.dirty = ("", theme.TEXT, 0), True

    def toggle_fullscreen(self) -> None:
        self.settings.fullscreen = not self.settings.fullscreen
        self.saves.settings.save()
        self.window.set_fullscreen(self.settings.fullscreen)
        self._pointer_rests_until = self.ticks + TICK_RATE // 4  # the window moved, not the mouse
        self._show()

    def run(self, frames: int | None = None) -> None:
        """Until the last screen closes; or for that many frames, as fast as they come."""
        if frames is not None:
            self.unattended = True
            for _ in range(frames):
                self.frame()
            return
        pacer = Pacer(time.perf_counter())
        while self.stack:
            time.sleep(pacer.wait(time.perf_counter()))
            if ticks := pacer.ticks_due(time.perf_counter()):
                self.frame(ticks)

    def frame(self, ticks: int = 1) -> None:
        for event in pygame.event.get():
            for meaning in self.pads.translate(event):
                self.dispatch(meaning)
        for _ in range(ticks):
            self.tick()
        if self.stack and self.scene.dirty:
            self.draw()
            self.window.present()

    def dispatch(self, event: pygame.event.Event) -> None:
        if not self.stack:
            return
        self.scene.dirty = True
        if event.type == pygame.MOUSEMOTION and self.ticks < self._pointer_rests_until:
            return
        if event.type in _MOUSE:
            self.mouse = event.pos = self.window.to_canvas(event.pos)
        elif event.type in (pygame.KEYDOWN, pygame.KEYUP):
            self._note_key(event)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._keys_down.clear()

        if event.type == pygame.QUIT:
            self.quit()
        elif event.type == pygame.DROPFILE:
            self.scene.dropped(Path(event.file))
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_F11:
            # The switch makes a new window, to which a key that is still down is a new press.
            if not event.repeat and self.ticks >= self._f11_rests_until:
                self.toggle_fullscreen()
            self._f11_rests_until = self.ticks + TICK_RATE // 2
        else:
            self.scene.handle(event)

    def tick(self) -> None:
        if not self.stack:
            return
        self.ticks += 1
        if self.ticks % POLL_EVERY == 0:
            if self.tuning.poll():
                self._tell_of_tuning()
            self.scene.poll()
        if self.saves.messages:
            self.say(" ".join(dict.fromkeys(self.saves.messages)), bad=True)
            self.saves.messages.clear()
        if self.ticks == self._message[2]:
            self.scene.dirty = True
        self.scene.tick()

    def draw(self) -> pygame.Surface:
        if self._window_size != self.window.size:
            self._window_size = self.window.size
            self.scene.shown()
        canvas = self.window.canvas
        self.scene.dirty = False
        if self._covered:  # a screen may draw only what has changed
            canvas.blit(*self._covered)
        self.scene.draw(canvas)
        self._covered = None
        text, colour, until = self._message
        if self.ticks < until:
            clean = canvas.copy()
            place = notice(canvas, text, colour, midbottom=self.scene.message_at)
            self._covered = clean.subsurface(place), place
        return canvas

    def _tell_of_tuning(self) -> None:
        if not (problem := self.tuning.problem):
            self.say("The saved tuning is in force.")
        elif self.scene.shows_tuning_problem:
            self.hush()
        else:
            self.say(problem, bad=True)

    def _note_key(self, event: pygame.event.Event) -> None:
        event.scancode = getattr(event, "scancode", 0) or scancode_of(event.key)
        event.key = latin_key(event.key, event.scancode)
        event.mod = getattr(event, "mod", 0)
        if event.type == pygame.KEYDOWN:
            event.repeat = event.scancode in self._keys_down
            self._keys_down.add(event.scancode)
        else:
            self._keys_down.discard(event.scancode)

    def _show(self) -> None:
        self.sound.engine(None)
        if self.stack:
            pygame.key.stop_text_input()  # or an input method would swallow keys
            self.window.reset_cursor()
            self.scene.dirty = True
            self.scene.shown()
