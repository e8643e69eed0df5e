"""Every speed target, in one run: `python -m benchmarks [casts] [frames] [footprint]`."""

import os
import platform
import sys
import tempfile
from importlib import import_module
from pathlib import Path

from game.files import paths

PARTS = ("casts", "frames", "footprint")


def main(parts: list[str]) -> int:
    if set(parts) - set(PARTS):
        sys.exit(f"the parts are {', '.join(PARTS)}")
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    missed = False
    for part in parts or PARTS:
        try:
            module = import_module(f"benchmarks.{part}")
        except ModuleNotFoundError as missing:
            sys.exit(f"{missing.name} is missing; run: pip install -r benchmarks/requirements.txt")
        for row in module.rows():
            print(row, flush=True)
            missed |= not row.holds
    return missed


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:  # so that nobody's own tuning or settings count
        Path(home, "tuning.toml").touch()
        os.environ[paths.HOME_VARIABLE] = home
        os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
        os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
        sys.exit(main(sys.argv[1:]))
