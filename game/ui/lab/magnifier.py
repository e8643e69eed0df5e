"""The contact, enlarged and turned to face right, with its distances drawn as on a blueprint."""

import pygame

from game.collision import Box, Ray
from game.collision.tuning import HALF
from game.geometry import Vec2
from game.geometry.bearings import ahead_and_right
from game.study.run import ME, Run
from game.ui.draw import theme
from game.ui.draw.camera import Camera
from game.ui.draw.contact import HULL, WALL, draw_overlaps, solids
from game.ui.draw.figures import dashes, draw_rays, tint_rect
from game.ui.draw.text import write
from game.ui.draw.widgets import clipped, place_tag

TANK = Box.around((0, 0))
WIDEST_SPAN = 1.6  # tiles; a longer ray runs out of the picture
NEAR = 0.5  # a wall this close to the nose gets a dimension line, even before it blocks
OVERLAP: theme.Colour = (140, 48, 56)
IN_SIGHT = 2.0  # tiles from the centre


class Magnifier:
    """Everything in it is in the tank's own frame: x is ahead, and y is to its right."""

    def __init__(self, run: Run, view: pygame.Rect, zoom: float = 1.0) -> None:
        self._run, self._view = run, view
        near = solids(run.space, Box.around(run.frame.position, IN_SIGHT), ME)
        self._walls = [self._own_box(wall) for wall in near]
        self._rays = [self._own_ray(ray) for ray in run.next_check.rays]

        tuning = run.tuning
        span = min(max(0.95, tuning.ray_length + 0.2, HALF + tuning.step + 0.2), WIDEST_SPAN)
        scale = view.width / span * zoom
        self._side = self._side_of_contact()
        # The tank's side stays in view, and zooming closes in on that corner of its nose.
        across = HALF - (view.height / 2 - 40) / scale
        along = HALF + (span / 2 - 0.05 - HALF) / zoom
        self._camera = Camera(view, scale, (along, self._side * max(across, 0)))

    def draw(self, surface: pygame.Surface) -> None:
        camera, view = self._camera, self._view
        with clipped(surface, view):
            surface.fill(theme.INK, view)
            surface.fill(HULL, camera.rect(TANK).clip(view))
            for wall in self._walls:
                surface.fill(WALL, camera.rect(wall).clip(view))
            for low, high in self._run.tuning.blind_strips:
                strip = camera.rect(Box(HALF, low, HALF, high))
                tint_rect(surface, strip.move(-34, 0).inflate(8, -14), theme.VIOLET, 200)
            draw_overlaps(surface, camera, TANK, self._walls, OVERLAP)
            pygame.draw.rect(surface, theme.AMBER, camera.rect(TANK), 1)
            self._draw_uncast_rays(surface)
            draw_rays(surface, camera, self._rays)
            self._draw_dimensions(surface)
            self._draw_side_clip(surface)

    def _draw_uncast_rays(self, surface: pygame.Surface) -> None:
        """A hit on the centre ray settles it, so the rest are never cast."""
        tuning, pixel = self._run.tuning, self._camera.pixel
        for shift in tuning.side_shifts if self._rays[0].hit else ():
            dashes(surface, [pixel((0, shift)), pixel((tuning.ray_length, shift))], theme.DIM)
            if abs(shift) == tuning.offset:
                x, y = pixel((0, shift))
                write(surface, "no need to cast this one", (x, y + 3), 14, theme.DIM)

    def _draw_dimensions(self, surface: pygame.Surface) -> None:
        tuning, to_wall, view = self._run.tuning, self._run.nose_to_wall, self._view
        next_nose = HALF + tuning.step
        x = self._x(next_nose)
        dashes(surface, [(x, view.top), (x, view.bottom)], theme.AMBER)
        if x < view.right:
            edge = view.bottom - 14 if self._side > 0 else view.top + 14
            place_tag(surface, "nose, a step on", theme.AMBER, (x, edge))
        rows = [
            (f"ray {tuning.ray_length:.4g}", theme.TEXT, 0.0, tuning.ray_length),
            (f"step {tuning.step:.4g}", theme.AMBER, HALF, next_nose),
            (f"margin {tuning.margin:.4g}", theme.TEAL, tuning.ray_length, next_nose),
        ]
        if to_wall is not None and to_wall < max(NEAR, tuning.ray_length - HALF):
            name, colour = ("embed", theme.RED) if to_wall < -1e-9 else ("gap", theme.BLUE)
            rows.append((f"{name} {abs(to_wall):.4f}", colour, HALF, HALF + to_wall))

        # Between the centre ray and an outer one, where there is room.
        spacing = 34 if view.height > 300 else 23
        middle = self._camera.pixel((0, self._side * 0.2))[1]
        top = min(max(middle - 1.5 * spacing, view.top + 14), view.bottom - 3 * spacing - 14)
        for index, (words, colour, start, end) in enumerate(rows):
            y, (left, right) = round(top + index * spacing), sorted((self._x(start), self._x(end)))
            _dimension(surface, (left, y), (right, y), colour)
            label_at = min(left if index else right, self._x(HALF) - 40) - 8
            if label_at < view.left + 110:
                place_tag(
                    surface, words, colour, (right + 8 if index else left + 8, y), "midleft", 15
                )
            else:
                place_tag(surface, words, colour, (label_at, y), "midright", 15)

    def _draw_side_clip(self, surface: pygame.Surface) -> None:
        """How far a wall cuts into the tank from one side, if that is its deepest clip."""
        wall = max(self._walls, key=TANK.depth_in, default=None)
        depth = TANK.depth_in(wall) if wall else 0
        if wall and depth and abs(min(HALF - wall.ymin, wall.ymax + HALF) - depth) < 1e-9:
            side = 1 if wall.center.y > 0 else -1
            x = max(self._x((wall.xmin + min(wall.xmax, HALF)) / 2), self._view.left + 16)
            edge, inner = (self._camera.pixel((0, side * y))[1] for y in (HALF, HALF - depth))
            _dimension(surface, (x, edge), (x, inner), theme.TEXT)
            place_tag(surface, f"clip {depth:.4f}", theme.RED, (x, edge + side * 18), size=15)

    def _side_of_contact(self) -> int:
        """1 to look at the tank's right half, and -1 for its left."""
        deepest = max(self._walls, key=TANK.depth_in, default=None)
        hits = [ray.start.y for ray in self._rays if ray.hit]
        if deepest and TANK.depth_in(deepest) and not hits:
            return -1 if deepest.ymax < 0 else 1
        return -1 if hits and max(hits) < 0 else 1

    def _x(self, ahead: float) -> int:
        return self._camera.pixel((ahead, 0))[0]

    def _own(self, point: Vec2 | tuple[float, ...]) -> Vec2:
        return Vec2(*ahead_and_right(self._run.frame.position, self._run.frame.facing, point))

    def _own_box(self, box: Box) -> Box:
        return Box.between(self._own(box[:2]), self._own(box[2:]))

    def _own_ray(self, ray: Ray) -> Ray:
        start, end, hit = ray
        if hit:
            x, y = self._own(hit.point)
            hit = hit._replace(x=x, y=y)
        return Ray(self._own(start), self._own(end), hit)


def _dimension(
    surface: pygame.Surface, start: tuple[int, int], end: tuple[int, int], colour: theme.Colour
) -> None:
    """A line with a tick across each end, edged in black to show over the shading."""
    tick = Vec2(0, 7) if start[1] == end[1] else Vec2(7, 0)
    for ink, width in ((theme.INK, 4), (colour, 2)):
        pygame.draw.line(surface, ink, start, end, width)
        for point in (start, end):
            pygame.draw.line(surface, ink, point - tick, point + tick, width)
