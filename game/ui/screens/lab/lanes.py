"""Where each run and its magnifier go, and the readings over them."""

import pygame

from game.collision.constants import preset_name
from game.study.bench import Bench
from game.study.run import Run
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.text import write
from game.ui.kit.widgets import card, heading
from game.ui.render.camera import Camera
from game.ui.screens.lab.course_view import camera_on, draw_course, draw_legend
from game.ui.screens.lab.magnifier import Magnifier

AREA = pygame.Rect(312, 126, 960, 366)
WIDTH, HEAD = 476, 28


def lane_rect(bench: Bench, index: int) -> pygame.Rect:
    return pygame.Rect(AREA.right - WIDTH if index else AREA.x, AREA.y, WIDTH, AREA.height)


def course_camera(bench: Bench, index: int) -> Camera:
    x, y = lane_rect(bench, index).topleft
    height = AREA.height - 2 * HEAD if len(bench.runs) == 1 else 148
    return camera_on(bench.runs[index], pygame.Rect(x, y + HEAD, WIDTH, height))


def draw_lanes(canvas: Canvas, bench: Bench, zoom: float, held: Camera | None) -> None:
    """`held` is the camera through which a tank is being dragged, which must not follow it."""
    for index, run in enumerate(bench.runs):
        rect, camera = lane_rect(bench, index), course_camera(bench, index)
        card(canvas, rect)
        draw_course(canvas, held if held and held.view == camera.view else camera, run)
        if len(bench.runs) == 1:
            card(canvas, lens := lane_rect(bench, 1))
            heading(canvas, "Magnifier", (lens.x + 10, lens.y + 6))
            words = (
                f"×{zoom:.1f}, " * (zoom > 1) + "turned to face right; a dashed ray is never cast"
            )
            write(canvas, words, (lens.right - 10, lens.y + 6), 14, theme.DIM, anchor="topright")
            lens, name = pygame.Rect(lens.x, lens.y + HEAD, WIDTH, lens.height - HEAD), ""
            draw_legend(canvas, rect.x + 10, rect.bottom - HEAD // 2)
        else:
            lens = pygame.Rect(rect.x, camera.view.bottom, WIDTH, rect.bottom - camera.view.bottom)
            name = f"{'AB'[index]}: {preset_name(run.tuning) or 'custom'}"
        Magnifier(run, lens, zoom).draw(canvas)
        _draw_readings(canvas, rect, bench, run, name)
        if name and index == bench.chosen:
            canvas.rect(theme.AMBER, rect, 1, radius=3)


def _draw_readings(canvas: Canvas, rect: pygame.Rect, bench: Bench, run: Run, name: str) -> None:
    frame, x, y = run.frame, rect.x + 10.0, rect.y + HEAD // 2
    readings = f"clip {frame.clip:.4f}"
    if name:
        x = write(canvas, name, (x, y), 15, theme.AMBER, True, "midleft").right + 12
    else:
        readings = f"{frame.steps} steps   {readings}   worst {frame.worst_clip:.4f}"
    write(canvas, readings, (x, y), 14, theme.DIM, anchor="midleft")
    if verdict := bench.verdict(run):
        bad, words = verdict
    else:
        bad = not run.next_check.allowed
        words = "next step refused" if bad else "next step allowed"
    colour = theme.RED if bad else theme.GREEN
    write(canvas, words, (rect.right - 10, y), 14, colour, True, "midright")
