"""Explosions, sparks and floating words. They follow events, and never change the world."""

from random import Random
from typing import NamedTuple

from game.collision import Space
from game.geometry import Sector, Vec2
from game.geometry.vectors import Point
from game.sim.events import Event, EventKind
from game.sim.terrain import WALLS
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.widgets import place_tag
from game.ui.render.camera import Camera
from game.ui.render.figures import dot, draw_area, reach_of
from game.ui.render.sprites import stamp

FLOAT_TICKS, FLASH_TICKS, TRAIL_TICKS = 50, 16, 90
_FRAMES = {"explosion": 6, "spark": 3, "flame": 3}
_SPARKS = (EventKind.SHOT, EventKind.ENEMY_SHOT, EventKind.STEEL, EventKind.CANCEL, EventKind.HIT)
_FLASHES = {
    EventKind.BLAST: theme.AMBER,
    EventKind.FLAMETHROWER: theme.RED,
    EventKind.RAIL: theme.VIOLET,
    EventKind.NET: theme.TEAL,
}
_PICKUP_WORDS = {"gun": "gun upgrade", "life": "extra life", "fortify": "base fortified"}


class _Burst(NamedTuple):
    name: str
    position: Vec2
    starts: int
    ends: int
    size: float


class Effects:
    def __init__(self, space: Space) -> None:
        self._space, self._now = space, 0
        self._random = Random(0)
        self._bursts: list[_Burst] = []
        self._words: list[tuple[str, theme.Colour, Vec2, int]] = []
        self._flashes: list[tuple[list[Point], theme.Colour, int]] = []
        self._assists: list[tuple[Vec2, bool, int]] = []

    def tick(self, events: list[Event]) -> None:
        self._now = now = self._now + 1
        self._bursts = [burst for burst in self._bursts if burst.ends > now]
        self._words = [word for word in self._words if word[-1] + FLOAT_TICKS > now]
        self._flashes = [flash for flash in self._flashes if flash[-1] + FLASH_TICKS > now]
        self._assists = [mark for mark in self._assists if mark[-1] + TRAIL_TICKS > now]
        for event in events:
            self._add(event)

    def _add(self, event: Event) -> None:
        kind, at = event.kind, event.position
        if kind in _SPARKS:
            self._burst("spark", at, 9)
        elif kind is EventKind.BRICK:
            self._burst("explosion", at, 14, size=0.5)
        elif kind is EventKind.BACK_HIT:
            self._burst("spark", at, 12, size=2)
            self._words.append(("from behind ×2", theme.AMBER, at + Vec2(0, -0.5), self._now))
        elif kind is EventKind.EXPLOSION:
            self._burst("explosion", at, 30)
            self._words.append((event.label, theme.TEXT, at + Vec2(0, 0.7), self._now))
        elif kind in (EventKind.BIG_EXPLOSION, EventKind.BLAST):
            for delay in range(0, 16, 4):
                aside = Vec2(0.6 if delay else 0, 0).rotated(self._random.uniform(0, 360))
                self._burst("explosion", at + aside, 30, delay=delay)
        elif kind is EventKind.PICKUP:
            words = _PICKUP_WORDS.get(event.label, event.label)
            self._words.append((words, theme.GREEN, at + Vec2(0, -0.6), self._now))
        elif kind is EventKind.ASSIST:
            self._assists.append((at, bool(event.label), self._now))
        if event.area and kind in _FLASHES:
            self._flashes.append((reach_of(event.area, self._space), _FLASHES[kind], self._now))
        if kind is EventKind.FLAMETHROWER and isinstance(event.area, Sector):
            self._flames(event.area)

    def _flames(self, area: Sector) -> None:
        for _ in range(40):
            reach, turn = self._random.uniform(0.2, 1), self._random.uniform(-0.5, 0.5)
            at = area.center + area.direction.rotated(turn * area.opening) * (reach * area.radius)
            if not self._space.linecast(area.center, at, WALLS):
                self._burst("flame", at, 14, delay=int(reach * 8))

    def _burst(self, name: str, at: Vec2, ticks: int, delay: int = 0, size: float = 1) -> None:
        self._bursts.append(_Burst(name, at, self._now + delay, self._now + delay + ticks, size))

    def draw(self, canvas: Canvas, camera: Camera) -> None:
        now, view = self._now, camera.view.inflate(100, 100)
        for outline, colour, born in self._flashes:
            alpha = 150 * (born + FLASH_TICKS - now) // FLASH_TICKS
            draw_area(canvas, camera, outline, colour, alpha)
        for name, position, starts, ends, size in self._bursts:
            if starts <= now and view.collidepoint(at := camera.pixel(position)):
                frame = _FRAMES[name] * (now - starts) // (ends - starts)
                stamp(canvas, f"{name}_{frame}", camera.tile * size, at)
        for words, colour, position, born in self._words:
            if view.collidepoint(at := camera.pixel(position)):
                place_tag(canvas, words, colour, (at[0], at[1] - (now - born) // 2))

    def draw_assists(self, canvas: Canvas, camera: Camera, everyone: bool) -> None:
        """A dot where each assisted step ended."""
        for position, by_player, _ in self._assists:
            if by_player or everyone:
                dot(canvas, camera.pixel(position), theme.BLUE, 2)
