"""The shipped sheet is what the code draws, and can be read at a glance."""

import json
from itertools import combinations

import numpy as np
import pytest
from PIL import Image

from artwork.sprites import sheet, tanks, themes
from game.files.paths import ASSETS
from game.ui.kit.theme import GREEN, RED

SPRITES = sheet.draw_all()


def luminance(pixels):
    """Relative luminance, from 0 for black to 1 for white."""
    return (np.asarray(pixels)[..., :3] / 255) ** 2.2 @ (0.2126, 0.7152, 0.0722)


def test_the_shipped_sheet_is_up_to_date():
    places = json.loads((ASSETS / "sprites.json").read_text(encoding="utf-8"))
    assert set(places) == set(SPRITES)
    with Image.open(ASSETS / "sprites.png") as shipped:
        for name, (x, y, width, height) in places.items():
            cut = shipped.crop((x, y, x + width, y + height))
            assert cut.tobytes() == SPRITES[name].tobytes(), name


@pytest.mark.parametrize("theme", themes.THEMES)
def test_both_colours_of_ray_stand_out_from_the_ground(theme):
    prefix = "" if theme == "field" else f"{theme}_"
    for variant in range(4):
        ground = luminance(SPRITES[f"{prefix}ground_{variant}"]).mean()
        assert (min(luminance(GREEN), luminance(RED)) + 0.05) / (ground + 0.05) > 2.5


def test_enemies_differ_without_their_colours():
    enemies = [kind for kind in tanks.KINDS if not kind[-1].isdigit()]
    for pair in combinations(enemies, 2):
        one, other = (np.asarray(SPRITES[f"tank_{kind}_0"].convert("L"), float) for kind in pair)
        assert np.corrcoef(one.ravel(), other.ravel())[0, 1] < 0.6, pair
