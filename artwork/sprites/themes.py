"""A set of terrain tiles for each theme.

In every theme brick has courses, steel is pale and bolted, water is blue, and ice has glints.
"""

from collections.abc import Callable
from typing import NamedTuple

from artwork.sprites import grounds, terrain
from artwork.sprites.canvas import Sprite, Sprites, blank, frames, from_text
from artwork.sprites.grounds import TILE
from artwork.sprites.palette import BLUE, CLAY, ICE, LEAF, RUST, STEEL, Ramp

CELL = TILE // 2

Material = tuple[str, Ramp]  # a pattern, and its colours


class Theme(NamedTuple):
    ground: Callable[[int], Sprite]
    brick: Material
    steel: Material
    water: Material
    ice: Material
    bush: Material


THEMES = {
    "field": Theme(
        grounds.soil,
        brick=(terrain.BRICK, CLAY),
        steel=(terrain.PLATE, STEEL),
        water=(terrain.WATER, BLUE),
        ice=(terrain.FROST, ICE),
        bush=(terrain.FOLIAGE, LEAF),
    ),
    "desert": Theme(
        grounds.sand,
        brick=(terrain.SANDSTONE, ("#3d2418", "#8a5a34", "#b07c48", "#cf9f62", "#ebc88c")),
        steel=(terrain.CORRUGATED, RUST),
        water=(terrain.WATER, ("#0d4a66", "#11607f", "#1a80a0", "#45b4c8", "#b6f0ee")),
        ice=(terrain.FROST, ("#46525a", "#505e66", "#5b6b72", "#8a9da0", "#dbe8e2")),
        bush=(terrain.PALMS, ("#1f2a14", "#33461c", "#4f6b26", "#759434", "#a8c256")),
    ),
    "snow": Theme(
        grounds.snow,
        brick=(terrain.SNOWY_BRICK, ("#2a1c2a", "#5c3034", "#80413e", "#9c5548", "#b87662")),
        steel=(terrain.SNOWY_PLATE, STEEL),
        water=(terrain.FLOES, ("#08162e", "#0d2244", "#183c68", "#3a6fa3", "#a9dcf5")),
        ice=(terrain.FROST, ("#14506a", "#185e7a", "#1e708c", "#5cb8cc", "#dcfaff")),
        bush=(terrain.FIRS, ("#0c2226", "#123432", "#1b4c42", "#2a6a54", "#5a9878")),
    ),
    "factory": Theme(
        grounds.floor_plates,
        brick=(terrain.FIREBRICK, ("#221618", "#5a2622", "#80342a", "#a34632", "#c26844")),
        steel=(terrain.STRIPED_PLATE, STEEL),
        water=(terrain.BUBBLES, ("#10306e", "#164494", "#2362bc", "#56a0e8", "#d0f0ff")),
        ice=(terrain.FROST, ("#38425e", "#414d6c", "#4c597c", "#8a86bc", "#c8e4f0")),
        bush=(terrain.VINES, ("#14220f", "#223a16", "#38581e", "#56802a", "#8ab040")),
    ),
    "night": Theme(
        grounds.cobbles,
        brick=(terrain.BRICK, ("#1e1630", "#4c2c48", "#6c3c58", "#885068", "#b07c90")),
        steel=(terrain.PLATE, STEEL),
        water=(terrain.WATER, ("#0c1a4a", "#122666", "#1f3f8f", "#6a8fdc", "#fff4c8")),
        ice=(terrain.FROST, ("#2e4068", "#364b78", "#40588a", "#7490c4", "#d4e4ff")),
        bush=(terrain.FIREFLIES, ("#0a1c26", "#103238", "#184c4a", "#276c5e", "#52a088")),
    ),
}


def draw() -> Sprites:
    """The field's tiles have bare names, such as `brick`; the others are such as `snow_brick`."""
    return {
        name if title == "field" else f"{title}_{name}": tile
        for title, theme in THEMES.items()
        for name, tile in _tiles(theme).items()
    }


def _tiles(theme: Theme) -> Sprites:
    return frames("ground", 4, theme.ground) | {
        "brick": _chequer(*theme.brick),
        "steel": _chequer(*theme.steel),
        "water": _chequer(*theme.water),
        "ice": _chequer(*theme.ice),
        "bush": _chequer(*theme.bush),
        "rubble": _chequer(terrain.RUBBLE, theme.brick[1]),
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
