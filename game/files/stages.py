"""Which level files there are to play, and in what order."""

import os
import re
from pathlib import Path

from game.files import paths

CAMPAIGN_LENGTH = 20
_CAMPAIGN_NAMES = [f"{number:02}.txt" for number in range(1, CAMPAIGN_LENGTH + 1)]
_LEVELS = Path("levels")
_NOT_STAGES = ("template", "readme", "license", "licence", "copying")
TEXT_SUFFIXES = ("", ".txt", ".csv", ".tsv", ".lvl", ".level", ".map")
_LEVEL_SUFFIXES = (*TEXT_SUFFIXES, ".tmx", ".tmj")


def campaign() -> list[Path]:
    """The game's own stages. A copy among the user's levels stands in for the original."""
    own, shipped = paths.own_levels(), paths.SHIPPED_LEVELS
    found = (own / name if (own / name).exists() else shipped / name for name in _CAMPAIGN_NAMES)
    return [path for path in found if path.exists()]


def own_stages() -> list[Path]:
    folders = dict.fromkeys((paths.own_levels(), paths.SHIPPED_LEVELS))
    found = (path for folder in folders for path in stages_in(folder))
    return [path for path in found if path.name not in _CAMPAIGN_NAMES]


def stages_in(folder: Path) -> list[Path]:
    """The level files in a folder, in natural order: 2 before 10."""
    try:
        files = [path for path in folder.iterdir() if path.is_file() and _is_stage(path)]
    except OSError:
        return []
    return sorted(files, key=_natural)


def find(named: Path) -> Path:
    """`named`, or if there is none, the level of that name in a levels folder.

    So `levels/01.txt` works from any folder, as do `1` and, for `mine.txt.txt`, `mine.txt`.
    """
    folders = [named.parent]
    if named.parent in (Path(), _LEVELS):
        folders += [paths.own_levels(), paths.SHIPPED_LEVELS]
    names = (named.name, f"{named.name}.txt", f"{named.name:0>2}.txt")
    guesses = (folder / name for folder in folders for name in names)
    # With no such folder here, levels/ means the user's own.
    elsewhere = named.parent == _LEVELS and not _LEVELS.is_dir()
    missing = paths.own_levels() / named.name if elsewhere else named
    return next((guess for guess in guesses if os.path.exists(guess)), missing)  # noqa: PTH110


def expand(named: Path) -> list[Path]:
    """A folder's levels, which may be none; or else the one level that is named."""
    if named == _LEVELS and not named.exists():
        return campaign() + own_stages()
    found = find(named)
    return stages_in(found) if os.path.isdir(found) else [found]  # noqa: PTH112


def title_of(path: Path) -> str:
    """For a level with no name. Notepad's doubled .txt is left off too."""
    return re.sub(r"(\.[a-z]\w{1,4})+$", "", path.name, flags=re.IGNORECASE) or path.name


def _is_stage(path: Path) -> bool:
    suffix = path.suffix.lower()
    known = suffix in _LEVEL_SUFFIXES or suffix[1:].isdigit()
    return known and path.name[0] not in ".~#" and title_of(path).lower() not in _NOT_STAGES


def _natural(path: Path) -> list[tuple[int, str]]:
    pieces = re.findall(r"([0-9]+)|([^0-9]+)", path.name.casefold())
    return [(int(digits), "") if digits else (-1, text) for digits, text in pieces]
