"""Levels, tunings and saves, to and from disk."""

from game.files.findings import LevelError
from game.files.levels import load_level, parse_level

__all__ = ["LevelError", "load_level", "parse_level"]
