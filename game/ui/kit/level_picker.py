"""A list of every level's file, for the lab and the editor."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame

from game.files import paths, stages
from game.files.packs import Pack, own_packs
from game.ui.kit.app import App
from game.ui.kit.menu import Item, MenuScreen


def pick_level(app: App, then: Callable[[Path], None]) -> None:
    def pick(path: Path) -> None:
        app.nav.pop()
        then(path)

    names = {path: path.name for path in stages.own_stages() + stages.campaign()}
    for pack in map(Pack.open, [*own_packs(), paths.SHIPPED_LEVELS / "challenges"]):
        names |= {stage.path: f"{pack.path.name}/{stage.name}" for stage in pack.stages}
    items = [Item(name, partial(pick, path)) for path, name in names.items()]
    area = pygame.Rect(390, 108, 500, 560)
    app.nav.push(MenuScreen(app, "Open a level", [*items, Item("Back", app.nav.pop)], area))
