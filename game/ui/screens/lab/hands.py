"""The lab's tank in a person's hands: driven by the keys, or dragged by the mouse."""

import pygame

from game.collision import Box
from game.geometry import Vec2
from game.sim.command import TICK_RATE
from game.study.bench import Bench
from game.ui.platform.controls import Controls
from game.ui.render.camera import Camera
from game.ui.screens.lab import lanes

HAND_SPEED = 2.5  # tiles a second
TAP_TICKS = 10  # a key held for less than this takes one step


class Hands:
    def __init__(self, bench: Bench, controls: Controls) -> None:
        self._bench, self._controls = bench, controls
        self._held_for = 0
        self._owed = 0.0  # tiles of driving that are not yet a whole step
        self._grip: tuple[Camera, Vec2] | None = None  # and the way from the pointer to the centre

    @property
    def dragging_through(self) -> Camera | None:
        return self._grip[0] if self._grip else None

    def handle(self, event: pygame.event.Event) -> None:
        self._controls.handle(event)
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._take_hold(event.pos)
        elif event.type == pygame.MOUSEMOTION and self._grip:
            self._drag(event.pos, *self._grip)
        elif event.type in (pygame.MOUSEBUTTONUP, pygame.WINDOWFOCUSLOST):
            self._grip = None

    def drive(self) -> bool:
        """Call each tick. True while a key is held."""
        way, step = self._controls.commands()[0].move, self._bench.run.tuning.step
        if way is None:
            self._held_for = 0
            return False
        if not self._held_for:
            self._owed = step
        elif self._held_for > TAP_TICKS:
            self._owed += HAND_SPEED / TICK_RATE
        self._held_for += 1
        while self._owed >= step:
            self._owed -= step
            self._bench.drive(way)
        return True

    def _take_hold(self, pixel: tuple[float, float]) -> None:
        for index, run in enumerate(self._bench.runs):
            camera = lanes.course_camera(self._bench, index)
            if lanes.lane_rect(self._bench, index).collidepoint(pixel):
                self._bench.chosen = index
            if camera.rect(Box.around(run.frame.position)).clip(camera.view).collidepoint(pixel):
                self._grip = camera, run.frame.position - camera.point(pixel)

    def _drag(self, pixel: tuple[float, float], camera: Camera, reach: Vec2) -> None:
        (x, y), level = camera.point(pixel) + reach, self._bench.track.level
        self._bench.place(Vec2(min(max(x, 0), level.width), min(max(y, 0), level.height)))
