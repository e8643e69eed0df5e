"""The panels round the field: players and rays on the left, bearings on the right."""

from itertools import islice

import pygame

from game.collision import Tuning
from game.collision.constants import preset_name
from game.geometry import cross, dot, signed_angle
from game.geometry.bearings import ahead_and_right
from game.sim import Direction, World
from game.sim.tank import Player, Tank
from game.ui.draw import theme
from game.ui.draw.camera import Camera
from game.ui.draw.contact import draw_contact
from game.ui.draw.sprites import sprite, stamp, tank_sprite
from game.ui.draw.text import paragraph, write
from game.ui.draw.widgets import card, clipped, heading, hints, tag
from game.ui.keys import key_name
from game.ui.play.field import kind_of
from game.ui.play.labels import bearing_colour, bearing_of
from game.ui.play.overlays import draw_casts

TOP = pygame.Rect(0, 0, theme.SIZE[0], theme.FIELD.top)
BOTTOM = pygame.Rect(0, theme.FIELD.bottom, theme.SIZE[0], theme.SIZE[1] - theme.FIELD.bottom)
LEFT = pygame.Rect(8, theme.FIELD.top, theme.FIELD.left - 16, theme.FIELD.height)
RIGHT = pygame.Rect(theme.FIELD.right + 8, theme.FIELD.top, 304, theme.FIELD.height)
PLAYER_HEIGHT, WAVE_HEIGHT, ENEMY_HEIGHT = 104, 84, 108
BEARINGS_HEAD = 74
NEXT_SHOWN = 6  # enemies


def signed(value: float, digits: int) -> str:
    return f"{round(value, digits) + 0.0:+.{digits}f}".replace("-", "−")


def whose(world: World, me: Tank | None) -> str:
    """For a heading, where two could be meant."""
    if me is None or me.player is None or len(world.players) == 1:
        return ""
    return f" of player {me.player + 1}"


def draw_top(
    surface: pygame.Surface, rect: pygame.Rect, title: str, world: World, restore: int
) -> None:
    tuning, briefing, right = world.tuning, world.level.briefing, rect.right - 8
    if tuning != Tuning():
        name = preset_name(tuning) or "custom"
        words = f"Tuning: {name}  ·  press {key_name(restore)} for the default"
        badge = tag(words, theme.INK, 16, theme.AMBER)
        right = surface.blit(badge, badge.get_rect(midright=(right, TOP.centery))).left - 12
    titled = write(surface, title, (14, TOP.centery), 20, theme.AMBER, True, "midleft", room=400)
    left = max(titled.right + 24, theme.FIELD.left)
    write(
        surface, briefing, (left, TOP.centery), 16, theme.DIM, anchor="midleft", room=right - left
    )


def draw_keys(surface: pygame.Surface, keys: dict[str, int], players: int) -> None:
    def named(*actions: str) -> str:
        return " ".join(key_name(keys[action]) for action in actions)

    one, two = (
        named(*(f"{p} {way}" for way in ("up", "left", "down", "right"))) for p in ("p1", "p2")
    )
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
    surface.fill(theme.BACKGROUND, BOTTOM)
    hints(surface, [*playing, (named("pause"), "pause"), ("Esc", "menu")], BOTTOM.top + 15)
    hints(surface, studying, BOTTOM.top + 38)


def draw_player(surface: pygame.Surface, rect: pygame.Rect, world: World, player: Player) -> None:
    kit, (x, y), colour = player.kit, rect.topleft, theme.PLAYER_COLOURS[player.index]
    card(surface, rect)
    write(surface, f"PLAYER {player.index + 1}", (x + 12, y + 12), 14, colour, True)
    write(
        surface,
        f"{kit.score:,}",
        (rect.right - 12, y + 7),
        22,
        bold=True,
        anchor="topright",
        room=120,
    )
    stamp(surface, sprite("icon_life", theme.TILE), (x + 20, y + 52))
    write(surface, f"× {kit.lives}", (x + 34, y + 52), 17, anchor="midleft")
    write(surface, "armor", (x + 104, y + 52), 15, theme.DIM, anchor="midleft")
    for plate in range(world.difficulty.player_health):
        whole = player.tank is not None and plate < player.tank.health
        pygame.draw.rect(
            surface, colour if whole else theme.EDGE, (x + 156 + plate * 19, y + 46, 16, 12)
        )
    stamp(surface, sprite("pickup_gun", 24), (x + 21, y + 84))
    write(surface, f"gun {kit.gun + 1}", (x + 36, y + 84), 15, anchor="midleft")
    if kit.weapon:
        stamp(surface, sprite(f"pickup_{kit.weapon}", 24), (x + 113, y + 84))
        name = kit.weapon.removesuffix("thrower")
        write(surface, f"{name} × {kit.ammo}", (x + 128, y + 84), 15, anchor="midleft")


def draw_wave(surface: pygame.Surface, rect: pygame.Rect, world: World) -> None:
    card(surface, rect)
    heading(
        surface, "Free drive" if world.free_drive else "Enemies left", (rect.x + 12, rect.y + 12)
    )
    if world.free_drive:
        paragraph(
            surface, "No enemies, and no end.", (rect.x + 12, rect.y + 38), 200, 15, theme.DIM
        )
        return
    write(
        surface,
        str(world.enemies_left),
        (rect.right - 12, rect.y + 7),
        22,
        bold=True,
        anchor="topright",
    )
    coming = [arrival.kind for arrival in world.arrivals.announced if arrival.player is None]
    coming += islice(world.arrivals.waiting, NEXT_SHOWN)
    y = rect.y + 58
    write(
        surface,
        "next" if coming else "no more to come",
        (rect.x + 12, y),
        14,
        theme.DIM,
        anchor="midleft",
    )
    for index, kind in enumerate(coming[:NEXT_SHOWN]):
        stamp(surface, tank_sprite(kind.name, 24, Direction.DOWN), (rect.x + 62 + index * 28, y))


def ray_readings(world: World, tank: Tank | None) -> tuple[str, str, str, str]:
    """Which step the rays are for, their verdict, and the clip now and at worst."""
    if tank is None:
        return "step", "–", "–", "–"
    if tank.outlook or not tank.attempt:
        which, verdict = (
            "next step",
            "clear" if tank.outlook and tank.outlook.allowed else "blocked",
        )
    else:
        which = "this step"
        verdict = "assisted" if tank.attempt.assisted else "blocked" if tank.blocked else "clear"
    return which, verdict, f"{world.clip_of(tank):.4f}", f"{tank.worst_clip:.4f}"


def draw_rays_panel(
    surface: pygame.Surface,
    rect: pygame.Rect,
    world: World,
    me: Tank | None,
    readings: tuple[str, str, str, str],
) -> None:
    tuning, (which, verdict, now, worst) = world.tuning, readings
    colour = {"clear": theme.GREEN, "blocked": theme.RED, "assisted": theme.BLUE}.get(
        verdict, theme.DIM
    )
    card(surface, rect)
    heading(surface, f"Rays{whose(world, me)}", (rect.x + 12, rect.y + 12))
    rows = [
        (which, verdict, colour),
        ("clip now", now, theme.TEXT if now in ("0.0000", "–") else theme.AMBER),
        ("clip at worst", worst, theme.TEXT),
        ("step", f"{tuning.step:g}", theme.DIM),
        ("margin", f"{tuning.margin:.4g}", theme.DIM),
        ("multiplier", f"{tuning.multiplier:.4g}", theme.DIM),
        ("offset", f"{tuning.offset:.4g}", theme.DIM),
        ("rays", f"{tuning.rays}, assist {'on' if tuning.assist else 'off'}", theme.DIM),
    ]
    y = rect.y + 36
    for index, (name, value, ink) in enumerate(rows):
        write(surface, name, (rect.x + 12, y), 16, theme.DIM)
        write(surface, value, (rect.right - 12, y), 16, ink, index < 3, "topright")
        y += 30 if index == 2 else 21
    for warning in tuning.warnings:
        y = paragraph(
            surface,
            warning.partition(":")[0] + ".",
            (rect.x + 12, y + 4),
            rect.width - 24,
            14,
            theme.RED,
        )
    lens = pygame.Rect(rect.x + 8, y + 8, rect.width - 16, rect.bottom - y - 16)
    if me and lens.height > 70:
        # A clip is a pixel or two on the field, so here is the same thing, enlarged.
        camera = Camera(lens, min(lens.size) / 1.45, me.position + me.facing * 0.08)
        with clipped(surface, lens):
            draw_contact(surface, camera, world.space, me.box, ignore=me)
            draw_casts(surface, camera, me)


def draw_bearings_head(surface: pygame.Surface, rect: pygame.Rect, title: str) -> None:
    note = "Of unit vectors: dot > 0 is in front of you, and cross > 0 is on your right."
    card(surface, rect)
    heading(surface, title, (rect.x + 12, rect.y + 12))
    paragraph(surface, note, (rect.x + 12, rect.y + 31), rect.width - 24, 14, theme.DIM)


def draw_bearing(surface: pygame.Surface, rect: pygame.Rect, me: Tank, enemy: Tank) -> None:
    (x, y), right_edge = rect.topleft, rect.right - 12
    toward, where = (enemy.position - me.position).normalized, bearing_of(enemy, me)
    ahead, right = ahead_and_right(me.position, me.facing, enemy.position)
    card(surface, rect)
    stamp(surface, tank_sprite(kind_of(enemy), 24, enemy.facing), (x + 24, y + 20))
    write(surface, enemy.kind.name, (x + 44, y + 20), 16, theme.DIM, anchor="midleft")
    write(surface, where, (right_edge, y + 20), 18, bearing_colour(where), True, "midright")
    cells = (
        ("dot", signed(dot(me.facing, toward), 2), 12, 102, 38),
        ("cross", signed(cross(me.facing, toward), 2), 120, 212, 38),
        ("", signed(signed_angle(me.facing, toward), 0) + "°", 216, 292, 38),
        ("ahead", signed(ahead, 1), 12, 102, 58),
        ("right", signed(right, 1), 120, 212, 58),
    )
    for name, value, start, end, down in cells:
        write(surface, name, (x + start, y + down), 14, theme.DIM)
        write(surface, value, (x + end, y + down - 1), 15, anchor="topright")
    write(surface, "tiles", (right_edge, y + 58), 14, theme.DIM, anchor="topright")
    mine = bearing_of(me, enemy)
    write(surface, "from its facing, you are", (x + 12, y + 78), 14, theme.DIM)
    write(
        surface,
        mine,
        (right_edge, y + 77),
        15,
        theme.RED if mine == "Front" else theme.TEXT,
        True,
        "topright",
    )
