"""What is drawn over the field: rays, colliders, sight, and a weapon's reach."""

import pygame

from game.collision import Box, Layer
from game.sim import World, weapons
from game.sim.ai.enemy import State
from game.sim.ai.senses import field_of_view
from game.sim.tank import Tank
from game.ui.kit import theme
from game.ui.render.camera import Camera
from game.ui.render.field import in_view
from game.ui.render.figures import dashes, draw_area, draw_rays, reach_of

_SIGHT_COLOURS = {State.NOTICE: theme.AMBER, State.CHASE: theme.RED, State.SEARCH: theme.BLUE}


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
    for enemy in in_view(camera, enemies, beyond=4):
        brain = world.brains[enemy]
        seen = reach_of(field_of_view(enemy, brain.gaze), world.space)
        colour = _SIGHT_COLOURS.get(brain.state, theme.DIM)
        draw_area(surface, camera, seen, colour, alpha=30, width=1)


def draw_weapons(
    surface: pygame.Surface, camera: Camera, world: World, enemies: list[Tank]
) -> None:
    """Each special weapon's area, with a ring on every enemy that it would hit."""
    for player in world.players:
        colour, (area, caught) = theme.PLAYER_COLOURS[player.index], weapons.preview(world, player)
        if area:
            draw_area(
                surface,
                camera,
                reach_of(area, world.space),
                colour,
                alpha=0,
                width=2 if caught else 1,
            )
        elif player.beacons and player.tank:
            dashes(
                surface, [camera.pixel(p) for p in (*player.beacons, player.tank.position)], colour
            )
        for enemy in caught:
            if enemy in enemies:
                ring = camera.rect(Box.around(enemy.glide))
                pygame.draw.ellipse(surface, theme.INK, ring.inflate(4, 4), 7)
                pygame.draw.ellipse(surface, colour, ring, 3)
