"""The law beside the measurements: as a chart against margin, and as a table."""

from functools import lru_cache

import pygame

from game.collision import Tuning
from game.collision.tuning import Effects
from game.study.measure import embed_and_gap, measure
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.text import write
from game.ui.kit.widgets import card, heading
from game.ui.render.figures import dashes, dot

_COLOURS = (theme.RED, theme.BLUE, theme.AMBER, theme.VIOLET)  # of each effect
_SHARES = (-0.25, 0.0, 0.5, 1.0, 1.25)  # the margins that are measured, in steps

measured = lru_cache(maxsize=8)(measure)


@lru_cache(maxsize=4)
def _points(step: float) -> dict[float, tuple[float, float]]:
    # Head on, the centre ray decides, so one ray will do and the chart keeps up with a slider.
    tunings = (Tuning.from_margin(share * step, step, rays=1) for share in _SHARES)
    return {tuning.margin: embed_and_gap(tuning) for tuning in tunings}


def draw_chart(canvas: Canvas, rect: pygame.Rect, tuning: Tuning) -> None:
    points = {**_points(tuning.step), tuning.margin: measured(tuning)[:2]}
    low, high = min(points), max(points)
    highest = max(max(pair) for pair in points.values())
    plot = pygame.Rect(rect.x + 58, rect.y + 36, rect.width - 84, rect.height - 62)

    def pixel(margin: float, length: float) -> tuple[int, int]:
        x = plot.left + plot.width * (margin - low) / (high - low)
        return round(x), round(plot.bottom - plot.height * length / highest)

    card(canvas, rect)
    x = heading(canvas, "Against margin", (rect.x + 12, rect.y + 9)).right
    for words, colour in (("embed", theme.RED), ("gap", theme.BLUE)):
        x = write(canvas, words, (x + 14, rect.y + 8), 15, colour, True).right
    key = "line: the law   dots: measured"
    write(canvas, key, (rect.right - 12, rect.y + 9), 14, theme.DIM, anchor="topright")
    canvas.lines(theme.EDGE, False, [plot.topleft, plot.bottomleft, plot.bottomright])
    for length in (0, highest):
        at = (plot.left - 10, pixel(low, length)[1])
        write(canvas, f"{length:.3g}", at, 14, theme.DIM, anchor="midright")

    now = pixel(tuning.margin, 0)[0]
    dashes(canvas, [(now, plot.top), (now, plot.bottom)], theme.TEAL)
    middle = min(max(now, rect.left + 60), rect.right - 60)
    words = f"margin {tuning.margin:.4g}"
    taken = [write(canvas, words, (middle, plot.bottom + 6), 14, theme.TEAL, True, "midtop")]
    for margin in (0.0, tuning.step):
        x = pixel(margin, 0)[0]
        if all(abs(x - label.centerx) > label.width / 2 + 24 for label in taken):
            at = (x, plot.bottom + 6)
            taken.append(write(canvas, f"{margin:g}", at, 14, theme.DIM, anchor="midtop"))

    laws = {m: Tuning.from_margin(m, tuning.step).predicted for m in sorted(points)}
    for index, colour in enumerate(_COLOURS[:2]):
        canvas.lines(colour, False, [pixel(m, law[index]) for m, law in laws.items()])
        for margin, pair in points.items():
            radius, rim = (5, theme.TEXT) if margin == tuning.margin else (3, theme.PANEL)
            dot(canvas, pixel(margin, pair[index]), colour, radius, rim)


def draw_table(canvas: Canvas, rect: pygame.Rect, tunings: list[Tuning]) -> None:
    card(canvas, rect)
    heading(canvas, "Worst cases, no assist", (rect.x + 12, rect.y + 9))
    columns = {"the law": tunings[0].predicted, "measured": measured(tunings[0])}
    if len(tunings) > 1:
        columns = {f"{name} measured": measured(t) for name, t in zip("AB", tunings, strict=True)}
    meanings = ("sinks in", "stops short", "cuts a corner", "slips under")
    for row, name in enumerate(Effects._fields):
        y = rect.y + 56 + row * 24
        write(canvas, name, (rect.x + 12, y), 16, _COLOURS[row], True)
        write(canvas, meanings[row], (rect.x + 78, y + 1), 14, theme.DIM)
    for column, (title, effects) in enumerate(columns.items()):
        x = rect.right - 116 + column * 104
        write(canvas, title, (x, rect.y + 33), 14, theme.DIM, anchor="topright")
        for row, value in enumerate(effects):
            write(canvas, f"{value:.4f}", (x, rect.y + 56 + row * 24), 16, anchor="topright")
