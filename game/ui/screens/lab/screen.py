"""The lab's screen: a row of tabs, and the one that is open."""

from functools import cached_property, partial
from pathlib import Path

import pygame

from game.collision.constants import preset
from game.study.courses import COURSES
from game.study.tour import TOUR
from game.ui.kit import theme
from game.ui.kit.app import App
from game.ui.kit.canvas import Canvas
from game.ui.kit.forms.form import Form
from game.ui.kit.scene import Scene
from game.ui.kit.text import write
from game.ui.platform.keys import is_save
from game.ui.platform.pads import is_menu_button
from game.ui.screens.lab.bench_tab import BenchTab
from game.ui.screens.lab.sandbox.tab import SandboxTab
from game.ui.screens.lab.tab import Tab
from game.ui.screens.lab.tour_tab import TourTab

_TABS = {"bench": "Clipping lab", "sandbox": "Geometry", "tour": "Guided tour"}


class LabScreen(Scene):
    toast_at = (640, 718)

    def __init__(self, app: App, level: Path | None = None) -> None:
        self.app = app
        self.bench = BenchTab(app, level)
        self._open, self._bar = "bench", Form(app, 16)
        for index, (name, label) in enumerate(_TABS.items()):
            place = (8 + index * 138, 6, 132, 32)
            self._bar.button(
                place, label, partial(self._switch, name), partial(self._is_open, name)
            )
        self._bar.button((1192, 6, 80, 32), "Leave", app.nav.pop)

    @cached_property
    def sandbox(self) -> SandboxTab:
        course = self.bench.model.course
        return SandboxTab(self.app, None if course.fault else course.track.level)

    @cached_property
    def tour(self) -> TourTab:
        return TourTab(self.app, leave=partial(self._switch, "bench"))

    @property
    def tab(self) -> Tab:
        tab: Tab = getattr(self, self._open)
        return tab

    def turn_to(self, page: str) -> None:
        """One of `game.study.pages.PAGES`."""
        if page in COURSES:
            self.bench.model.open(COURSES[page])
        elif page == "audit":
            self.bench.find_worst_clip()
        elif page.startswith("tour"):
            self._switch("tour")
            self.tour.go_to(min(int(page.partition("-")[2] or 1), len(TOUR)) - 1)
        else:
            self._switch("sandbox")
            self.sandbox.open(page)

    def shown(self) -> None:
        self.bench.let_go()

    def handle(self, event: pygame.event.Event) -> None:
        if is_save(event) and not self.tab.form.finish_typing():
            return
        if self.tab.form.handle(event) or self._bar.handle(event):
            return
        key = event.key if event.type == pygame.KEYDOWN and not event.repeat else None
        if key == pygame.K_ESCAPE or is_menu_button(event):
            self.app.nav.pop()
        elif key == pygame.K_TAB:
            names = list(_TABS)
            self._switch(names[(names.index(self._open) + 1) % len(names)])
        else:
            self.tab.handle(event)

    def tick(self) -> None:
        self.dirty |= self.tab.tick() | self.tab.form.tick() | self._bar.tick()

    def poll(self) -> None:
        self.dirty |= self.bench.take_in_saves()

    def takes_drop(self, path: Path) -> bool:
        self._switch("bench")
        self.bench.open_level(path)
        return True

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(theme.BACKGROUND)
        if self._open != "tour":
            words = "← New to this? The tour is six screens."
            write(canvas, words, (428, 22), 15, theme.DIM, anchor="midleft")
        self.tab.draw(canvas)
        self.tab.form.draw(canvas)
        self._bar.draw(canvas)

    def _is_open(self, name: str) -> bool:
        return name == self._open

    def _switch(self, name: str) -> None:
        self.tab.form.finish_typing()
        self.bench.let_go()
        self._open = name
        self.app.toasts.hush()


def open_screen(app: App, level: Path | None = None, page: str = "", versus: str = "") -> None:
    app.nav.push(lab := LabScreen(app, level))
    if page:
        lab.turn_to(page)
    if versus:
        lab.bench.model.compare(preset(versus))
