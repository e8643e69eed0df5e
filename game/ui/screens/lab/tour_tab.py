"""The guided tour: one idea a screen, each shown by a real run."""

from collections.abc import Callable
from functools import partial

import pygame

from game.sim.command import TICK_RATE
from game.study.run import Run
from game.study.tour import TOUR
from game.ui.kit import theme
from game.ui.kit.app import App
from game.ui.kit.canvas import Canvas
from game.ui.kit.text import paragraph, write
from game.ui.kit.widgets import hints
from game.ui.screens.lab.course_view import camera_on, draw_course, draw_legend
from game.ui.screens.lab.magnifier import Magnifier
from game.ui.screens.lab.tab import HINTS_Y, Tab

SPEED = 1.2  # tiles a second
COURSE, LENS = pygame.Rect(24, 222, 608, 376), pygame.Rect(648, 222, 608, 376)


class TourTab(Tab):
    text_size = 18

    def __init__(self, app: App, leave: Callable[[], None]) -> None:
        super().__init__(app)
        self._leave = leave
        self.go_to(0)
        self.form.button(
            (400, 642, 140, 40), "← Back", partial(self._turn, -1), shown=lambda: self.index
        )
        self.form.button((550, 642, 180, 40), "Watch again", partial(self._turn, 0))
        self.form.button(
            (740, 642, 140, 40), self._onward, partial(self._turn, 1), lit=lambda: True
        )

    def go_to(self, index: int) -> None:
        self.index, self._clock = index, 0.0
        self.run = Run(TOUR[index].track, TOUR[index].tuning)

    def handle(self, event: pygame.event.Event) -> None:
        turns = {pygame.K_LEFT: -1, pygame.K_SPACE: 0, pygame.K_RIGHT: 1, pygame.K_RETURN: 1}
        if event.type == pygame.KEYDOWN and event.key in turns and not event.repeat:
            self._turn(turns[event.key])

    def tick(self) -> bool:
        before = self.run.frame
        self._clock += SPEED / TICK_RATE
        return before.clock < self.run.track.length and self.run.seek(self._clock) is not before

    def draw(self, canvas: Canvas) -> None:
        stop, tuning = TOUR[self.index], self.run.tuning
        write(canvas, stop.title, (24, 58), 34, theme.AMBER, True)
        write(
            canvas, f"{self.index + 1} of {len(TOUR)}", (1256, 70), 20, theme.DIM, anchor="topright"
        )
        paragraph(canvas, stop.words, (24, 112), 1232, 23)
        draw_course(canvas, camera_on(self.run, COURSE), self.run)
        Magnifier(self.run, LENS, whole=True).draw(canvas)
        draw_legend(canvas, COURSE.x, COURSE.bottom + 18)
        rays = "one ray" if tuning.rays == 1 else f"three rays, offset {tuning.offset:g}"
        words = (
            f"As the rays know it: plain boxes. The ray is {tuning.multiplier:g} × step; {rays}."
        )
        write(canvas, words, (LENS.x, LENS.bottom + 18), 14, theme.DIM, anchor="midleft")
        keys = [
            ("← →", "back, next"),
            ("Space", "watch again"),
            ("Tab", "next tab"),
            ("Esc", "leave"),
        ]
        hints(canvas, keys, HINTS_Y)

    def _onward(self) -> str:
        return "Next →" if self.index < len(TOUR) - 1 else "To the lab →"

    def _turn(self, by: int) -> None:
        if self.index + by == len(TOUR):
            self._leave()
        self.go_to(max(self.index + by, 0) % len(TOUR))
