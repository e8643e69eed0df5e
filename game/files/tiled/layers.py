"""Walks a map's layers, bottom first, and gathers what is painted and placed on them."""

from itertools import product
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.collision import Box
from game.files.findings import Finding, Unreadable, short
from game.files.level.layout import check_map_size
from game.files.tiled.encodings import ON_ITS_SIDE, WITHOUT_FLIPS, tile_numbers
from game.files.tiled.meanings import doubt_about, meanings_of
from game.files.tiled.parsing import (
    RESAVE,
    Node,
    child,
    children,
    flag,
    number,
    properties,
    whole,
    words,
)
from game.files.tiled.tilesets import Library, Tile, Tilesets
from game.geometry import Vec2
from game.sim.level import TERRAIN

MOST_PIECES = 70_000  # layers, chunks and objects: a spawn on every tile, and some to spare
MOST_TILES_IN_ALL = 8_000_000  # over every layer
MOST_KINDS_OF_TILE = 5000
DEEPEST_GROUP = 50
_CHEAPEST_PATCH = 256  # tiles: laying a smaller one takes as long
_SETTLE_IT = "if that is wrong, give it a property called terrain"
_SHAPES = ("ellipse", "polygon", "polyline", "text", "capsule")


class Patch(NamedTuple):
    """A rectangle of a layer, in Tiled's tiles. 0 is no tile."""

    left: int
    top: int
    glyphs: NDArray[np.uint8]


class Thing(NamedTuple):
    """An object, in Tiled's tiles. A point has no area."""

    glyph: str
    box: Box


def _is_upright_rectangle(thing: Node) -> bool:
    slant = (number(thing, "rotation", 0) + 45) % 90 - 45
    return abs(slant) < 1 and not any(shape in thing for shape in _SHAPES)


class Layers:
    def __init__(self, root: Node, folder: Path) -> None:
        self.contents: list[Patch | Thing] = []
        self.findings: list[Finding] = []
        self._folder, self._library = folder, Library()
        self._tilesets = Tilesets(children(root, "tilesets"), folder, self._library)
        self._grid = Vec2(number(root, "tilewidth"), number(root, "tileheight"))
        if min(self._grid) < 1:
            raise Unreadable("the map's tiles have no size", RESAVE)
        self._infinite = flag(root, "infinite", False)
        self._known: dict[int, Tile] = {}
        self._pieces = self._tiles = 0
        self._read_group(root, Vec2(0, 0), depth=0)

    def _read_group(self, group: Node, offset: Vec2, depth: int) -> None:
        if depth > DEEPEST_GROUP:
            raise Unreadable(f"groups are nested over the limit of {DEEPEST_GROUP}", "flatten them")
        for layer in self._counted(children(group, "layers")):
            name, kind = f"layer {short(words(layer, 'name'))}", words(layer, "type")
            shift = offset + self._in_tiles(
                number(layer, "offsetx", 0), number(layer, "offsety", 0)
            )
            if not flag(layer, "visible", True):
                self._warn(f"{name} is hidden, so it is left out", "show it if it belongs")
            elif kind == "group":
                self._read_group(layer, shift, depth + 1)
            elif kind == "objectgroup":
                for thing in self._counted(children(layer, "objects")):
                    self._read_object(thing, name, shift)
            elif kind == "tilelayer":
                for chunk in (
                    self._counted(children(layer, "chunks")) if self._infinite else [layer]
                ):
                    self._read_tiles(layer, chunk, name, shift)
            else:
                self._warn(f"{name} has no tiles or objects, so it is left out", "paint with tiles")

    def _read_tiles(self, layer: Node, chunk: Node, name: str, shift: Vec2) -> None:
        width, height = whole(chunk, "width"), whole(chunk, "height")
        check_map_size(width, height, per_glyph=1)
        self._count_tiles(width * height)
        try:
            if min(width, height) < 1:
                raise Unreadable("it has no size", RESAVE)
            if any(abs(value - round(value)) > 0.25 for value in shift):
                raise Unreadable("it is shifted by part of a tile", "set its offset to whole tiles")
            formats = words(layer, "encoding"), words(layer, "compression")
            gids = tile_numbers(chunk.get("data"), *formats, width * height).reshape(height, width)
        except Unreadable as mistake:
            raise Unreadable(f"{name}: {mistake.finding.message}", mistake.finding.fix) from None
        left, top = whole(chunk, "x", 0) + round(shift.x), whole(chunk, "y", 0) + round(shift.y)
        self._paint(gids, left, top, name)

    def _paint(self, gids: NDArray[np.uint32], left: int, top: int, layer: str) -> None:
        used, first, which = np.unique(gids.ravel(), return_index=True, return_inverse=True)
        tables: dict[tuple[range, range], NDArray[np.uint8]] = {}
        for index, gid in enumerate(used.tolist()):
            row, column = divmod(int(first[index]), gids.shape[1])
            id, where = gid & WITHOUT_FLIPS, f"{layer} at ({left + column}, {top + row})"
            if id and (tile := self._tile(id, where)).glyph:
                squares = self._squares(tile, on_its_side=bool(gid & ON_ITS_SIDE))
                tables.setdefault(squares, np.zeros(len(used), np.uint8))[index] = ord(tile.glyph)
        copies = sum(len(across) * len(down) for across, down in tables)
        self._count_tiles(max(copies - 1, 0) * max(gids.size, _CHEAPEST_PATCH))
        for squares, table in tables.items():
            glyphs = table[which].reshape(gids.shape)
            self.contents += [Patch(left + x, top + y, glyphs) for x, y in product(*squares)]

    def _tile(self, gid: int, where: str) -> Tile:
        if gid not in self._known:
            if len(self._known) >= MOST_KINDS_OF_TILE:
                limit = f"the map uses over the limit of {MOST_KINDS_OF_TILE:,} kinds of tile"
                raise Unreadable(limit, "use fewer")
            tile = self._known[gid] = self._tilesets.tile(gid)
            if tile.glyph is None:
                fix = "set its class to brick, steel, water, bush, ice, base or ground"
                self.findings.append(Finding(f"{tile.name} names no terrain, in {where}", fix))
            elif tile.doubt:
                self._warn(f"{tile.name} {tile.doubt}", _SETTLE_IT)
        return self._known[gid]

    def _squares(self, tile: Tile, on_its_side: bool) -> tuple[range, range]:
        """Those that it covers, counted from the one it is put on, which is its bottom-left."""
        size = self._in_tiles(*(tile.size[::-1] if on_its_side else tile.size))
        across, up = (int(side) if side > 0 and side % 1 == 0 else 1 for side in size)
        x, y = map(round, self._in_tiles(*tile.offset))
        return range(x, x + across), range(y + 1 - up, y + 1)

    def _read_object(self, thing: Node, layer: str, shift: Vec2) -> None:
        tilesets = self._tilesets
        if source := words(thing, "template"):
            template, folder = self._library.open("template", self._folder, source)
            if "gid" not in thing:
                tilesets = Tilesets([child(template, "tileset")], folder, self._library)
            inherited = child(template, "object")
            thing = inherited | thing | {"properties": properties(inherited) | properties(thing)}
        tile = tilesets.tile(whole(thing, "gid")) if "gid" in thing else None
        meanings = {} if "text" in thing else meanings_of(thing)
        glyph = next(iter(meanings), tile.glyph if tile else None)
        label = words(thing, "name") or words(thing, "class") or words(thing, "type")
        name = f"object {short(label) if label else words(thing, 'id')[:12]} in {layer}"
        box = self._box_of(thing, tile, shift)
        if not flag(thing, "visible", True):
            self._warn(f"{name} is hidden, so it is left out", "show it if it belongs")
        elif glyph is None:
            fix = "name it player, player_2, enemy_spawn or base"
            self._warn(f"{name} is no marker or terrain, so it is left out", fix)
        elif glyph in TERRAIN and (box.xmin == box.xmax or not _is_upright_rectangle(thing)):
            fix = "paint it with tiles"
            self._warn(f"{name} is terrain but no upright rectangle, so it is left out", fix)
        else:
            self.contents.append(Thing(glyph, box))
            if doubt := doubt_about(meanings):
                self._warn(f"{name} {doubt}", _SETTLE_IT)

    def _box_of(self, thing: Node, tile: Tile | None, shift: Vec2) -> Box:
        natural = (tile.size if any(tile.size) else self._grid) if tile else (0, 0)
        size = Vec2(number(thing, "width", natural[0]), number(thing, "height", natural[1]))
        # Its place is its top-left corner. A tile's is its bottom-left, or as its tileset says.
        corner = (
            "topleft" if tile is None else tile.alignment.replace("unspecified", "") or "bottomleft"
        )
        across = 0 if "left" in corner else 1 if "right" in corner else 0.5
        down = 0 if "top" in corner else 1 if "bottom" in corner else 0.5
        place = Vec2(number(thing, "x", 0), number(thing, "y", 0))
        turn, offset = number(thing, "rotation", 0), tile.offset if tile else (0, 0)
        ends = (Vec2(size.x * (end - across), size.y * (end - down)) + offset for end in (0, 1))
        return Box.between(*(shift + self._in_tiles(*place + end.rotated(turn)) for end in ends))

    def _in_tiles(self, x: float, y: float) -> Vec2:
        return Vec2(round(x / self._grid.x, 6), round(y / self._grid.y, 6))

    def _counted(self, pieces: list[Node]) -> list[Node]:
        self._pieces += len(pieces)
        if self._pieces > MOST_PIECES:
            limit = f"the map is over the limit of {MOST_PIECES:,} layers, chunks and objects"
            raise Unreadable(limit, "merge some")
        return pieces

    def _count_tiles(self, more: int) -> None:
        self._tiles += more
        if self._tiles > MOST_TILES_IN_ALL:
            limit = f"the layers are over the limit of {MOST_TILES_IN_ALL:,} tiles in all"
            raise Unreadable(limit, "merge some")

    def _warn(self, message: str, fix: str) -> None:
        self.findings.append(Finding(message, fix, warning=True))
