"""Which glyph a tile or an object stands for, going by the words that it carries."""

import re

from game.files.findings import short
from game.files.tiled.parsing import Node, properties, words

ANY_PLAYER = "P"  # one that gives no number

# In order: the first that has one of its words wins, so that a "steel wall" is steel.
SYNONYMS = {
    "E": "enemy enemies",
    ANY_PLAYER: "player p start",
    "B": "base eagle flag castle hq headquarters",
    "@": "steel metal iron concrete stone",
    "~": "water river lake sea",
    "%": "bush bushes forest tree trees jungle foliage grass",
    "-": "ice frozen froze snow",
    "#": "brick bricks wall walls",
    ".": "ground floor empty dirt sand road",
}
# Words that may stand beside one of those. Any other, as in "water tower", is another thing.
_FILLERS = frozenset({"spawn", "spawner", "point", "position", "tank", "tile", "block", "terrain"})
_KNOWN = _FILLERS.union(*map(str.split, SYNONYMS.values()))
_PIECES = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|[0-9]+")
_NUMBERS = {"one": "1", "two": "2"}


def glyph_named(name: str) -> str | None:
    """From a name in any case or style: `player_spawn_2`, `EnemySpawn`, `STEEL`."""
    for spelling in (name[:60].lower(), name[:60]):
        pieces = [_NUMBERS.get(p.lower(), p.lower()) for p in _PIECES.findall(spelling)]
        named = {piece for piece in pieces if not piece.isdigit()}
        if named and named <= _KNOWN:
            found = (
                glyph for glyph, known in SYNONYMS.items() if named.intersection(known.split())
            )
            glyph = next(found, "E" if named & {"spawn", "spawner"} else None)
            if glyph != "." and named.intersection(SYNONYMS["."].split()):
                return None  # a "stone floor" is no steel, and a "water floor" is no ground
            seat = next((piece.lstrip("0") for piece in pieces if piece.isdigit()), None)
            if glyph == ANY_PLAYER and seat is not None:
                return seat if seat in ("1", "2") else None
            return glyph
    return None


def meanings_of(node: Node) -> dict[str, str]:
    """Each glyph that a tile or an object names, with the words that do. The first counts."""
    found: dict[str, str] = {}
    for label in labels_of(node):
        if glyph := glyph_named(label):
            found.setdefault(glyph, label)
    return found


def labels_of(node: Node) -> list[str]:
    """Most telling first: a property called `terrain` outranks even the class."""
    named = properties(node)
    telling = [value for name, value in named.items() if name.lower() in ("terrain", "material")]
    return [*telling, *(words(node, key) for key in ("name", "class", "type")), *named.values()]


def doubt_about(meanings: dict[str, str]) -> str:
    """Empty unless its words name different things."""
    kinds = {"1" if glyph in "12P" else glyph for glyph in meanings}
    first, *others = map(short, meanings.values()) if len(kinds) > 1 else [""]
    return first and f"is read as {first}, though it also says {others[0]}"
