"""Draws a lesson: figure and formula on the left; idea, code and question on the right."""

from collections.abc import Collection

import pygame

from game.geometry.vectors import Point
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.sums import shown
from game.ui.kit.text import line_height, paragraph, width_of, wrapped, write
from game.ui.kit.widgets import card, heading, hints, key_cap
from game.ui.render.plane import Plane
from game.ui.screens.learn import layout
from game.ui.screens.learn.attempt import Attempt
from game.ui.screens.learn.excerpt import Excerpt, lines_of
from game.ui.screens.learn.figures.figure import Figure
from game.ui.screens.learn.lesson import Lesson
from game.ui.screens.learn.tracks import LESSONS, track_of

PAD = 14
IDEA_SIZE, QUESTION_SIZE, REASON_SIZE, FORMULA_SIZE = 20, 18, 17, 21
CODE_SIZE, NOTE_SIZE = 19, 16


def plane_of(canvas: Canvas, figure: Figure) -> Plane:
    return Plane(canvas, figure.tile, figure.centre, y_up=False, view=layout.FIGURE)


def draw_page(canvas: Canvas, attempt: Attempt, finished: Collection[str], mouse: Point) -> None:
    lesson, figure = attempt.lesson, attempt.figure
    canvas.fill(theme.BACKGROUND)
    _draw_heading(canvas, lesson, finished)
    with canvas.clipped(layout.FIGURE):
        figure.draw(plane_of(canvas, figure))
    _draw_controls(canvas, figure)
    _draw_working(canvas, figure)
    y: float = layout.IDEA.y
    for words in lesson.idea.split("\n"):
        y = paragraph(canvas, words, (layout.IDEA.x, y), layout.IDEA.width, IDEA_SIZE) + 8
    _draw_code(canvas, lesson.code)
    _draw_question(canvas, attempt, mouse)

    onward = "Sum up" if lesson is track_of(lesson).lessons[-1] else "Next"
    _draw_button(canvas, layout.LEAVE, "Esc", "Leave", mouse)
    if lesson is not LESSONS[0]:
        _draw_button(canvas, layout.BACK, "Backspace", "Back", mouse)
    _draw_button(
        canvas, layout.NEXT, "Enter", onward, mouse, theme.AMBER if attempt.solved else None
    )
    slide = [("Q E", "slider")] if figure.dial else []
    hints(canvas, [*figure.keys, *slide], layout.NEXT.centery, centre=538)


def _draw_heading(canvas: Canvas, lesson: Lesson, finished: Collection[str]) -> None:
    track = track_of(lesson)
    pips = layout.pips(len(track.lessons))
    write(canvas, lesson.title, (16, 32), 32, theme.AMBER, True, "midleft")
    write(canvas, track.title, (pips[0].x - 12, 32), 19, theme.DIM, anchor="midright")
    for number, (place, other) in enumerate(zip(pips, track.lessons, strict=True), 1):
        card(canvas, place, theme.RAISED, theme.AMBER if other is lesson else None)
        words, colour = ("✓", theme.GREEN) if other.name in finished else (str(number), theme.TEXT)
        write(canvas, words, place.center, 17, colour, True, "center")


def _draw_controls(canvas: Canvas, figure: Figure) -> None:
    area, bar = layout.CONTROLS, layout.SLIDER
    card(canvas, area)
    y = area.y + 20 if figure.dial else area.centery
    size = _largest([figure.invitation], 18, area.width - 2 * PAD)
    write(canvas, figure.invitation, (area.x + PAD, y), size, theme.TEAL, anchor="midleft")
    if dial := figure.dial:
        words = dial.name if dial.unit is None else f"{dial.name}  {shown(figure.value)}{dial.unit}"
        write(canvas, words, (area.x + PAD, bar.centery), 19, bold=True, anchor="midleft")
        canvas.rect(theme.EDGE, bar.inflate(0, -12), radius=3)
        share = (figure.value - dial.low) / (dial.high - dial.low)
        canvas.circle(theme.AMBER, (bar.x + share * bar.width, bar.centery), 10)


def _draw_working(canvas: Canvas, figure: Figure) -> None:
    area, (*steps, verdict) = layout.WORKING, figure.working()
    x, room = area.x + PAD, area.width - 2 * PAD
    card(canvas, area)
    for row, (words, colour) in enumerate(steps):
        size = _largest([words], FORMULA_SIZE, room)
        write(canvas, words, (x, area.y + 24 + row * 32), size, colour, anchor="midleft")
    size = _largest([verdict.words], 25, room, bold=True)
    write(canvas, verdict.words, (x, area.bottom - 26), size, theme.AMBER, True, "midleft")


def _draw_code(canvas: Canvas, excerpt: Excerpt) -> None:
    area, lines = layout.CODE, lines_of(excerpt)
    x, room = area.x + PAD, area.width - 2 * PAD
    card(canvas, area, theme.INK)
    heading(canvas, "The game’s own code", (x, area.y + 8))
    write(canvas, excerpt.file, (area.right - PAD, area.y + 8), 14, theme.DIM, anchor="topright")
    size = _largest(lines, CODE_SIZE, room)
    note_top = (
        area.bottom - 8 - len(wrapped(excerpt.note, NOTE_SIZE, room)) * line_height(NOTE_SIZE)
    )
    top = (area.y + 28 + note_top - line_height(size) * len(lines)) / 2
    for row, line in enumerate(lines):
        write(canvas, line, (x, top + row * line_height(size)), size, theme.BLUE)
    paragraph(canvas, excerpt.note, (x, note_top), room, NOTE_SIZE)


def _draw_question(canvas: Canvas, attempt: Attempt, mouse: Point) -> None:
    area, question = layout.QUESTION, attempt.lesson.question
    x, room = area.x + PAD, area.width - 2 * PAD
    card(canvas, area)
    heading(canvas, "Predict", (x, area.y + 10))
    paragraph(canvas, question.words, (x, area.y + 32), room, QUESTION_SIZE)
    for number, (place, choice) in enumerate(zip(layout.CHOICES, question.choices, strict=True), 1):
        tried, colour = choice in attempt.tried, theme.GREEN if choice.right else theme.RED
        key = str(number) if not tried else "✓" if choice.right else "×"
        _draw_button(canvas, place, key, choice.words, mouse, colour if tried else None)

    y = layout.CHOICES[0].bottom + 10
    if not attempt.tried:
        write(canvas, "Choose one, and then see.", (x, y), REASON_SIZE, theme.DIM)
        return
    latest = attempt.tried[-1]
    praise = ("Correct. The figure shows it now.", theme.GREEN)
    words, colour = praise if latest.right else ("Not quite. Try another.", theme.RED)
    below = write(canvas, words, (x, y), REASON_SIZE, colour, True).bottom
    paragraph(canvas, latest.reason, (x, below + 2), room, REASON_SIZE)


def _draw_button(
    canvas: Canvas,
    place: pygame.Rect,
    key: str,
    words: str,
    mouse: Point,
    edge: theme.Colour | None = None,
) -> None:
    card(canvas, place, theme.EDGE if place.collidepoint(*mouse) else theme.INK, edge or theme.EDGE)
    x = key_cap(canvas, key, (place.x + 6, place.centery)).right + 8
    size = _largest([words], 18, place.right - x - 6, bold=True)
    write(canvas, words, (x, place.centery), size, edge or theme.TEXT, True, "midleft")


def _largest(lines: list[str], size: int, room: float, bold: bool = False) -> int:
    """The largest size, up to `size`, at which every line fits."""
    while size > 1 and max(width_of(line, size, bold) for line in lines) > room:
        size -= 1
    return size
