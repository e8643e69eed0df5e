"""The panels for the nearest enemies: the dot and cross behind each bearing."""

import pygame

from game.geometry import Bearing, cross, dot, signed_angle
from game.geometry.bearings import ahead_and_right
from game.sim.tank import Tank
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.text import paragraph, write
from game.ui.kit.widgets import card, heading
from game.ui.render.field import kind_of
from game.ui.render.labels import bearing_colour, bearing_of
from game.ui.render.sprites import stamp, tank_sprite


def draw_bearings_head(canvas: Canvas, rect: pygame.Rect, title: str) -> None:
    note = "Of unit vectors: dot > 0 is in front of you, and cross > 0 is on your right."
    card(canvas, rect)
    heading(canvas, title, (rect.x + 12, rect.y + 12))
    paragraph(canvas, note, (rect.x + 12, rect.y + 31), rect.width - 24, 14, theme.DIM)


def draw_bearing(canvas: Canvas, rect: pygame.Rect, me: Tank, enemy: Tank) -> None:
    (x, y), right_edge = rect.topleft, rect.right - 12
    toward, where = (enemy.position - me.position).normalized, bearing_of(enemy, me)
    ahead, right = ahead_and_right(me.position, me.facing, enemy.position)
    card(canvas, rect)
    stamp(canvas, tank_sprite(kind_of(enemy)), 24, (x + 24, y + 20), enemy.facing)
    write(canvas, enemy.kind.name, (x + 44, y + 20), 16, theme.DIM, anchor="midleft")
    write(canvas, where, (right_edge, y + 20), 18, bearing_colour(where), True, "midright")
    cells = (
        ("dot", signed(dot(me.facing, toward), 2), 12, 102, 38),
        ("cross", signed(cross(me.facing, toward), 2), 120, 212, 38),
        ("", signed(signed_angle(me.facing, toward), 0) + "°", 216, 292, 38),
        ("ahead", signed(ahead, 1), 12, 102, 58),
        ("right", signed(right, 1), 120, 212, 58),
    )
    for name, value, start, end, down in cells:
        write(canvas, name, (x + start, y + down), 14, theme.DIM)
        write(canvas, value, (x + end, y + down - 1), 15, anchor="topright")
    write(canvas, "tiles", (right_edge, y + 58), 14, theme.DIM, anchor="topright")
    mine = bearing_of(me, enemy)
    write(canvas, "from its facing, you are", (x + 12, y + 78), 14, theme.DIM)
    colour = theme.RED if mine is Bearing.FRONT else theme.TEXT
    write(canvas, mine, (right_edge, y + 77), 15, colour, True, "topright")


def signed(value: float, digits: int) -> str:
    return f"{round(value, digits) + 0.0:+.{digits}f}".replace("-", "−")
