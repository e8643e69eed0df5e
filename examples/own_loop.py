"""A Mover in a pygame loop of your own: pixels, delta time and your own tile map. Arrows move."""

import pygame

from game.collision import Mover, Ray, Rays, Space
from game.geometry import Vec2

TILE, SPEED = 32, 200  # pixels, and pixels a second
TILES = [
    [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0],
    [0, 0, 0, 0, 0, 0, 0, 0, 0, 64, 0, 0, 0, 0],
    [0, 0, 0, 1, 1, 1, 0, 0, 0, 64, 0, 0, 0, 0],
    [0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 1, 0],
    [0, 0, 0, 0, 0, 1, 0, 1, 0, 0, 0, 0, 0, 0],
    [0, 64, 0, 0, 0, 0, 0, 1, 1, 1, 0, 0, 0, 0],
    [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0],
    [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0],
]
space = Space.from_tiles(TILES, tile_size=TILE, solid={1, 64})
mover = Mover(size=(26, 51), rule=Rays(margin=1, inset=2, count=5))  # or try BoxSweep()
position = Vec2(40, 60)  # the centre. Keep it in floats: a Rect would round every move.

pygame.init()
screen = pygame.display.set_mode(space.bounds.size, pygame.SCALED)
clock = pygame.time.Clock()
while not any(event.type == pygame.QUIT for event in pygame.event.get()):
    dt = clock.tick(144) / 1000
    keys = pygame.key.get_pressed()
    way = Vec2(keys[pygame.K_RIGHT] - keys[pygame.K_LEFT], keys[pygame.K_DOWN] - keys[pygame.K_UP])

    move = mover.move(space, position, way.normalized * SPEED * dt)
    position = move.position

    screen.fill("gray12")
    for wall in space.colliders(space.bounds):
        screen.fill("gray40", (wall.xmin, wall.ymin, TILE, TILE))
    screen.fill("orange3", (*position - mover.size / 2, *mover.size))
    for probe in move.probes:
        if isinstance(probe, Ray):
            pygame.draw.line(screen, "red" if probe.hit else "green", probe.start, probe.end)
    pygame.display.flip()
