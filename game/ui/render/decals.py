"""What a fight leaves on the ground: tread marks and wrecks."""

from functools import lru_cache
from itertools import product
from math import ceil
from operator import itemgetter
from typing import NamedTuple

import pygame

from game.geometry import Vec2
from game.sim.command import TICK_RATE
from game.sim.events import Event, EventKind, TankSketch
from game.sim.tank import Tank
from game.ui.kit.canvas import Canvas
from game.ui.render.camera import Camera
from game.ui.render.sprites import stamp
from game.ui.render.timed import Timed

TREAD_TICKS, WRECK_TICKS = 6 * TICK_RATE, 40 * TICK_RATE
TREAD_SPACING = 0.33  # tiles
FADE_EVERY = 3 * TICK_RATE // 2
DARKEST_TREAD, TREAD_SHADES = 80, TREAD_TICKS // FADE_EVERY  # alpha, and the stages of its fading
WRECK_ALPHA = 190


class _Tread(NamedTuple):
    position: Vec2
    along_x: bool


class Decals:
    def __init__(self) -> None:
        self._treads = Timed[_Tread](TREAD_TICKS)
        self._wrecks = Timed[TankSketch](WRECK_TICKS)
        self._latest = 0  # the tick of the newest
        self.rewrites = 0  # how often a rewind has taken some away

    def record(self, tick: int, events: list[Event], tanks: list[Tank]) -> None:
        """What led to that tick. Only `tanks` leave marks, so a hidden one leaves none."""
        self.rewrites += self._treads.forget_after(tick - 1) | self._wrecks.forget_after(tick - 1)
        for tank in tanks:
            moved = abs(tank.last_move.x + tank.last_move.y)
            if tank.moved_at == tick - 1 and tank.odometer % TREAD_SPACING < moved:
                self._latest = tick
                self._treads.add(tick, _Tread(tank.position - tank.last_move, bool(tank.facing.x)))
        for event in events:
            if event.tank and event.kind in (EventKind.EXPLOSION, EventKind.BIG_EXPLOSION):
                self._latest = tick
                self._wrecks.add(tick, event.tank)

    def draw(self, canvas: Canvas, camera: Camera, tick: int, since: int = -1) -> None:
        """Those made after `since`. They fade in a few steps, so a picture of them keeps."""
        if since >= self._latest:
            return
        tile, faded_at = canvas.length(camera.tile), tick - tick % FADE_EVERY
        treads = self._treads.between(max(since, faded_at - TREAD_TICKS), tick)
        wrecks = self._wrecks.between(max(since, faded_at - WRECK_TICKS), tick)
        both: list[tuple[int, _Tread | TankSketch]] = [*treads, *wrecks]
        for born, decal in sorted(both, key=itemgetter(0)):
            at = camera.pixel(decal.position)
            if isinstance(decal, _Tread):
                picture = _tread(tile, decal.along_x, max(faded_at - born, 0) // FADE_EVERY)
                canvas.paste(picture, picture.get_rect(center=canvas.pixel(at)))
            else:
                fades_left = (born + WRECK_TICKS - faded_at) // FADE_EVERY
                alpha = WRECK_ALPHA * min(fades_left, 4) // 4
                stamp(canvas, "wreck", camera.tile, at, decal.facing, alpha)


@lru_cache(maxsize=4 * TREAD_SHADES)
def _tread(tile: int, along_x: bool, shade: int) -> pygame.Surface:
    """The print of both tracks: two cleats of each."""
    canvas = Canvas(pygame.Surface((round(tile * 0.88), ceil(tile * 0.27)), pygame.SRCALPHA), tile)
    ink = 0, 0, 0, DARKEST_TREAD * (TREAD_SHADES - shade) // TREAD_SHADES
    for cleat in product((0, 0.7), (0, 0.165)):
        canvas.surface.fill(ink, canvas.pixels((*cleat, 0.18, 0.1)))
    return pygame.transform.rotate(canvas.surface, 90 * along_x)
