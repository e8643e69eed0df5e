"""The panels for each player, and for the wave."""

from itertools import islice

import pygame

from game.sim import Direction, World
from game.sim.tank import Player
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.text import write
from game.ui.kit.widgets import card, heading
from game.ui.render.sprites import stamp, tank_sprite

NEXT_SHOWN = 6  # enemies


def draw_player(canvas: Canvas, rect: pygame.Rect, world: World, player: Player) -> None:
    loadout, (x, y), colour = player.loadout, rect.topleft, theme.PLAYER_COLOURS[player.index]
    card(canvas, rect)
    write(canvas, f"PLAYER {player.index + 1}", (x + 12, y + 12), 14, colour, True)
    _draw_count(canvas, rect, loadout.score)
    stamp(canvas, "icon_life", theme.TILE, (x + 20, y + 52))
    write(canvas, f"× {loadout.lives}", (x + 34, y + 52), 17, anchor="midleft")
    write(canvas, "armor", (x + 104, y + 52), 15, theme.DIM, anchor="midleft")
    for plate in range(world.difficulty.player_health):
        whole = player.tank is not None and plate < player.tank.health
        canvas.fill(colour if whole else theme.EDGE, (x + 156 + plate * 19, y + 46, 16, 12))
    stamp(canvas, "pickup_gun", 24, (x + 21, y + 84))
    write(canvas, f"gun {loadout.gun + 1}", (x + 36, y + 84), 15, anchor="midleft")
    if loadout.weapon:
        stamp(canvas, f"pickup_{loadout.weapon}", 24, (x + 113, y + 84))
        name = loadout.weapon.removesuffix("thrower")
        write(canvas, f"{name} × {loadout.ammo}", (x + 128, y + 84), 15, anchor="midleft")


def draw_wave(canvas: Canvas, rect: pygame.Rect, world: World) -> None:
    x, y = rect.topleft
    card(canvas, rect)
    heading(canvas, "Free drive" if world.free_drive else "Enemies left", (x + 12, y + 12))
    coming = [arrival.kind for arrival in world.arrivals.announced if arrival.player is None]
    coming += islice(world.arrivals.waiting, NEXT_SHOWN)
    if world.free_drive:
        words = "No enemies, and no end."
    else:
        words = "next" if coming else "No more to come."
        _draw_count(canvas, rect, world.enemies_left)
    write(canvas, words, (x + 12, y + 58), 14, theme.DIM, anchor="midleft")
    for index, kind in enumerate(coming[:NEXT_SHOWN]):
        stamp(canvas, tank_sprite(kind.name), 24, (x + 62 + index * 28, y + 58), Direction.DOWN)


def _draw_count(canvas: Canvas, rect: pygame.Rect, count: int) -> None:
    corner = (rect.right - 12, rect.y + 7)
    write(canvas, f"{count:,}", corner, 22, bold=True, anchor="topright", room=120)
