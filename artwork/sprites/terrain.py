"""Tiles. No shape crosses the middle of a solid tile, since quarters are drawn alone."""

import random

from artwork.sprites.canvas import Sprite, Sprites, blank, dot, frames, from_text
from artwork.sprites.palette import BLUE, CLAY, ICE, LEAF, SOIL, STEEL, Ramp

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
    .1232101221. .12210.0121.
    123443112321 123321012332
    234343212332 234432123431
    233432201221 134332212321
    123322100110 123322101210
    0122110.0121 0122110.010.
    101100123210 .01101221001
    2321.1234321 121.12343210
    343212343432 232123434321
    333201333321 232113333221
    122100122210 121001222110
    .110..01110. .10..011100.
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
        "steel": _chequer(PLATE, STEEL),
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
