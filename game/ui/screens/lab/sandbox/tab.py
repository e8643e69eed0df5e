"""The sandbox's tab: choose a page, drag or type its values, and read its working."""

from functools import partial
from operator import is_

import pygame

from game.files.tuning_file import read_number
from game.geometry import Vec2, distance, signed_angle
from game.sim import Level
from game.ui.kit import theme
from game.ui.kit.app import App
from game.ui.kit.canvas import Canvas
from game.ui.kit.forms.form import Form, slider_value
from game.ui.kit.text import line_height, width_of, wrapped, write
from game.ui.kit.widgets import card, hints
from game.ui.render.plane import VIEW, Plane
from game.ui.screens.lab.sandbox.linecast import LinecastPage
from game.ui.screens.lab.sandbox.page import FARTHEST, Line, Page
from game.ui.screens.lab.sandbox.products import Bearings, Vectors
from game.ui.screens.lab.sandbox.shapes import (
    BoxPage,
    CirclePage,
    SectorPage,
    SegmentPage,
    TrianglePage,
)
from game.ui.screens.lab.tab import HINTS_Y, Tab

PAGES: tuple[type[Page], ...] = (
    Vectors, Bearings, CirclePage, SectorPage, BoxPage, TrianglePage, SegmentPage, LinecastPage,
)  # fmt: skip
PANEL = pygame.Rect(656, VIEW.y, 616, VIEW.height)
ROW, COLUMN = 38, 300
KNOB, KNOB_REACH, GRIP = "knob", 92, 22  # the last two in pixels
TEXT_SIZE, VERDICT_SIZE, SMALLEST_SIZE = 25, 34, 14
_POINT_COLOURS = (theme.AMBER, theme.TEAL, theme.VIOLET, theme.TEXT)
_HINTS = (
    ("drag", "a point, or a ring to turn"),
    ("Shift", "drag finely"),
    ("wheel", "zoom"),
    ("← →", "page"),
    ("Y", "flip y"),
    ("Tab", "next tab"),
    ("Esc", "leave"),
)


class SandboxTab(Tab):
    text_size = 18

    def __init__(self, app: App, level: Level | None) -> None:
        super().__init__(app)
        self._level = level
        self.pages = {kind.title.lower(): self._fresh(kind) for kind in PAGES}
        self.y_up = False
        self._forms: dict[str, Form] = {}
        self._held: str | None = None
        self.open("vectors")

    def open(self, name: str) -> None:
        self.name, self.page, self._held = name, self.pages[name], None
        if name not in self._forms:
            self._forms[name] = self._controls()
        self.form = self._forms[name]

    def plane(self, canvas: Canvas | None = None) -> Plane:
        return Plane(canvas or self.app.canvas, self.page.tile, self.page.centre, self.y_up)

    def handle(self, event: pygame.event.Event) -> None:
        if event.type == pygame.KEYDOWN and event.key in (pygame.K_LEFT, pygame.K_RIGHT):
            names, by = list(self.pages), 1 if event.key == pygame.K_RIGHT else -1
            self.open(names[(names.index(self.name) + by) % len(names)])
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_y and not event.repeat:
            self._flip()
        elif event.type == pygame.MOUSEWHEEL:
            self.page.tile = min(max(self.page.tile * 1.25**event.y, 3.0), 160.0)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            apart = {name: distance(at, event.pos) for name, at in self._handles().items()}
            nearest = min(apart, key=apart.__getitem__)
            self._held = nearest if apart[nearest] < GRIP and VIEW.collidepoint(event.pos) else None
        elif event.type == pygame.MOUSEMOTION and self._held:
            self._drag(self._held, pygame.Rect(event.pos, (1, 1)).clamp(VIEW).topleft)
        elif event.type in (pygame.MOUSEBUTTONUP, pygame.WINDOWFOCUSLOST):
            self._held = None

    def draw(self, canvas: Canvas) -> None:
        plane, page = self.plane(canvas), self.page
        canvas.fill(theme.BACKGROUND)
        with canvas.clipped(VIEW):
            plane.paper()
            page.draw(plane)
            if page.turned:
                pivot, knob = page.points[page.turned[0]], self._handles()[KNOB]
                plane.arrow(
                    pivot, pivot + page.heading * ((KNOB_REACH - 10) / page.tile), theme.AMBER
                )
                canvas.circle(theme.AMBER, knob, 11, 3)
            for (name, point), colour in zip(page.points.items(), _POINT_COLOURS, strict=False):
                plane.dot(point, colour, 7)
                plane.label(
                    name, point, colour, (0, 28 if point.y * (1 - 2 * self.y_up) >= 0 else -28)
                )
        card(canvas, PANEL)
        for index, (name, colour) in enumerate(zip(page.points, _POINT_COLOURS, strict=False)):
            x, y = self._point_place(index)
            write(canvas, name, (x, y + 16), 21, colour, True, "midleft")
        for index, name in enumerate(page.numbers):
            write(canvas, name, (PANEL.x + 14, self._number_top(index) + 16), 20, anchor="midleft")
        top = self._number_top(len(page.numbers)) + 4
        canvas.line(theme.EDGE, (PANEL.x + 14, top), (PANEL.right - 14, top))
        room = pygame.Rect(PANEL.x + 14, top + 12, PANEL.width - 28, PANEL.bottom - top - 20)
        _draw_working(canvas, room, page.working(plane))
        hints(canvas, _HINTS, HINTS_Y)

    def _controls(self) -> Form:
        form, page = Form(self.app, self.text_size), self.page
        for index, (name, other) in enumerate(self.pages.items()):
            place = (8 + index * 116, 46, 110, 34)
            form.button(place, other.title, partial(self.open, name), partial(is_, other, page))
        form.button(
            (1012, 46, 150, 34), lambda: f"y runs {'up' if self.y_up else 'down'}", self._flip
        )
        form.button((1168, 46, 104, 34), "Reset", self._reset)
        for index, name in enumerate(page.points):
            x, y = self._point_place(index)
            for axis in (0, 1):
                read, enter = (
                    partial(self._coordinate, name, axis),
                    partial(self._place, name, axis),
                )
                form.field((x + 78 + axis * 100, y, 94, 32), read, enter)
        for index, name in enumerate(page.numbers):
            y = self._number_top(index)
            read, enter = partial(self._number, name), partial(self._type_number, name)
            form.field((PANEL.x + 136, y, 84, 32), read, enter)
            share, slide = partial(self._share, name), partial(self._slide, name)
            form.slider((PANEL.x + 234, y + 9, PANEL.width - 252, 14), share, slide)
        return form

    def _point_place(self, index: int) -> tuple[int, int]:
        return PANEL.x + 14 + index % 2 * COLUMN, PANEL.y + 12 + index // 2 * ROW

    def _number_top(self, index: int) -> int:
        return PANEL.y + 12 + ((len(self.page.points) + 1) // 2 + index) * ROW

    def _flip(self) -> None:
        self.y_up = not self.y_up

    def _reset(self) -> None:
        self.page = self.pages[self.name] = self._fresh(type(self.page))

    def _fresh(self, kind: type[Page]) -> Page:
        return LinecastPage(self._level) if kind is LinecastPage else kind()

    def _handles(self) -> dict[str, tuple[float, float]]:
        page, plane = self.page, self.plane()
        points = dict(page.points)
        if page.turned:
            points[KNOB] = points[page.turned[0]] + page.heading * (KNOB_REACH / page.tile)
        return {name: plane.pixel(point) for name, point in points.items()}

    def _drag(self, name: str, pixel: tuple[float, float]) -> None:
        page, point = self.page, self.plane().point(pixel)
        if name == KNOB and page.turned:
            pivot, number = page.turned
            page.set_number(number, round(signed_angle((1, 0), point - page.points[pivot])))
        else:  # in tenths, so that it is easy to land exactly on a line
            places = 2 if pygame.key.get_mods() & pygame.KMOD_SHIFT else 1
            page.points[name] = Vec2(round(point.x, places), round(point.y, places))

    def _coordinate(self, name: str, axis: int) -> str:
        return f"{self.page.points[name][axis] + 0.0:g}"

    def _place(self, name: str, axis: int, text: str) -> None:
        page, coordinates = self.page, list(self.page.points[name])
        coordinates[axis] = _typed("xy"[axis], text, -FARTHEST, FARTHEST)
        page.points[name] = Vec2(*coordinates)
        reach = max(map(abs, page.points[name] - page.centre))
        page.tile = min(page.tile, (VIEW.height / 2 - 24) / max(reach, 1))  # to keep it in sight

    def _number(self, name: str) -> str:
        return f"{self.page.number(name):g}"

    def _type_number(self, name: str, text: str) -> None:
        _, low, high, _ = self.page.numbers[name]
        low, high = (-360, 360) if low < 0 else (low, max(high, FARTHEST))
        self.page.set_number(name, _typed(name, text, low, high))

    def _share(self, name: str) -> float:
        value, low, high, _ = self.page.numbers[name]
        return (value - low) / (high - low)

    def _slide(self, name: str, share: float) -> None:
        _, low, high, grain = self.page.numbers[name]
        self.page.set_number(name, slider_value(share, low, high, grain))


def _typed(name: str, text: str, low: float, high: float) -> float:
    value = read_number(name, text, "type one like 1.5")
    if not low <= value <= high:
        raise ValueError(f"{name} must be from {low:g} to {high:g}, not {value:g}")
    return value


def _draw_working(canvas: Canvas, room: pygame.Rect, lines: list[Line]) -> None:
    """A formula shrinks to stay on one line, and a sentence wraps."""
    rows: list[tuple[str, int, Line]] = []
    for line in lines:
        if line.colour == theme.DIM:
            rows += [(words, 21, line) for words in wrapped(line.words, 21, room.width)]
            continue
        for words in line.words.split("\n"):
            size = VERDICT_SIZE if line.verdict else TEXT_SIZE
            while size > SMALLEST_SIZE and width_of(words, size, line.verdict) > room.width:
                size -= 1
            rows.append((words, size, line))
    spare = room.height - sum(line_height(size) for _, size, _ in rows)
    y, gap = room.y, min(spare // len(lines), 16)
    for index, (words, size, line) in enumerate(rows):
        y += gap * (index > 0 and line is not rows[index - 1][2])
        write(canvas, words, (room.x, y), size, line.colour, line.verdict, room=room.width)
        y += line_height(size)
