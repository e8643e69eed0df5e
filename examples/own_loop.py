"""The three-ray rule in a pygame loop of your own. The arrows drive."""

import pygame

from game.collision import Layer, Space, Tuning, check_step

TILE, WAYS = 64, {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
MAP = ["..........", "..##...#..", ".......#..", "...#......", "...#..##..", ".........."]
space = Space([[Layer.STEEL * (glyph == "#") for glyph in row] for row in MAP], cell_size=1)
tuning = Tuning.from_margin(0.02, step=0.06)  # one step a frame: 3.6 tiles a second
x, y, facing = 0.5, 0.5, WAYS["right"]  # in tiles; only the drawing is in pixels

pygame.init()
screen, clock = pygame.display.set_mode((10 * TILE, 6 * TILE)), pygame.time.Clock()
while not any(event.type == pygame.QUIT for event in pygame.event.get()):
    held = [way for key, way in WAYS.items() if pygame.key.get_pressed()[pygame.key.key_code(key)]]
    facing = held[0] if held else facing
    check = check_step(space, (x, y), facing, tuning)
    if held and check.allowed:
        x, y = x + facing[0] * tuning.step, y + facing[1] * tuning.step

    screen.fill("black")
    for left, top, _, _ in space.colliders(space.bounds):
        screen.fill("gray40", (left * TILE, top * TILE, TILE, TILE))
    screen.fill("orange3", ((x - 0.5) * TILE, (y - 0.5) * TILE, TILE, TILE))
    for ray in check.rays:
        pygame.draw.line(screen, "red" if ray.hit else "green", ray.start * TILE, ray.end * TILE, 2)
    pygame.display.flip()
    clock.tick(60)
