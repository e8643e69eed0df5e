"""One lesson on screen: what the keys and the mouse do to it."""

from collections.abc import Callable
from functools import partial

import pygame

from game.campaign import campaigns
from game.geometry import Vec2, distance
from game.sim import Direction
from game.ui.kit.app import App
from game.ui.kit.canvas import Canvas
from game.ui.kit.menu import Item
from game.ui.kit.scene import Scene
from game.ui.platform.pads import PAD, is_menu_button
from game.ui.screens.learn import layout
from game.ui.screens.learn.attempt import Attempt
from game.ui.screens.learn.lesson import Lesson
from game.ui.screens.learn.page import draw_page, plane_of
from game.ui.screens.learn.recap import RecapScreen
from game.ui.screens.learn.tracks import LESSONS, track_of

SLIDER = "slider"
GRIP = 0.6  # squares: how near to a handle a press must be
_WAYS = {
    pygame.K_UP: Direction.UP,
    pygame.K_DOWN: Direction.DOWN,
    pygame.K_LEFT: Direction.LEFT,
    pygame.K_RIGHT: Direction.RIGHT,
}
_NUDGES = {pygame.K_q: -1, pygame.K_e: 1}
_ANSWERS = (
    (pygame.KSCAN_1, pygame.KSCAN_KP_1),
    (pygame.KSCAN_2, pygame.KSCAN_KP_2),
    (pygame.KSCAN_3, pygame.KSCAN_KP_3),
)


class LessonScreen(Scene):
    def __init__(self, app: App, lesson: Lesson) -> None:
        self.app = app
        self.go_to(lesson)

    def go_to(self, lesson: Lesson) -> None:
        self.attempt = Attempt(lesson)
        self._held: str | None = None  # a handle, or the slider

    def handle(self, event: pygame.event.Event) -> None:
        if event.type == pygame.KEYDOWN:
            self._key(event)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._press(event.pos)
        elif event.type == pygame.MOUSEMOTION and self._held:
            self._drag(self._held, event.pos)
        elif event.type in (pygame.MOUSEBUTTONUP, pygame.WINDOWFOCUSLOST):
            self._held = None
        elif is_menu_button(event) or (
            event.type == PAD and event.down and event.control == "special"
        ):
            self.app.nav.pop()

    def tick(self) -> None:
        if self._held in (None, SLIDER):
            self.dirty |= self.attempt.figure.tick()

    def draw(self, canvas: Canvas) -> None:
        finished = self.app.saves.progress.value.lessons
        draw_page(canvas, self.attempt, finished, self.app.input.mouse)

    def _key(self, event: pygame.event.Event) -> None:
        figure = self.attempt.figure
        if event.key in _WAYS:
            figure.steer(Vec2(*_WAYS[event.key]))
        elif event.key in _NUDGES and figure.dial:
            self._set_dial(figure.value + _NUDGES[event.key] * figure.dial.grain)
        elif event.repeat:
            return
        elif event.key in (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_PAGEDOWN):
            self._turn(1)
        elif event.key in (pygame.K_BACKSPACE, pygame.K_PAGEUP):
            self._turn(-1)
        elif event.key == pygame.K_SPACE:
            figure.arrange({})
        elif event.key == pygame.K_ESCAPE:
            self.app.nav.pop()
        else:
            for index, keys in enumerate(_ANSWERS):
                if event.scancode in keys:
                    self._answer(index)

    def _buttons(self) -> list[tuple[pygame.Rect, Callable[[], None]]]:
        lessons = track_of(self.attempt.lesson).lessons
        pips = zip(layout.pips(len(lessons)), lessons, strict=True)
        return [
            (layout.LEAVE, self.app.nav.pop),
            (layout.BACK, partial(self._turn, -1)),
            (layout.NEXT, partial(self._turn, 1)),
            *((place, partial(self._answer, n)) for n, place in enumerate(layout.CHOICES)),
            *((place, partial(self.go_to, lesson)) for place, lesson in pips),
        ]

    def _press(self, at: tuple[int, int]) -> None:
        figure = self.attempt.figure
        if layout.SLIDER.inflate(24, 20).collidepoint(at):
            self._held = SLIDER
            self._drag(SLIDER, at)
        elif layout.FIGURE.collidepoint(at):
            point = plane_of(self.app.canvas, figure).point(at)
            apart = {name: distance(place, point) for name, place in figure.handles().items()}
            nearest = min(apart, key=apart.__getitem__)
            self._held = nearest if apart[nearest] < GRIP else None
            if not self._held:
                figure.arrange({})  # a tank that drives sets off again
        elif act := next((act for place, act in self._buttons() if place.collidepoint(at)), None):
            act()

    def _drag(self, held: str, at: tuple[int, int]) -> None:
        figure = self.attempt.figure
        if held != SLIDER:
            figure.drag(held, plane_of(self.app.canvas, figure).point(at))
        elif dial := figure.dial:
            share = (at[0] - layout.SLIDER.x) / layout.SLIDER.width
            self._set_dial(dial.low + share * (dial.high - dial.low))

    def _set_dial(self, value: float) -> None:
        figure = self.attempt.figure
        if figure.dial and (value := figure.dial.nearest(value)) != figure.value:
            figure.arrange({"dial": value})

    def _answer(self, index: int) -> None:
        right, progress = self.attempt.choose(index), self.app.saves.progress
        self.app.sound.play("right" if right else "wrong")
        if right and self.attempt.lesson.name not in progress.value.lessons:
            progress.value.lessons.append(self.attempt.lesson.name)
            progress.save()

    def _turn(self, by: int) -> None:
        lesson = self.attempt.lesson
        index, track = LESSONS.index(lesson) + by, track_of(lesson)
        if by > 0 and lesson is track.lessons[-1]:
            self.app.nav.push(RecapScreen(self.app, track, self._after_track(index)))
        elif index >= 0:
            self.app.sound.play("menu_move")
            self.go_to(LESSONS[index])

    def _after_track(self, index: int) -> list[Item]:
        """`index` is that of the next lesson, if there is one."""
        nav = self.app.nav

        def go_on() -> None:
            self.go_to(LESSONS[index])
            nav.pop()

        def leave_for(screen: str, *arguments: object) -> None:
            nav.close(self)
            nav.open(screen, *arguments)

        if index < len(LESSONS):
            return [Item(f"Next: {track_of(LESSONS[index]).title}", go_on)]
        return [
            Item("Challenges", lambda: leave_for("stages", campaigns.challenges())),
            Item("The lab", partial(leave_for, "lab")),
        ]
