"""Above the field, the stage and the tuning badge; below it, the keys."""

import pygame

from game.collision import Tuning
from game.collision.constants import preset_name
from game.sim import World
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.text import write
from game.ui.kit.widgets import hints, tag
from game.ui.platform.keys import key_name

TOP = pygame.Rect(0, 0, theme.SIZE[0], theme.FIELD.top)
BOTTOM = pygame.Rect(0, theme.FIELD.bottom, theme.SIZE[0], theme.SIZE[1] - theme.FIELD.bottom)


def draw_top(canvas: Canvas, rect: pygame.Rect, title: str, world: World, restore: int) -> None:
    tuning, briefing, right = world.tuning, world.level.briefing, rect.right - 8
    if tuning != Tuning():
        name = preset_name(tuning) or "custom"
        words = f"Tuning: {name}  ·  press {key_name(restore)} for the default"
        badge = tag(words, theme.INK, canvas.length(16), theme.AMBER)
        right = int(canvas.blit(badge, (right, TOP.centery), "midright").left) - 12
    titled = write(canvas, title, (14, TOP.centery), 20, theme.AMBER, True, "midleft", room=400)
    left = max(titled.right + 24, theme.FIELD.left)
    at, room = (left, TOP.centery), right - left
    write(canvas, briefing, at, 16, theme.DIM, anchor="midleft", room=room)


def draw_keys(canvas: Canvas, keys: dict[str, int], players: int) -> None:
    def named(*actions: str) -> str:
        return " ".join(key_name(keys[action]) for action in actions)

    ways = ("up", "left", "down", "right")
    one, two = (named(*(f"{player} {way}" for way in ways)) for player in ("p1", "p2"))
    if players == 1:
        playing = [
            (f"{two}  or  {one}", "drive"),
            (named("p1 fire"), "fire"),
            (named("p1 special"), "special weapon"),
        ]
    else:
        playing = [(one, "player 1"), (named("p1 fire"), "fire"), (named("p1 special"), "special")]
        playing += [(two, "player 2"), (named("p2 fire"), "fire"), (named("p2 special"), "special")]
    studying = [
        (named("rays"), "rays"),
        (named("all rays"), "every tank’s rays, and colliders"),
        (named("bearings"), "bearings"),
        (named("sight"), "enemy sight"),
        (named("less margin", "more margin"), "margin"),
        (named("less offset", "more offset"), "offset"),
        (named("next preset"), "next preset"),
        (named("default tuning"), "default tuning"),
    ]
    canvas.fill(theme.BACKGROUND, BOTTOM)
    hints(canvas, [*playing, (named("pause"), "pause"), ("Esc", "menu")], BOTTOM.top + 15)
    hints(canvas, studying, BOTTOM.top + 38)
