"""Levels, clips, tunings and saves, to and from disk."""

from game.files.clip_file import ClipError, load_clip, save_clip
from game.files.findings import LevelError
from game.files.levels import load_level, parse_level

__all__ = ["ClipError", "LevelError", "load_clip", "load_level", "parse_level", "save_clip"]
