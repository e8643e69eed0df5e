"""From a tile's number to what it is. An external tileset is opened only if it is used."""

from bisect import bisect_right
from pathlib import Path
from typing import NamedTuple

from game.files.findings import Unreadable, short
from game.files.tiled import parsing
from game.files.tiled.encodings import WITHOUT_FLIPS
from game.files.tiled.meanings import doubt_about, labels_of, meanings_of
from game.files.tiled.parsing import Node, child, children, number, whole, words

MOST_FILES = 50  # tilesets and templates that one map may open


class Tile(NamedTuple):
    glyph: str | None
    name: str  # for a message
    size: tuple[float, float] = (0, 0)  # in pixels; (0, 0) is the size of the grid
    offset: tuple[float, float] = (0, 0)  # likewise in pixels, from where it is put
    alignment: str = ""
    doubt: str = ""


class Library:
    """The files that a map refers to, each read once."""

    def __init__(self) -> None:
        self._opened: dict[tuple[Path, str], tuple[Node, Path]] = {}

    def open(self, what: str, folder: Path, name: str) -> tuple[Node, Path]:
        if (folder, name) not in self._opened:
            if len(self._opened) >= MOST_FILES:
                message = f"the map uses over the limit of {MOST_FILES} tilesets and templates"
                raise Unreadable(message, "merge some, or embed them")
            self._opened[folder, name] = parsing.load(what, folder, name)
        return self._opened[folder, name]


class Tilesets:
    def __init__(self, entries: list[Node], folder: Path, library: Library) -> None:
        self._entries = sorted(entries, key=lambda entry: whole(entry, "firstgid", 1))
        self._firsts = [whole(entry, "firstgid", 1) for entry in self._entries]
        self._folder, self._library = folder, library
        self._opened: dict[int, tuple[Node, dict[int, Node]]] = {}

    def tile(self, gid: int) -> Tile:
        gid &= WITHOUT_FLIPS
        index = bisect_right(self._firsts, gid) - 1
        if index < 0:
            return Tile(None, f"tile {gid}, which is in no tileset,")
        (tileset, tiles), id = self._open(index), gid - self._firsts[index]
        tile = tiles.get(id, {})
        label = next(filter(None, labels_of(tile)), None)
        called = f" ({short(label)})" if label else ""
        name = f"tile {id}{called} of tileset {short(words(tileset, 'name'))}"
        meanings, alignment = meanings_of(tile), words(tileset, "objectalignment")
        glyph, doubt = next(iter(meanings), None), doubt_about(meanings)
        return Tile(glyph, name, _size_of(tile, tileset), _offset_of(tileset), alignment, doubt)

    def _open(self, index: int) -> tuple[Node, dict[int, Node]]:
        if index not in self._opened:
            tileset = self._entries[index]
            if source := words(tileset, "source"):
                tileset, _ = self._library.open("tileset", self._folder, source)
            tiles = {whole(tile, "id"): tile for tile in children(tileset, "tiles")}
            for old in children({"tiles": tileset.get("tileproperties", {})}, "tiles"):
                tiles.setdefault(whole(old, "id"), {})["properties"] = old  # before Tiled 1.2
            self._opened[index] = tileset, tiles
        return self._opened[index]


def _size_of(tile: Node, tileset: Node) -> tuple[float, float]:
    if words(tileset, "tilerendersize") == "grid":
        return 0, 0
    if "imagewidth" in tile:  # in a collection, each has an image of its own, or a part of one
        width, height = number(tile, "imagewidth"), number(tile, "imageheight", 0)
        return number(tile, "width", width), number(tile, "height", height)
    return number(tileset, "tilewidth", 0), number(tileset, "tileheight", 0)


def _offset_of(tileset: Node) -> tuple[float, float]:
    offset = child(tileset, "tileoffset")
    return number(offset, "x", 0), number(offset, "y", 0)
