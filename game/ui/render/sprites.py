"""Pictures from assets/sprites.png, scaled and turned once and then kept."""

import json
from functools import cache, lru_cache

import pygame

from game.files.paths import ASSETS
from game.geometry.vectors import Point
from game.sim.command import DIRECTIONS, Direction

ART_TILE = 24  # pixels in the sheet
TRACK_FRAMES, TRACK_FRAMES_A_TILE = 3, 12
_SEE_THROUGH = (255, 0, 255)


@cache
def _sheet() -> tuple[pygame.Surface, dict[str, list[int]]]:
    places = json.loads((ASSETS / "sprites.json").read_text(encoding="utf-8"))
    return pygame.image.load(ASSETS / "sprites.png"), places


def sheet_picture(name: str) -> pygame.Surface:
    sheet, places = _sheet()
    return sheet.subsurface(places[name])


def scaled(picture: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    """Crisp when it grows, and averaged when it shrinks."""
    grows = size[0] >= picture.get_width()
    return (pygame.transform.scale if grows else pygame.transform.smoothscale)(picture, size)


@lru_cache(maxsize=300)
def sprite(name: str, tile: float, facing: Direction = Direction.UP) -> pygame.Surface:
    """At `tile` pixels a tile. The sheet has everything facing up."""
    picture = pygame.transform.rotate(sheet_picture(name), -90 * DIRECTIONS.index(facing))
    width, height = (max(round(side * tile / ART_TILE), 1) for side in picture.get_size())
    picture = scaled(picture, (width, height))
    if tile < ART_TILE:
        return picture
    # The art has no half-clear pixels, and a colour key blits several times as fast as alpha.
    keyed = pygame.Surface((width, height))
    keyed.fill(_SEE_THROUGH)
    keyed.blit(picture, (0, 0))
    keyed.set_colorkey(_SEE_THROUGH, pygame.RLEACCEL)
    return keyed


def stamp(surface: pygame.Surface, picture: pygame.Surface, centre: Point) -> None:
    width, height = picture.get_size()
    surface.blit(picture, (round(centre[0] - width / 2), round(centre[1] - height / 2)))


def tank_sprite(kind: str, tile: float, facing: Direction, odometer: float = 0) -> pygame.Surface:
    frame = int(odometer * TRACK_FRAMES_A_TILE) % TRACK_FRAMES
    return sprite(f"tank_{kind}_{frame}", tile, facing)
