"""Tiles. No shape crosses the middle of a solid tile, since quarters are drawn alone."""

import random

from artwork.sprites.canvas import Sprite, Sprites, blank, dot, frames, from_text
from artwork.sprites.palette import BLUE, CLAY, ICE, LEAF, SOIL, Ramp

TILE = 24
CELL = 12

BRICK = """
    444444444430 344444444430
    433333333320 333323333320
    333323333220 333333332320
    111111111110 111111111110
    000000000000 000000000000
    444430344444 333330444444
    333320333333 222210433333
    333320333233 222210333333
    233220333333 212210333323
    222220222222 222210322222
    111110111111 111110111111
    000000000000 000000000000
"""

PLATE = """
    deeeeeeeeedb
    edddddddddca
    edbddddddbca
    eddccccceddb
    eddcdddeedca
    eddcddededca
    eddcdeddedca
    eddcddddedca
    edddeeeeedca
    edbddddddbca
    dcccccccccba
    baaaaaaaaaaa
"""

WATER = """
    111111111111 111111111111
    111233211111 111111111111
    122111122111 111111122111
    111100111111 111112343211
    111111111111 111221111122
    111111111111 111111000111
    111111111111 111111111111
    111111123211 111111111111
    111112211122 112332111111
    111111100111 221111221111
    112211111111 111001111111
    111111111111 111111111111
"""

FROST = """
    322222222221 322222222221
    222223222221 222222222221
    222242222221 222222222221
    222422322221 222222222221
    223223222221 222222223221
    222232222221 222222232221
    222222222221 222222322221
    222222222221 222223222221
    222222222221 222222222221
    222222222321 224222222221
    222222222221 222222222221
    211111111111 211111111111
"""

FOLIAGE = """
    .1233210.11. .111.012321.
    123443211221 12321234432.
    234333212332 234322433321
    233332202321 233212333221
    122322101210 122101232210
    0112110.000. 01100011110.
    .000012332.0 ..012332000.
    121.12443321 0123443321.1
    342123433321 .12343332123
    332012332221 012233322123
    221001222110 001122211012
    .10..001100. .0.0011100..
"""

RUBBLE = """
    ............ ............
    ..21........ ........1...
    ..10....1... ...0........
    ............ ......21....
    ......0..... ......110...
    ............ .1..........
    .1.......2.. ............
    ........110. ............
    ....1....... ...2.....0..
    ............ ...10.......
    ..0....1.... ........1...
    ............ ............
"""


def draw() -> Sprites:
    return frames("ground", 4, _ground) | {
        "brick": _chequer(BRICK, CLAY),
        "steel": _chequer(PLATE, CLAY),
        "water": _chequer(WATER, BLUE),
        "ice": _chequer(FROST, ICE),
        "bush": _chequer(FOLIAGE, LEAF),
        "rubble": _chequer(RUBBLE, CLAY),
    }


def _chequer(art: str, ramp: Ramp) -> Sprite:
    """Fill a tile from one cell, or alternately from two that are written side by side."""
    columns = zip(*(line.split() for line in art.strip().splitlines()), strict=True)
    cells = [from_text("\n".join(rows), ramp) for rows in columns]
    tile = blank(TILE, TILE)
    for row in range(2):
        for column in range(2):
            tile.paste(cells[(row + column) % len(cells)], (column * CELL, row * CELL))
    return tile


def _ground(variant: int) -> Sprite:
    chance = random.Random(variant)
    tile = blank(TILE, TILE, SOIL[2])
    for shade in (1, 1, 3) * 5:
        x, y = chance.randrange(TILE), chance.randrange(TILE)
        for step in range(chance.randint(1, 3)):
            dot(tile, x + step, y, SOIL[shade])
    if variant == 2:
        tile.alpha_composite(from_text(".44. 4443 .000", SOIL), (15, 5))
    if variant == 3:
        tile.alpha_composite(from_text("..4.. 4.4.4 .444. .000.", SOIL), (4, 16))
    return tile
