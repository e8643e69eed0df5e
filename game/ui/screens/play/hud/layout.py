"""Lays the panels out, and draws each again only when what it shows has changed."""

from collections.abc import Callable, Hashable

import pygame

from game.files.saves import Settings
from game.sim import World
from game.sim.tank import Tank
from game.ui.kit import theme
from game.ui.kit.widgets import clipped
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
        self._keys = bindings(settings)
        self._shown: dict[Hashable, object] = {}
        self._turn = 0
        level = world.level
        scrolls = (
            level.width * theme.TILE > theme.FIELD.w or level.height * theme.TILE > theme.FIELD.h
        )
        self.minimap = Minimap(world) if scrolls else None

    def forget(self) -> None:
        self._shown.clear()
        self._keys = bindings(self._settings)

    def draw(
        self,
        canvas: pygame.Surface,
        cameras: list[Camera],
        me: Tank | None,
        enemies: list[Tank],
        still: bool,
    ) -> None:
        """`enemies` are nearest first. In play, panels take turns to be redrawn."""
        if not self._shown:
            canvas.fill(theme.BACKGROUND)
            bars.draw_keys(canvas, self._keys, len(self._world.players))
            still = True
        self._turn = (self._turn + 1) % READABLE_EVERY
        if still or self._turn % CLOSE_UP_EVERY == 0:
            self._draw_left(canvas, me)
            if self.minimap:
                self.minimap.draw(canvas, cameras, enemies)

        bottom = MINIMAP.top if self.minimap else RIGHT.bottom + GAP
        top = RIGHT.top + BEARINGS_HEAD + GAP
        for slot in range((bottom - top) // ENEMY_HEIGHT):
            if still or self._turn == 2 * slot + 1:
                y = top + slot * ENEMY_HEIGHT
                rect = pygame.Rect(RIGHT.x, y, RIGHT.width, ENEMY_HEIGHT - GAP)
                listed = self._settings.bearings and slot < len(enemies)
                self._draw_enemy(canvas, rect, me, enemies[slot] if listed else None)

    def _draw_left(self, canvas: pygame.Surface, me: Tank | None) -> None:
        world, tuning, area = self._world, self._world.tuning, LEFT
        restore = self._keys["default tuning"]
        self._panel(canvas, bars.TOP, tuning, bars.draw_top, self._title, world, restore)
        rect = pygame.Rect(area.x, area.y, area.width, PLAYER_HEIGHT)
        for player in world.players:
            state: object = tuple(vars(player.loadout).values()), player.tank and player.tank.health
            self._panel(canvas, rect, state, status.draw_player, world, player)
            rect = rect.move(0, rect.height + GAP)
        rect.height = WAVE_HEIGHT
        self._panel(canvas, rect, (world.enemies_left, len(world.brains)), status.draw_wave, world)

        rect = pygame.Rect(area.x, rect.bottom + GAP, area.width, area.bottom - rect.bottom - GAP)
        if self._settings.rays or self._settings.all_rays:
            readings = rays.read_rays(world, me)
            state = tuning, readings, me and (me.position, me.facing)
            title = f"Rays{_whose(world, me)}"
            self._panel(canvas, rect, state, rays.draw_rays_panel, title, readings, world, me)
        else:
            self._panel(canvas, rect, None, None)

        head = pygame.Rect(RIGHT.topleft, (RIGHT.width, BEARINGS_HEAD))
        title = f"Bearings{_whose(world, me)}" if self._settings.bearings else ""
        self._panel(canvas, head, title, bearings.draw_bearings_head if title else None, title)

    def _draw_enemy(
        self, canvas: pygame.Surface, rect: pygame.Rect, me: Tank | None, enemy: Tank | None
    ) -> None:
        if me and enemy:
            state = me.position, me.facing, enemy.number, enemy.position, enemy.facing
            self._panel(canvas, rect, state, bearings.draw_bearing, me, enemy)
        else:
            self._panel(canvas, rect, None, None)

    def _panel(
        self,
        canvas: pygame.Surface,
        rect: pygame.Rect,
        state: object,
        draw: Callable[..., None] | None,
        *arguments: object,
    ) -> None:
        if self._shown.get(rect.topleft, self) != state:
            self._shown[rect.topleft] = state
            with clipped(canvas, rect):
                canvas.fill(theme.BACKGROUND)
                if draw:
                    draw(canvas, rect, *arguments)


def _whose(world: World, me: Tank | None) -> str:
    """For a heading, where two could be meant."""
    if me is None or me.player is None or len(world.players) == 1:
        return ""
    return f" of player {me.player + 1}"
