"""The editor's right column: the file, the headers, the size, and what `check` finds."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import pygame

from game.editor import changes
from game.editor.document import EditorDocument
from game.files.findings import Finding
from game.files.level.draft import Draft
from game.files.level.headers import HEADERS, header_values
from game.files.tuning_file import read_number
from game.ui.kit import theme
from game.ui.kit.app import App
from game.ui.kit.canvas import Canvas
from game.ui.kit.forms.form import Form
from game.ui.kit.text import line_height, paragraph, wrapped, write
from game.ui.kit.widgets import card, heading
from game.ui.screens.editor.map_view import colour_of, size_of

PANEL = pygame.Rect(992, 46, 280, 624)
LEFT, WIDTH, ROW = PANEL.x + 10, PANEL.width - 20, 52
LABELS = {
    "name": "Name",
    "briefing": "Briefing",
    "enemies": "Enemies, like 18 basic, 2 fast; or none",
    "pickups": "Pickups, like gun, mortar",
}
# `check` words its fixes for a text file.
_WITH_A_MOUSE = {
    "put a 1 on it": "place one from the palette",
    "put an E on it, or write 'enemies: none'": "place one, or type none under Enemies",
}
NUMBERS_TOP = PANEL.y + 8 + ROW * (len(LABELS) + 1)
FINDINGS_TOP = NUMBERS_TOP + ROW + 10
FOOTNOTE = pygame.Rect(PANEL.x, PANEL.bottom - 72, PANEL.width, 72)


class Details:
    def __init__(self, app: App, form: Form, document: Callable[[], EditorDocument]) -> None:
        self._app, self._desk, self._first_shown = app, document, 0
        self._listed: list[tuple[pygame.Rect, Finding]] = []
        form.field(
            (LEFT, PANEL.y + 26, WIDTH, 28),
            lambda: document().path.name,
            lambda name: document().rename(name),
        )
        for index, key in enumerate(LABELS, 1):
            place = (LEFT, PANEL.y + 26 + index * ROW, WIDTH, 28)
            form.field(place, partial(self._header, key), partial(self._set_header, key))
        for axis in (0, 1):
            place = (LEFT + axis * 89, NUMBERS_TOP + 18, 82, 28)
            form.field(place, partial(self._side, axis), partial(self._set_side, axis))
        place = (LEFT + 178, NUMBERS_TOP + 18, 82, 28)
        form.field(
            place,
            lambda: str(document().draft.level().at_once),
            partial(self._set_header, "at once"),
        )

    def finding_at(self, pixel: tuple[float, float]) -> Finding | None:
        return next((finding for rect, finding in self._listed if rect.collidepoint(pixel)), None)

    def scroll(self, by: int) -> None:
        self._first_shown = max(self._first_shown + by, 0)

    def draw(self, canvas: Canvas, findings: list[Finding]) -> None:
        card(canvas, PANEL)
        for index, label in enumerate(["File", *LABELS.values()]):
            write(canvas, label, (LEFT + 2, PANEL.y + 7 + index * ROW), 14, theme.DIM)
        for index, label in enumerate(("Width", "Height", "At once")):
            write(canvas, label, (LEFT + 2 + index * 89, NUMBERS_TOP - 1), 14, theme.DIM)
        y = heading(canvas, "Check", (LEFT + 2, FINDINGS_TOP)).bottom + 6
        self._listed = []
        lines = [
            f"{n}. {f.message}; {_WITH_A_MOUSE.get(f.fix, f.fix)}"
            for n, f in enumerate(findings, 1)
        ]
        lines += [f"In the file, line {f.line}: {f.message}" for f in self._desk().misread]
        listed = list(zip(lines, findings + self._desk().misread, strict=True))
        self._first_shown = min(self._first_shown, max(len(listed) - 1, 0))
        if not listed:
            enemies = self._desk().draft.level().enemy_counts.total()
            words = (
                f"Ready to play, with {enemies} enemies." if enemies else "Ready for a free drive."
            )
            paragraph(canvas, words, (LEFT + 2, y), WIDTH, 15, theme.GREEN)
        for index, (words, finding) in list(enumerate(listed))[self._first_shown :]:
            rect = pygame.Rect(LEFT, y, WIDTH, len(wrapped(words, 15, WIDTH)) * line_height(15))
            if rect.bottom > FOOTNOTE.top - 20 and self._listed:
                write(
                    canvas,
                    f"…and {len(listed) - index} more: turn the wheel.",
                    (LEFT + 2, y),
                    15,
                    theme.DIM,
                )
                break
            y = paragraph(canvas, words, (LEFT + 2, y), WIDTH, 15, colour_of(finding)) + 8
            self._listed.append((rect, finding))

    def draw_footnote(self, canvas: Canvas, words: str) -> None:
        card(canvas, FOOTNOTE, theme.RAISED)
        paragraph(canvas, words, (LEFT + 2, FOOTNOTE.y + 8), WIDTH, 14)

    def _header(self, key: str) -> str:
        return header_values(self._desk().draft).get(key, "")

    def _set_header(self, key: str, text: str) -> None:
        """An empty field leaves its header out."""
        document, (field, read) = self._desk(), HEADERS[key]
        value = read(text.strip()) if text.strip() else getattr(Draft(()), field)
        document.history.record(replace(document.draft, **{field: value}))

    def _side(self, axis: int) -> str:
        return f"{size_of(self._desk().draft)[axis]:g}"

    def _set_side(self, axis: int, text: str) -> None:
        document = self._desk()
        size, before = list(size_of(document.draft)), document.draft
        size[axis] = read_number(("width", "height")[axis], text, "type a count of tiles")
        document.history.record(changes.resize(before, *size))
        if lost := len(before.markers) - len(document.draft.markers):
            self._app.toasts.say(f"That cut off {lost} of the markers. Ctrl Z brings them back.")
