"""Puts hulls on running gear. The gear reaches all four corners, to show the collider."""

from artwork.sprites import hulls
from artwork.sprites.canvas import Sprite, Sprites, blank, dot, from_text
from artwork.sprites.palette import AMBER, ASH, OLIVE, RED, STEEL, TEAL, VIOLET

SIZE = 24
TRACKS = [range(SIZE)]
WHEELS = [range(8), range(17, SIZE)]
KINDS = {
    "player1": (hulls.PLAYER, AMBER, TRACKS),
    "player2": (hulls.PLAYER, TEAL, TRACKS),
    "basic": (hulls.BASIC, ASH, TRACKS),
    "fast": (hulls.FAST, VIOLET, WHEELS),
    "power": (hulls.POWER, RED, TRACKS),
    "armor": (hulls.ARMOR, OLIVE, TRACKS),
}
# Steel shades across one link. With three rows to a link, three frames loop and show direction.
LINK = ((3, 3, 3, 3, 2), (2, 2, 2, 2, 1), (1, 0, 0, 0, 0))


def draw() -> Sprites:
    sprites = {}
    for kind, (hull, ramp, gear) in KINDS.items():
        for frame in range(len(LINK)):
            tank = _running_gear(gear, frame)
            tank.alpha_composite(from_text(hull, ramp, mirror=True))
            sprites[f"tank_{kind}_{frame}"] = tank
    return sprites


def _running_gear(spans: list[range], frame: int) -> Sprite:
    sprite = blank(SIZE, SIZE)
    for span in spans:
        for y in span:
            for x, shade in enumerate(LINK[(y + frame) % len(LINK)]):
                # The ends curve away from the light, yet must stand out from the ground.
                colour = STEEL[max(1, shade - 1) if y in (span[0], span[-1]) else shade]
                dot(sprite, x, y, colour)
                dot(sprite, SIZE - 1 - x, y, colour)
    return sprite
