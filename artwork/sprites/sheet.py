"""Packs every sprite into one image, with an index of rectangles."""

import json
from pathlib import Path

from artwork.sprites import effects, icons, logo, medals, pickups, structures, tanks, themes
from artwork.sprites.canvas import Sprites, blank

WIDTH = 320


def draw_all() -> Sprites:
    sprites: Sprites = {}
    for module in (themes, structures, tanks, effects, pickups, medals, icons):
        sprites |= module.draw()
    return sprites | logo.draw(sprites["tank_player1_0"], sprites["brick"])


def write(folder: Path) -> None:
    sprites = draw_all()
    places = _shelve(sprites)
    sheet = blank(WIDTH, max(y + height for _, y, _, height in places.values()))
    for name, (x, y, _, _) in places.items():
        sheet.paste(sprites[name], (x, y))
    sheet.save(folder / "sprites.png", optimize=True)
    lines = ",\n".join(f'  "{name}": {json.dumps(places[name])}' for name in sorted(places))
    (folder / "sprites.json").write_text(f"{{\n{lines}\n}}\n", encoding="utf-8", newline="\n")


def _shelve(sprites: Sprites) -> dict[str, tuple[int, int, int, int]]:
    """Lay the sprites out in rows, tallest first, a pixel apart."""
    places = {}
    x = y = bottom = 0
    for name, sprite in sorted(sprites.items(), key=lambda item: -item[1].height):
        if x + sprite.width > WIDTH:
            x, y = 0, bottom + 1
        places[name] = (x, y, sprite.width, sprite.height)
        x += sprite.width + 1
        bottom = max(bottom, y + sprite.height)
    return places
