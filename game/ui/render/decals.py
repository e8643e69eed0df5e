"""What a fight leaves on the ground: tread marks and wrecks."""

from functools import lru_cache

import pygame

from game.geometry import Vec2
from game.sim.command import TICK_RATE
from game.sim.events import Event, EventKind, TankSketch
from game.sim.tank import Tank
from game.ui.kit.canvas import Canvas
from game.ui.render.camera import Camera
from game.ui.render.sprites import stamp
from game.ui.render.timed import Timed

TREAD_TICKS, WRECK_TICKS = 5 * TICK_RATE, 40 * TICK_RATE
TREAD_SPACING = 0.33  # tiles
DARKEST_TREAD, TREAD_SHADES = 80, 4  # alpha, and the stages by which it fades
WRECK_ALPHA, MOST_WRECKS = 190, 24


class Decals:
    def __init__(self) -> None:
        self._treads = Timed[tuple[Vec2, bool]](TREAD_TICKS)  # and whether it drove along x
        self._wrecks = Timed[TankSketch](WRECK_TICKS)

    def record(self, tick: int, events: list[Event], tanks: list[Tank]) -> None:
        """What led to that tick. Only `tanks` leave marks, so a hidden one leaves none."""
        self._treads.forget_after(tick - 1)
        self._wrecks.forget_after(tick - 1)
        for tank in tanks:
            moved = abs(tank.last_move.x + tank.last_move.y)
            if tank.moved_at == tick - 1 and tank.odometer % TREAD_SPACING < moved:
                self._treads.add(tick, (tank.position - tank.last_move, bool(tank.facing.x)))
        for event in events:
            if event.tank and event.kind in (EventKind.EXPLOSION, EventKind.BIG_EXPLOSION):
                self._wrecks.add(tick, event.tank)

    def draw(self, canvas: Canvas, camera: Camera, tick: int) -> None:
        tile = canvas.length(camera.tile)
        left, top = canvas.pixel((camera.x - camera.tile / 2, camera.y - camera.tile / 2))
        canvas.surface.blits(
            [
                (
                    _tread(tile, along_x, age * TREAD_SHADES // TREAD_TICKS),
                    (left + x * tile, top + y * tile),
                )
                for age, ((x, y), along_x) in self._treads.at(tick)
            ],
            doreturn=False,
        )
        for age, wreck in list(self._wrecks.at(tick))[-MOST_WRECKS:]:
            alpha = min(WRECK_ALPHA, WRECK_TICKS - age)
            stamp(canvas, "wreck", camera.tile, camera.pixel(wreck.position), wreck.facing, alpha)


@lru_cache(maxsize=4 * TREAD_SHADES)
def _tread(tile: int, along_x: bool, shade: int) -> pygame.Surface:
    """The print of both tracks, in the middle of a clear tile."""
    canvas = Canvas(pygame.Surface((tile, tile)), scale=tile)
    canvas.fill((255, 255, 255))
    for side in (0.06, 0.76):
        for along in (0.36, 0.525):
            canvas.fill(
                (0, 0, 0), (along, side, 0.1, 0.18) if along_x else (side, along, 0.18, 0.1)
            )
    canvas.surface.set_colorkey((255, 255, 255), pygame.RLEACCEL)
    canvas.surface.set_alpha(
        DARKEST_TREAD * (TREAD_SHADES - shade) // TREAD_SHADES, pygame.RLEACCEL
    )
    return canvas.surface
