"""The contact, enlarged and turned to face right, with its distances drawn as on a blueprint."""

import pygame

from game.collision import Box, Ray
from game.collision.tuning import HALF
from game.geometry import Vec2
from game.geometry.bearings import ahead_and_right
from game.geometry.vectors import EPSILON, Point
from game.study.run import ME, Run
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.text import write
from game.ui.kit.widgets import place_tag
from game.ui.render.camera import Camera
from game.ui.render.contact import HULL, WALL, draw_overlaps, solids
from game.ui.render.figures import dashes, draw_rays

TANK = Box.around((0, 0))
OVERLAP: theme.Colour = (140, 48, 56)
IN_SIGHT = 2.0  # tiles from the centre
NARROWEST_SPAN, WIDEST_SPAN = 0.95, 1.7  # tiles across the picture; a longer ray runs out of it
WHOLE_TANK = 1.2  # tiles from top to bottom
RIM = 40  # pixels kept clear beyond the tank's side, for labels
LABEL_WIDTH = 130


class Magnifier:
    """Everything in it is in the tank's own frame: x is ahead, and y is to its right."""

    def __init__(self, run: Run, view: pygame.Rect, zoom: float = 1, whole: bool = False) -> None:
        self._run, self._view = run, view
        near = solids(run.space, Box.around(run.frame.position, IN_SIGHT), ME)
        self._walls = [self._own_box(wall) for wall in near]
        self._deepest = max(self._walls, key=TANK.depth_in, default=None)
        self._rays = [self._own_ray(ray) for ray in run.next_check.rays]
        self._side = self._side_of_contact()
        if whole:  # the dimensions then go in the half where nothing happens
            self._camera = Camera(view, view.height / WHOLE_TANK, (0.35, 0))
            self._rows_at = -0.2 * self._side
        else:
            self._camera, self._rows_at = self._close_up(zoom), 0.2 * self._side

    def draw(self, canvas: Canvas) -> None:
        camera, view = self._camera, self._view
        with canvas.clipped(view):
            canvas.fill(theme.INK, view)
            canvas.fill(HULL, camera.rect(TANK).clip(view))
            for wall in self._walls:
                canvas.fill(WALL, camera.rect(wall).clip(view))
            draw_overlaps(canvas, camera, TANK, self._walls, OVERLAP)
            for low, high in self._run.tuning.blind_strips:
                strip = camera.rect(Box(HALF, low, HALF, high))
                canvas.tint(theme.VIOLET, strip.move(-34, 0).inflate(8, -14), 200)
            canvas.rect(theme.AMBER, camera.rect(TANK), 1)
            self._name_parts(canvas)
            for shift in self._run.tuning.side_shifts if self._rays[0].hit else ():
                ends = ((0, shift), (self._run.tuning.ray_length, shift))
                dashes(canvas, [camera.pixel(end) for end in ends], theme.DIM)  # never cast
            draw_rays(canvas, camera, self._rays)
            self._draw_dimensions(canvas)
            self._draw_side_clip(canvas)

    def _close_up(self, zoom: float) -> Camera:
        """One half of the nose; or where that will not fit, the part that decides the step."""
        tuning, view = self._run.tuning, self._view
        reach = max(tuning.ray_length, HALF + tuning.step) + 0.2
        span = min(max(reach, NARROWEST_SPAN), WIDEST_SPAN)
        scale = view.width / span * zoom
        across = max(HALF - (view.height / 2 - RIM) / scale, 0)
        if self._rays[0].hit:
            across = min(across, (view.height / 2 - 14) / scale)
        along = HALF + (span / 2 - 0.05 - HALF) / zoom
        return Camera(view, scale, (along, self._side * across))

    def _name_parts(self, canvas: Canvas) -> None:
        camera, view = self._camera, self._view.inflate(-12, -8)
        if view.height < 300:
            return
        hull = camera.rect(TANK).clip(view)
        write(canvas, "tank", hull.move(6, 2).topleft, 15, theme.AMBER, True)
        shown = (camera.rect(wall).clip(view) for wall in self._walls)
        beyond = [rect for rect in shown if rect.right - hull.right > 50 and rect.height > 20]
        if wall := max(beyond, key=lambda rect: (rect.right, -rect.top), default=None):
            write(canvas, "solid", wall.move(-4, 2).topright, 15, theme.TEXT, True, "topright")

    def _draw_dimensions(self, canvas: Canvas) -> None:
        tuning, to_wall, view = self._run.tuning, self._run.nose_to_wall, self._view
        next_nose = HALF + tuning.step
        if (x := self._x(next_nose)) < view.right:
            dashes(canvas, [(x, view.top), (x, view.bottom)], theme.AMBER)
            edge = view.bottom - 14 if self._side > 0 else view.top + 14
            place_tag(canvas, "nose, a step on", theme.AMBER, (x, edge))
        rows = [
            (f"ray length {tuning.ray_length:.4g}", theme.DIM, 0.0, tuning.ray_length),
            (f"step {tuning.step:.4g}", theme.AMBER, HALF, next_nose),
            (f"margin {tuning.margin:.4g}", theme.TEAL, tuning.ray_length, next_nose),
        ]
        if to_wall is not None and to_wall < max(tuning.ray_length - HALF, 0) + tuning.step:
            name, colour = ("embed", theme.RED) if to_wall < -EPSILON else ("gap", theme.BLUE)
            rows.append((f"{name} {abs(to_wall):.4f}", colour, HALF, HALF + to_wall))

        # Between the centre ray and an outer one, where there is room.
        spacing = min(max(round(self._camera.tile * 0.075), 22), 34 if view.height > 300 else 23)
        middle = self._camera.pixel((0, self._rows_at))[1]
        top = min(max(middle - 1.5 * spacing, view.top + 14), view.bottom - 3 * spacing - RIM)
        for index, (words, colour, start, end) in enumerate(rows):
            y, (left, right) = round(top + index * spacing), sorted((self._x(start), self._x(end)))
            if left < view.right:
                _dimension(canvas, (left, y), (right, y), colour)
                label_at = min(left if index else right, self._x(HALF) - 40) - 8
                if label_at > view.left + LABEL_WIDTH:
                    place_tag(canvas, words, colour, (label_at, y), "midright", 15)
                else:
                    place_tag(canvas, words, colour, (right + 8, y), "midleft", 15)

    def _draw_side_clip(self, canvas: Canvas) -> None:
        """How far a wall cuts into the tank from one side, if that is its deepest clip."""
        wall = self._deepest
        if wall is None or not (depth := TANK.depth_in(wall)) or self._rays[0].hit:
            return
        if min(HALF - wall.ymin, wall.ymax + HALF) <= depth + EPSILON:
            side = 1 if wall.center.y > 0 else -1
            past_the_name = max(self._x(-HALF), self._view.left) + 64
            x = max(self._x((wall.xmin + min(wall.xmax, HALF)) / 2), past_the_name)
            edge, inner = (self._camera.pixel((0, side * y))[1] for y in (HALF, HALF - depth))
            _dimension(canvas, (x, edge), (x, inner), theme.TEXT)
            at = (min(x, self._x(HALF) - 70), edge + side * 18)
            place_tag(canvas, f"clip {depth:.4f}", theme.RED, at, size=15)

    def _side_of_contact(self) -> int:
        """1 to look at the tank's right half, and -1 for its left."""
        if hits := [ray.start.y for ray in self._rays if ray.hit]:
            return -1 if max(hits) < 0 else 1
        wall = self._deepest
        return -1 if wall and TANK.depth_in(wall) and wall.ymax < 0 else 1

    def _x(self, ahead: float) -> float:
        return self._camera.pixel((ahead, 0))[0]

    def _own(self, point: Point) -> Vec2:
        return Vec2(*ahead_and_right(self._run.frame.position, self._run.frame.facing, point))

    def _own_box(self, box: Box) -> Box:
        return Box.between(self._own(box[:2]), self._own(box[2:]))

    def _own_ray(self, ray: Ray) -> Ray:
        start, end, hit = ray
        if hit:
            x, y = self._own(hit.point)
            hit = hit._replace(x=x, y=y)
        return Ray(self._own(start), self._own(end), hit)


def _dimension(canvas: Canvas, start: Point, end: Point, colour: theme.Colour) -> None:
    """A line with a tick across each end, edged in black to show over the shading."""
    tick = Vec2(0, 7) if start[1] == end[1] else Vec2(7, 0)
    for ink, width in ((theme.INK, 4), (colour, 2)):
        canvas.line(ink, start, end, width)
        for point in (start, end):
            canvas.line(ink, point - tick, point + tick, width)
