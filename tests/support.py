"""What many tests share: scenes drawn as text, and the program run as a user runs it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from game.collision import Space
from game.sim.level import TERRAIN

ROOT = Path(__file__).resolve().parent.parent
UP, DOWN, LEFT, RIGHT = (0, -1), (0, 1), (-1, 0), (1, 0)


def scene(drawing, cell_size=1.0):
    """A Space from a picture, one glyph a tile."""
    return Space([[TERRAIN[glyph] for glyph in row] for row in drawing.split()], cell_size)


def run_main(*arguments, **options):
    command = [sys.executable, str(ROOT / "main.py"), *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=300, **options)


def need_programs(*names):
    """Skip the test if a program is missing, except in CI, which installs them all."""
    missing = [name for name in names if not shutil.which(name)]
    if missing:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {', '.join(missing)}")
