"""The `key: value` lines above a map. Tiled properties and the editor's fields use them too."""

import json
import re
from collections.abc import Callable, Iterable
from typing import Any

from game.files.findings import Unreadable, nearest, short
from game.files.level.draft import Draft, Wave
from game.sim.kinds import ENEMY_KINDS, PICKUP_KINDS
from game.sim.level import MOST_AT_ONCE

MOST_ENEMIES = 100_000
LONGEST_TEXT = 200
NEAR_MISS = 0.74

_ALSO = {"armour": "armor", "armored": "armor", "armoured": "armor", "atonce": "at once"}
_GROUP = re.compile(r"([0-9]{1,9})\s*[x×*]?\s*([^\W\d]+)")
# A name is one line, and must be fit to store in any format.
_UNSEEN = re.compile("[\x00-\x1f\x7f-\xa0\u200b\u2028-\u202f\ud800-\udfff\ufeff\ufffe\uffff]")
_BETWEEN = re.compile(r"[,;\t+]|\band\b")


def read_text(value: str) -> str:
    if len(value) > LONGEST_TEXT:
        raise Unreadable(f"this text is over the limit of {LONGEST_TEXT} characters", "shorten it")
    return _UNSEEN.sub(" ", value)


def read_wave(value: str) -> Wave:
    if value.strip().lower() in ("none", "0"):
        return ()
    wave = []
    for part in _parts(value) or [""]:
        if not part or _GROUP.sub("", part).strip():
            raise Unreadable(
                f"enemies needs a count and a kind, not {short(part)}",
                "write it like 'enemies: 18 basic, 2 fast', or 'enemies: none'",
            )
        wave += [(_one_of(ENEMY_KINDS, kind, "enemy"), int(n)) for n, kind in _GROUP.findall(part)]
    if sum(count for _, count in wave) > MOST_ENEMIES:
        raise Unreadable(f"the wave is over the limit of {MOST_ENEMIES:,} enemies", "send fewer")
    return tuple(group for group in wave if group[1])


def read_at_once(value: str) -> int:
    whole = re.fullmatch(r"\+?([0-9]{1,9})(\.0{1,2})?", value.strip())
    if not whole or not 1 <= int(whole[1]) <= MOST_AT_ONCE:
        raise Unreadable(
            f"at once must be a whole number from 1 to {MOST_AT_ONCE}, not {short(value)}",
            "write it like 'at once: 4'",
        )
    return int(whole[1])


def read_unit(value: str) -> str:
    return _one_of(("tile", "cell"), value.strip().lower(), "unit")


def read_pickups(value: str) -> tuple[str, ...]:
    words = (word for part in _parts(value) for word in part.split())
    return tuple(_one_of(PICKUP_KINDS, word, "pickup") for word in words)


# Each key, with the field of Draft that it fills and the function that reads it.
HEADERS: dict[str, tuple[str, Callable[[str], Any]]] = {
    "name": ("name", read_text),
    "briefing": ("briefing", read_text),
    "enemies": ("wave", read_wave),
    "at once": ("at_once", read_at_once),
    "pickups": ("pickups", read_pickups),
    "unit": ("unit", read_unit),
}


def plain_key(key: str) -> str:
    key = re.sub(r"[\s_-]+", " ", key.lower()).strip()
    return _ALSO.get(key, key)


def nearest_key(key: str) -> tuple[str, bool]:
    """The header spelt most like `key`, and whether `key` looks like a slip for it."""
    if key in ("enemy", "wave"):
        return "enemies", True
    if key == "title":
        return "name", False
    header, likeness = nearest(key, HEADERS)
    return header, likeness >= NEAR_MISS


def header_values(draft: Draft) -> dict[str, str]:
    """The text of each header that the draft needs, `unit` aside."""
    wave = ", ".join(f"{count} {kind}" for kind, count in draft.wave or ()) or "none"
    values = {
        "name": draft.name,
        "briefing": draft.briefing,
        "enemies": "" if draft.wave is None else wave,
        "at once": str(draft.at_once or ""),
        "pickups": ", ".join(draft.pickups),
    }
    return {key: value for key, value in values.items() if value}


def quoted_if_needed(value: str) -> str:
    """Text that would be read as a comment, a separator or a new line goes in quotes."""
    if value.isprintable() and not re.search(r'//|"|^[\s,;\']|[\s,;]$', value):
        return value
    return json.dumps(value, ensure_ascii=not value.isprintable())


def _parts(value: str) -> list[str]:
    return [part for piece in _BETWEEN.split(value.lower()) if (part := piece.strip(' ".'))]


def _one_of(choices: Iterable[str], word: str, what: str) -> str:
    for spelling in (word, word.removesuffix("s")):
        if (known := _ALSO.get(spelling, spelling)) in choices:
            return known
    fix = f"did you mean '{nearest(word, choices)[0]}'? The choices are {', '.join(choices)}"
    raise Unreadable(f"unknown {what} {short(word)}", fix)
