"""Lays the panels out, and draws each again only when what it shows has changed."""

import pygame

from game.files.saves import Settings
from game.sim import World
from game.sim.tank import Tank
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.platform.keys import bindings
from game.ui.render.camera import Camera
from game.ui.screens.play.hud import bars, bearings, rays, status
from game.ui.screens.play.hud.minimap import MINIMAP, Minimap

LEFT = pygame.Rect(8, theme.FIELD.top, theme.FIELD.left - 16, theme.FIELD.height)
RIGHT = pygame.Rect(theme.FIELD.right + 8, theme.FIELD.top, 304, theme.FIELD.height)
PLAYER_HEIGHT, WAVE_HEIGHT, ENEMY_HEIGHT = 104, 84, 108
BEARINGS_HEAD = 74
GAP = 6
READABLE_EVERY = 12  # ticks: numbers that change faster than this are a blur
CLOSE_UP_EVERY = 6


class Hud:
    def __init__(self, world: World, title: str, settings: Settings) -> None:
        self._world, self._title, self._settings = world, title, settings
        level = world.level
        scrolls = (
            level.width * theme.TILE > theme.FIELD.w or level.height * theme.TILE > theme.FIELD.h
        )
        self.minimap = Minimap(world) if scrolls else None

    def draw(
        self, canvas: Canvas, cameras: list[Camera], me: Tank | None, enemies: list[Tank]
    ) -> None:
        """`enemies` are nearest first."""
        world, settings, keys = self._world, self._settings, bindings(self._settings)
        canvas.fill(theme.BACKGROUND)
        bars.draw_keys(canvas, keys, len(world.players))
        bars.draw_top(canvas, bars.TOP, self._title, world, keys["default tuning"])
        rect = pygame.Rect(LEFT.x, LEFT.y, LEFT.width, PLAYER_HEIGHT)
        for player in world.players:
            status.draw_player(canvas, rect, world, player)
            rect = rect.move(0, rect.height + GAP)
        rect.height = WAVE_HEIGHT
        status.draw_wave(canvas, rect, world)
        rect = pygame.Rect(LEFT.x, rect.bottom + GAP, LEFT.width, LEFT.bottom - rect.bottom - GAP)
        if settings.rays or settings.all_rays:
            readings = rays.read_rays(world, me)
            rays.draw_rays_panel(canvas, rect, f"Rays{_whose(world, me)}", readings, world, me)
        if self.minimap:
            self.minimap.draw(canvas, cameras, enemies)
        if settings.bearings and me:
            head = pygame.Rect(RIGHT.topleft, (RIGHT.width, BEARINGS_HEAD))
            bearings.draw_bearings_head(canvas, head, f"Bearings{_whose(world, me)}")
            top, bottom = head.bottom + GAP, MINIMAP.top if self.minimap else RIGHT.bottom + GAP
            for slot, enemy in enumerate(enemies[: (bottom - top) // ENEMY_HEIGHT]):
                rect = pygame.Rect(RIGHT.x, top + slot * ENEMY_HEIGHT, RIGHT.w, ENEMY_HEIGHT - GAP)
                bearings.draw_bearing(canvas, rect, me, enemy)


def _whose(world: World, me: Tank | None) -> str:
    """For a heading, where two could be meant."""
    if me is None or me.player is None or len(world.players) == 1:
        return ""
    return f" of player {me.player + 1}"
