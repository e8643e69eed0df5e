"""What is drawn over the field: rays, colliders, bearings, sight, and a weapon's reach."""

import pygame

from game.collision import Box, Layer
from game.geometry import Bearing, Vec2, bearing
from game.sim import World, weapons
from game.sim.ai.enemy import State
from game.sim.ai.senses import LINE_OF_FIRE, field_of_view
from game.sim.tank import Tank
from game.sim.terrain import WALLS
from game.ui.draw import theme
from game.ui.draw.camera import Camera
from game.ui.draw.figures import arrow, dashes, draw_area, draw_rays, outline_of
from game.ui.draw.sprites import sprite
from game.ui.draw.widgets import tag
from game.ui.play.field import in_view

EDGE_TAGS = 6  # the nearest enemies off screen
_SIGHT_COLOURS = {State.NOTICE: theme.AMBER, State.CHASE: theme.RED, State.SEARCH: theme.BLUE}


def bearing_of(target: Tank, seen_by: Tank) -> Bearing:
    return bearing(seen_by.position, seen_by.facing, target.position, LINE_OF_FIRE)


def bearing_colour(where: Bearing) -> theme.Colour:
    if where is Bearing.FRONT:
        return theme.GREEN
    return theme.RED if "Behind" in where else theme.TEXT if "Front" in where else theme.AMBER


def draw_tank_rays(surface: pygame.Surface, camera: Camera, tank: Tank) -> None:
    pygame.draw.rect(surface, theme.TEXT, camera.rect(tank.box), 1)
    draw_casts(surface, camera, tank)


def draw_casts(surface: pygame.Surface, camera: Camera, tank: Tank) -> None:
    if tank.outlook:
        draw_rays(surface, camera, tank.outlook.rays)
    elif tank.attempt:
        draw_rays(surface, camera, tank.attempt.check.rays)
        if tank.attempt.slide:
            draw_rays(surface, camera, tank.attempt.slide.rays, clear=theme.BLUE)


def draw_colliders(surface: pygame.Surface, camera: Camera, world: World) -> None:
    for box in world.space.colliders(camera.seen(), Layer.ALL & ~Layer.TANK):
        pygame.draw.rect(surface, theme.TEAL, camera.rect(box), 1)


def draw_sight(surface: pygame.Surface, camera: Camera, world: World, enemies: list[Tank]) -> None:
    """Each sector, cut short wherever a linecast meets a wall."""
    for enemy in in_view(camera, enemies, beyond=4):
        brain = world.brains[enemy]
        eye, *rim = outline_of(field_of_view(enemy, brain.gaze))
        hits = [world.space.linecast(eye, end, WALLS | Layer.BORDER) for end in rim]
        seen = [hit.point if hit else end for hit, end in zip(hits, rim, strict=True)]
        colour = _SIGHT_COLOURS.get(brain.state, theme.DIM)
        draw_area(surface, camera, [eye, *seen], colour, alpha=30, width=1)


def draw_labels(
    surface: pygame.Surface, camera: Camera, world: World, enemies: list[Tank], me: Tank | None
) -> None:
    """Above each enemy: its state, its bearing from `me` if there is one, and its wounds."""
    for enemy in in_view(camera, enemies):
        x, y = camera.pixel(enemy.glide)
        state = "stunned" if world.tick < enemy.stunned_until else world.brains[enemy].state
        icon, plate = sprite(f"state_{state}", theme.TILE), None
        if me:
            where = bearing_of(enemy, me)
            plate = tag(where, bearing_colour(where))
        label = pygame.Rect(0, 0, 20 + (plate.get_width() if plate else 0), 19)
        label.midbottom = x, y - theme.TILE // 2 - 2
        if label.top < camera.view.top:
            label.top = y + theme.TILE // 2 + 8
        label.clamp_ip(camera.view)
        surface.blit(icon, label)
        if plate:
            surface.blit(plate, (label.x + 20, label.y))
        if enemy.health < enemy.kind.health:
            for pip in range(enemy.kind.health):
                spot = pygame.Rect(x - enemy.kind.health * 6 + pip * 12, y + 24, 12, 6)
                pygame.draw.rect(surface, theme.INK, spot)
                pygame.draw.rect(
                    surface, theme.RED if pip < enemy.health else theme.EDGE, spot.inflate(-2, -2)
                )


def draw_edge_tags(surface: pygame.Surface, camera: Camera, enemies: list[Tank], me: Tank) -> None:
    """For enemies off screen, nearest first: a pointer and a bearing at the field's edge."""
    shown, rim = set(in_view(camera, enemies)), camera.view.inflate(-8, -8)
    taken: list[pygame.Rect] = []
    for enemy in [enemy for enemy in enemies if enemy not in shown][:EDGE_TAGS]:
        if not (line := rim.clipline(camera.pixel(me.position), camera.pixel(enemy.position))):
            continue
        where, edge = bearing_of(enemy, me), Vec2(*line[1])
        colour, outward = bearing_colour(where), (enemy.position - me.position).normalized
        arrow(surface, edge - outward * 16, edge, colour)
        plate = tag(where, colour)
        rect = plate.get_rect(center=edge).clamp(rim.inflate(-36, -36))
        if rect.collidelist(taken) < 0:
            taken.append(rect)
            surface.blit(plate, rect)


def draw_weapons(
    surface: pygame.Surface, camera: Camera, world: World, enemies: list[Tank]
) -> None:
    """Each special weapon's area, with a ring on every enemy that it would hit."""
    for player in world.players:
        colour, (area, caught) = theme.PLAYER_COLOURS[player.index], weapons.preview(world, player)
        if area:
            draw_area(surface, camera, outline_of(area), colour, alpha=0, width=2 if caught else 1)
        elif player.beacons and player.tank:
            dashes(
                surface, [camera.pixel(p) for p in (*player.beacons, player.tank.position)], colour
            )
        for enemy in caught:
            if enemy in enemies:
                ring = camera.rect(Box.around(enemy.glide))
                pygame.draw.ellipse(surface, theme.INK, ring.inflate(4, 4), 7)
                pygame.draw.ellipse(surface, colour, ring, 3)
