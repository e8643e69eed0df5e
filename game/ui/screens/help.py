"""How to play, on one page."""

import pygame

from game.files import paths
from game.ui.kit import theme
from game.ui.kit.app import App
from game.ui.kit.canvas import Canvas
from game.ui.kit.menu import Item, MenuScreen
from game.ui.kit.text import paragraph, write
from game.ui.kit.widgets import card, heading
from game.ui.platform.keys import bindings, key_name
from game.ui.render.sprites import stamp

_COLUMNS = {
    "Enemies": [
        ("tank_basic_0", "basic: two hits, or one from behind"),
        ("tank_fast_0", "fast: one hit, if you can land it"),
        ("tank_power_0", "power: sees far, fires fast shells"),
        ("tank_armor_0", "armor: slow, and takes four hits"),
        ("state_patrol", "on patrol, and has not seen you"),
        ("state_notice", "has just noticed you"),
        ("state_chase", "chasing you"),
        ("state_search", "searching where it last saw you"),
        ("state_raid", "going for the base: stop it"),
        ("state_stunned", "frozen or netted"),
    ],
    "Pickups, from enemies marked +": [
        ("pickup_shield", "shield for ten seconds, and repairs"),
        ("pickup_freeze", "freezes every enemy"),
        ("pickup_bomb", "destroys every enemy on the field"),
        ("pickup_fortify", "turns the base’s walls to steel"),
        ("pickup_gun", "a better gun; the fourth breaks steel"),
        ("pickup_life", "an extra life"),
        ("pickup_mortar", "mortar: a circle, lobbed over walls"),
        ("pickup_flamethrower", "flamethrower: a sector, close by"),
        ("pickup_rail", "rail shot: a long box, through brick"),
        ("pickup_net", "net: drop three beacons round them"),
    ],
    "The field": [
        ("base", "your base: one shell ends it, even yours"),
        ("brick", "brick: two shots open a way"),
        ("steel", "steel: stops tanks, shells and sight"),
        ("water", "water: stops tanks, but not shells"),
        ("bush", "bush: hides a tank until it fires"),
        ("ice", "ice: a tank slides on"),
    ],
}
_TIPS = (
    "Destroy the wave and keep the base. A hit from behind counts double.\n"
    "Keys: {drive} or the arrows drive, {fire} fires, {special} is the special weapon.\n"
    "Pad: the stick or the cross drives, A fires, B is the special weapon."
)


class HelpScreen(MenuScreen):
    def __init__(self, app: App) -> None:
        super().__init__(app, "Help", [Item("Back", app.nav.pop)], pygame.Rect(540, 628, 200, 44))

    def draw_page(self, canvas: Canvas) -> None:
        for column, (title, rows) in enumerate(_COLUMNS.items()):
            x = 28 + column * 412
            card(canvas, pygame.Rect(x, 100, 400, 456))
            heading(canvas, title, (x + 16, 114))
            for row, (picture, words) in enumerate(rows):
                y = 162 + row * 40
                stamp(canvas, picture, 48 if "state" in picture else 36, (x + 34, y))
                write(canvas, words, (x + 64, y), 16, anchor="midleft", room=330)
        keys = {action: key_name(code) for action, code in bindings(self.app.settings).items()}
        drive = "".join(keys[f"p1 {way}"] for way in ("up", "left", "down", "right"))
        tips = _TIPS.format(drive=drive, fire=keys["p1 fire"], special=keys["p1 special"])
        paragraph(canvas, tips, (868, 398), 370, 16, theme.DIM)
        places = (
            f"Your levels and tuning.toml: {paths.own_folder()}",
            f"Settings and saves: {paths.user_folder()}",
        )
        for row, words in enumerate(places):
            write(canvas, words, (640, 578 + row * 22), 15, theme.DIM, anchor="center", room=1230)


def open_screen(app: App) -> None:
    app.nav.push(HelpScreen(app))
