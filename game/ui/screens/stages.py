"""Stage select: the campaign as far as it has been reached, then people's own levels."""

from collections.abc import Callable
from functools import lru_cache, partial
from pathlib import Path

import pygame

from game.files import paths, stages
from game.files.disk import stamp as saved_stamp
from game.files.level.document import Document
from game.files.levels import load_document
from game.ui.kit import theme
from game.ui.kit.app import App
from game.ui.kit.canvas import Canvas
from game.ui.kit.menu import Item, MenuScreen
from game.ui.kit.text import fitted, paragraph, write
from game.ui.kit.widgets import card
from game.ui.render.sprites import scaled
from game.ui.render.terrain import even_tile, level_picture

PREVIEW = pygame.Rect(580, 108, 640, 555)
PICTURE = pygame.Rect(600, 124, 600, 420)


@lru_cache(maxsize=32)
def _document(path: Path, _stamp: object) -> Document:
    return load_document(path)


def _read(path: Path) -> Document:
    return _document(path, saved_stamp(path))


class StagesScreen(MenuScreen):
    row_height = 35

    def __init__(self, app: App, play_stage: Callable[[int], None]) -> None:
        super().__init__(app, "Stages", [], pygame.Rect(60, 108, 490, 560))
        self._play_stage = play_stage
        self._paths: list[Path] = []

    def shown(self) -> None:
        super().shown()
        own, campaign = stages.own_stages(), stages.campaign()
        self._paths = own + campaign  # people's own come first, where they can be seen
        self.items = [self._own_item(path) for path in own]
        for index, path in enumerate(campaign):
            draft = _read(path).draft
            label = f"{index + 1}. {draft.name if draft else path.name}"
            if index < self.app.saves.progress.value.unlocked:
                self.items.append(Item(label, partial(self._play_stage, index)))
            else:
                self.items.append(Item(label, value=lambda: "locked"))
        self.items.append(Item("Back", self.back))
        self.select(min(self.index, len(self.items) - 1))

    def _own_item(self, path: Path) -> Item:
        document = _read(path)
        name = (document.draft and document.draft.name) or stages.title_of(path)
        note = "has mistakes" if document.errors else fitted(path.name, 19, False, 180)
        return Item(name, partial(self.app.nav.open, "dropped", path), lambda: note)

    def poll(self) -> None:
        if stages.own_stages() + stages.campaign() != self._paths:
            self.shown()
            self.dirty = True

    def draw_page(self, canvas: Canvas) -> None:
        card(canvas, PREVIEW)
        x, y = PICTURE.x, PICTURE.bottom + 12
        write(
            canvas,
            f"Put your own levels in {paths.own_levels()}",
            (x, PREVIEW.bottom - 28),
            14,
            theme.DIM,
            room=PICTURE.w,
        )
        if self.index >= len(self._paths):
            return
        document = _read(self._paths[self.index])
        if document.errors:
            paragraph(
                canvas,
                document.errors[0].describe(self._paths[self.index].name),
                PICTURE.topleft,
                PICTURE.w,
                18,
                theme.RED,
            )
            return
        level = document.level()
        room = canvas.pixels(PICTURE)
        picture = level_picture(level, even_tile(level, room.size, canvas.length(48)))
        if picture.get_height() > room.height:
            picture = scaled(picture, picture.get_rect().fit(room).size)
        canvas.blit(picture, PICTURE.center, "center")
        wave = ", ".join(f"{count} {kind}" for kind, count in level.enemy_counts.items())
        write(
            canvas,
            f"{level.width:g}×{level.height:g} tiles · {wave or 'free drive'}",
            (x, y),
            17,
            theme.AMBER,
            room=PICTURE.w,
        )
        paragraph(canvas, level.briefing[:140], (x, y + 26), PICTURE.w, 16)


def open_screen(app: App, play_stage: Callable[[int], None]) -> None:
    app.nav.push(StagesScreen(app, play_stage))
