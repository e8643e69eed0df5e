"""Which glyph a tile or an object stands for, going by the words that it carries."""

from game.files.findings import short
from game.files.level.names import glyph_named
from game.files.tiled.parsing import Node, properties, words


def meanings_of(node: Node) -> dict[str, str]:
    """Each glyph that a tile or an object names, with the words that do. The first counts."""
    found: dict[str, str] = {}
    for label in labels_of(node):
        if glyph := glyph_named(label):
            found.setdefault(glyph, label)
    return dict(sorted(found.items(), key=lambda meaning: meaning[0] == "G"))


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
