"""Rays, shapes and arrows, as the game and the lab both draw them."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import atan2, cos, radians, sin

import pygame

from game.collision import Layer, Ray, Space
from game.geometry import OBB, Circle, Sector, Triangle, Vec2
from game.geometry.shapes import Shape
from game.geometry.vectors import Point
from game.sim.terrain import WALLS
from game.ui.kit.theme import GREEN, INK, RED, TEXT, Colour
from game.ui.render.camera import Camera

_UNIT_CIRCLE = [(cos(radians(turn)), sin(radians(turn))) for turn in range(0, 360, 6)]


def draw_rays(
    surface: pygame.Surface, camera: Camera, rays: Iterable[Ray], clear: Colour = GREEN
) -> None:
    """The rays that `check_step` returned. A blocked one has a dot where it hit."""
    width = 2 if camera.tile < 100 else 3
    for ray in rays:
        start, end = camera.pixel(ray.start), camera.pixel(ray.end)
        line = pygame.Rect(start, (end[0] - start[0], end[1] - start[1]))
        line.normalize()
        line.inflate_ip(*((0, width) if line.width else (width, 0)))
        pygame.draw.rect(surface, INK, line.inflate(2, 2))
        pygame.draw.rect(surface, RED if ray.hit else clear, line)
        if ray.hit:
            dot(surface, camera.pixel(ray.hit.point), TEXT, width + 1, rim=RED)


def dot(
    surface: pygame.Surface, at: Point, colour: Colour, radius: int = 4, rim: Colour = INK
) -> None:
    pygame.draw.circle(surface, rim, at, radius + 2)
    pygame.draw.circle(surface, colour, at, radius)


def outline_of(shape: Shape) -> list[Point]:
    if isinstance(shape, OBB | Triangle):
        return list(shape.corners)
    if isinstance(shape, Circle):
        (x, y), radius = shape.center, shape.radius
        return [(x + radius * across, y + radius * down) for across, down in _UNIT_CIRCLE]
    assert isinstance(shape, Sector)
    (x, y), radius, pieces = shape.center, shape.radius, int(shape.opening / 5) + 1
    middle, opening = atan2(shape.direction.y, shape.direction.x), radians(shape.opening)
    turns = (middle + opening * (piece / pieces - 0.5) for piece in range(pieces + 1))
    rim: list[Point] = [(x + radius * cos(turn), y + radius * sin(turn)) for turn in turns]
    return [shape.center, *rim] if shape.opening < 360 else rim


def reach_of(shape: Shape, space: Space) -> list[Point]:
    """Its outline. Sight and flame, the sectors, end wherever a linecast meets a wall."""
    if not isinstance(shape, Sector):
        return outline_of(shape)
    eye, *rim = outline_of(shape)
    hits = (space.linecast(eye, end, WALLS | Layer.BORDER) for end in rim)
    return [eye, *(hit.point if hit else end for hit, end in zip(hits, rim, strict=True))]


def draw_area(
    surface: pygame.Surface,
    camera: Camera,
    corners: Sequence[Point],
    colour: Colour,
    alpha: int = 40,
    width: int = 2,
) -> None:
    pixels = [camera.pixel(corner) for corner in corners]
    if alpha:
        tint(surface, pixels, colour, alpha)
    if width:
        pygame.draw.lines(surface, colour, True, pixels, width)


def tint(
    surface: pygame.Surface, pixels: Sequence[tuple[int, int]], colour: Colour, alpha: int
) -> None:
    xs, ys = zip(*pixels, strict=True)
    area = pygame.Rect(min(xs), min(ys), max(xs) - min(xs) + 1, max(ys) - min(ys) + 1)
    if area := area.clip(surface.get_clip()):
        film = pygame.Surface(area.size, pygame.SRCALPHA)
        pygame.draw.polygon(film, (*colour, alpha), [(x - area.x, y - area.y) for x, y in pixels])
        surface.blit(film, area)


def tint_rect(surface: pygame.Surface, rect: pygame.Rect, colour: Colour, alpha: int) -> None:
    if area := rect.clip(surface.get_clip()):
        film = pygame.Surface(area.size)
        film.fill(colour)
        film.set_alpha(alpha)
        surface.blit(film, area)


def arrow(
    surface: pygame.Surface, start: Point, end: Point, colour: Colour, width: int = 3
) -> None:
    span = Vec2(*end) - start
    head = span.normalized * min(4 * width + 3, span.magnitude)
    pygame.draw.line(surface, colour, start, end - head * 0.7, width)
    pygame.draw.polygon(surface, colour, [end, end - head.rotated(24), end - head.rotated(-24)])


def dashes(
    surface: pygame.Surface, pixels: Sequence[Point], colour: Colour, width: int = 1
) -> None:
    for first, second in pairwise(pixels):
        if seen := surface.get_clip().clipline(first, second):
            start, span = pygame.Vector2(seen[0]), pygame.Vector2(seen[1]) - seen[0]
            length = span.length()
            unit = span / (length or 1)
            for along in range(0, int(length), 11):
                end = start + unit * min(along + 6, length)
                pygame.draw.line(surface, colour, start + unit * along, end, width)
