"""Runs inside the first release's own tree, and prints the seconds of each frame of some work."""

import json
import sys
from collections.abc import Iterator

import pygame
from game.ui.lab.tuning_panel import LEFT, SLIDER_HEIGHT, SLIDERS_TOP, WIDTH
from game.ui.tools import open_lab

from benchmarks.frames import ORDINARY
from benchmarks.rows import seconds
from benchmarks.stagehand import Show, new_app


def stage() -> Iterator[float]:
    show = Show(app := new_app(), ORDINARY)
    show._frame = app.frame  # with the flip, as on the other side
    while show.world.outcome is None:
        yield show.frame()


def lab() -> Iterator[float]:
    app = new_app()
    open_lab(app).turn_to("bend")
    app.run(frames=300)
    for slider in range(4):
        y = SLIDERS_TOP + slider * SLIDER_HEIGHT + 40
        app.dispatch(pygame.event.Event(pygame.MOUSEBUTTONDOWN, pos=(LEFT + 9, y), button=1))
        for x in [*range(0, WIDTH, 2), *range(WIDTH, WIDTH // 3, -2)]:
            pygame.event.post(pygame.event.Event(pygame.MOUSEMOTION, pos=(LEFT + x, y)))
            yield seconds(app.frame)
        app.dispatch(pygame.event.Event(pygame.MOUSEBUTTONUP, pos=(LEFT, y), button=1))


print(json.dumps(list({"stage": stage, "lab": lab}[sys.argv[1]]())))
