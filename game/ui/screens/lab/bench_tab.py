"""The clipping lab itself: courses to run, a tank to drive or drag, and time to scrub."""

from functools import partial
from pathlib import Path

import pygame

from game.files import LevelError, load_level, stages
from game.files.disk import Watch
from game.sim.command import TICK_RATE
from game.study.audit import Audit, TooLarge
from game.study.bench import Bench
from game.study.courses import COURSES, Course, audited, level_course
from game.ui.kit.app import App
from game.ui.kit.canvas import Canvas
from game.ui.kit.level_picker import pick_level
from game.ui.kit.text import paragraph
from game.ui.kit.widgets import hints
from game.ui.platform.controls import Controls
from game.ui.platform.keys import bindings, is_command, is_save
from game.ui.screens.lab import lanes
from game.ui.screens.lab.chart import draw_chart, draw_table
from game.ui.screens.lab.hands import Hands
from game.ui.screens.lab.tab import HINTS_Y, Tab
from game.ui.screens.lab.tuning_panel import TuningPanel

COURSE_SPEED, ROUTE_SPEED = 1.5, 5.0  # tiles a second
AUDIT_A_TICK = 400  # positions
MOST_ZOOM = 16.0
CHART, TABLE = pygame.Rect(312, 534, 548, 156), pygame.Rect(868, 534, 404, 156)
_HINTS = (
    ("↑ ← ↓ →", "drive"),
    ("drag", "the tank"),
    ("Space", "run or pause"),
    (", .", "step back, on"),
    ("R", "restart"),
    ("wheel", "magnify"),
    ("Ctrl S", "save"),
    ("Tab", "next tab"),
    ("Esc", "leave"),
)


class BenchTab(Tab):
    def __init__(self, app: App, level: Path | None) -> None:
        super().__init__(app)
        self.model = Bench(COURSES["wall"], app.tuning.tuning)
        self.panel = TuningPanel(app, self.form, self.model)
        self.zoom = 1.0
        self._in_force = app.tuning.tuning
        self._level: Watch | None = None
        self._audit: Audit | None = None  # while it searches
        self.let_go()
        self._add_courses()
        self._add_transport()
        if level:
            self.open_level(level)

    def let_go(self) -> None:
        """Of the keys and the tank, since their release may go elsewhere."""
        controls = Controls(self.app.input, bindings(self.app.settings), players=1)
        self._hands = Hands(self.model, controls)

    def open_level(self, path: Path) -> None:
        try:
            level = load_level(path)
        except LevelError as error:
            self.app.toasts.say(str(error), bad=True)
        else:
            self.model.open(level_course(level, level.name or stages.title_of(path)))
        self._level, self._audit = Watch(path), None

    def find_worst_clip(self) -> None:
        if self.model.course.fault and stages.campaign():
            self.open_level(stages.campaign()[0])
        try:
            self._audit = Audit(self.model.track.level, self.model.run.tuning)
        except TooLarge as error:
            self._audit = None
            self.app.toasts.say(str(error), bad=True)

    def take_in_saves(self) -> bool:
        if self._in_force != self.app.tuning.tuning:
            self._in_force = self.app.tuning.tuning
            self.model.retune(self._in_force)
        elif self._level and self._level.saved() and not self.model.course.fault:
            self.open_level(self._level.path)
        else:
            return False
        return True

    def handle(self, event: pygame.event.Event) -> None:
        if is_command(event):
            if is_save(event) and not event.repeat:
                self.panel.save()
            return
        self._hands.handle(event)
        if event.type == pygame.KEYDOWN:
            self._press(event)
        elif event.type == pygame.MOUSEWHEEL:
            self.zoom = min(max(self.zoom * 1.25**event.y, 1.0), MOST_ZOOM)

    def tick(self) -> bool:
        if self._audit:
            self._search(self._audit)
        elif not self._hands.drive():
            if not self.model.playing:
                return False
            speed = COURSE_SPEED if self.model.course.fault else ROUTE_SPEED
            self.model.advance(speed / TICK_RATE)
        return True

    def draw(self, canvas: Canvas) -> None:
        model, words = self.model, self.model.course.watch
        if self._audit:
            words = f"Visiting every position that the tank can reach: {self._audit.positions:,}…"
        paragraph(canvas, words, (lanes.AREA.x + 2, 81), lanes.AREA.width, 16)
        self.panel.draw(canvas)
        lanes.draw_lanes(canvas, model, self.zoom, self._hands.dragging_through)
        draw_chart(canvas, CHART, model.run.tuning)
        draw_table(canvas, TABLE, [run.tuning for run in model.runs])
        hints(canvas, _HINTS, HINTS_Y)

    def _add_courses(self) -> None:
        form, model = self.form, self.model

        def on_course() -> bool:
            return model.course.fault is not None

        def on_level() -> bool:
            return model.course.fault is None

        for index, course in enumerate(COURSES.values()):
            place, lit = (312 + index * 86, 46, 82, 30), partial(self._is_open, course.title)
            form.button(place, course.title, partial(self._choose, course), lit)
        form.button(
            (914, 46, 96, 30), "A level…", partial(pick_level, self.app, self.open_level), on_level
        )
        form.button((1056, 46, 106, 30), "Cause it", partial(self._try, False), shown=on_course)
        form.button((1166, 46, 106, 30), "Cure it", partial(self._try, True), shown=on_course)
        form.button(
            (1056, 46, 216, 30), "Find the worst clip", self.find_worst_clip, shown=on_level
        )

    def _add_transport(self) -> None:
        form, model, y = self.form, self.model, 498

        def scrub(share: float) -> None:
            model.playing = False
            model.seek(share * model.length)

        form.button((312, y, 76, 30), "Restart", self._restart)
        form.button((392, y, 76, 30), "← Step", partial(model.step, -1))
        form.button(
            (472, y, 76, 30), lambda: "Pause" if model.playing else "Run", model.play_or_pause
        )
        form.button((552, y, 76, 30), "Step →", partial(model.step, 1))
        form.slider((640, y + 8, 632, 14), lambda: model.clock / (model.length or 1), scrub)

    def _choose(self, course: Course) -> None:
        self.zoom = 1.0
        self.model.open(course)

    def _is_open(self, title: str) -> bool:
        return self.model.course.title == title

    def _restart(self) -> None:
        self.model.open(self.model.course)

    def _try(self, cure: bool) -> None:
        fault = self.model.course.fault
        assert fault
        self.model.retune(fault.cure if cure else fault.cause)
        self._restart()
        self.app.toasts.say(f"The {'cure' if cure else 'cause'}: {fault.remedy(cure)}.")

    def _search(self, audit: Audit) -> None:
        audit.search(AUDIT_A_TICK)
        if audit.level is not self.model.track.level:  # another course was chosen meanwhile
            self._audit = None
        elif audit.tuning != self.model.run.tuning:
            self.find_worst_clip()
        elif audit.done:
            self._audit = None
            self.model.open(audited(self.model.course, audit))

    def _press(self, event: pygame.event.Event) -> None:
        if event.scancode in (pygame.KSCAN_COMMA, pygame.KSCAN_PERIOD):
            self.model.step(-1 if event.scancode == pygame.KSCAN_COMMA else 1)
        elif event.key == pygame.K_SPACE and not event.repeat:
            self.model.play_or_pause()
        elif event.key == pygame.K_r:
            self._restart()
