"""The first release, taken from git and run beside this code, so that the two can take turns."""

import io
import json
import os
import subprocess
import sys
import tarfile
from functools import cache
from pathlib import Path

from game.files import paths

COMMIT = "2fc32b7"
_CACHED = {**os.environ, "PYTHONDONTWRITEBYTECODE": ""}  # as Python runs by default


@cache
def folder() -> Path:
    archive = subprocess.run(["git", "archive", COMMIT], cwd=paths.SHIPPED, capture_output=True)
    if archive.returncode:
        raise SystemExit(
            f"these rows are measured against commit {COMMIT}; run them in a full clone"
        )
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(place := paths.user_folder() / "released", filter="data")
    return place


def run_main(root: Path, *arguments: str | Path) -> None:
    """It ends as soon as the command is done, so that Python's own clearing up is not timed."""
    code = "import os; from game.cli import main; os._exit(main())"
    command = [sys.executable, "-c", code, *arguments]
    subprocess.run(command, check=True, capture_output=True, cwd=root, env=_environment(root))


def frames_of(work: str) -> list[float]:
    """The seconds of each frame of that work, as `released_side.py` does it."""
    command = [sys.executable, str(Path(__file__).with_name("released_side.py")), work]
    environment = {**_environment(folder()), "PYTHONPATH": str(folder())}
    return list(json.loads(subprocess.check_output(command, env=environment)))


def _environment(root: Path) -> dict[str, str]:
    """Each side has a user's folder of its own, as the saves differ."""
    (home := paths.user_folder() / f"home-of-{root.name}").mkdir(exist_ok=True)
    (home / "tuning.toml").touch()
    return {**_CACHED, paths.HOME_VARIABLE: str(home)}
