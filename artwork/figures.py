"""Makes every picture in the manual with the product itself: `python -m artwork.figures`."""

import os
import tempfile
from pathlib import Path

import pygame
from PIL import Image

from benchmarks.stagehand import Show, new_loop
from game.cli import main
from game.files import load_level, paths

FIGURES = paths.SHIPPED / "docs" / "figures"
TOUR_PICTURES = (16, 214, 1264, 630)  # the part of a tour's screen that holds its two views
SANDBOX = (0, 84, 1280, 694)

# Each picture: its command, and the part to keep.
COMMANDS = {
    "too-short": ("lab --page tour-1 --frames 300 --screenshot", TOUR_PICTURES),
    "margin": ("lab --page tour-3 --frames 300 --screenshot", TOUR_PICTURES),
    "one-ray": ("lab --page tour-4 --frames 300 --screenshot", TOUR_PICTURES),
    "three-rays": ("lab --page tour-5 --frames 300 --screenshot", TOUR_PICTURES),
    "missed": ("lab --page tour-6 --frames 300 --screenshot", TOUR_PICTURES),
    "lab": ("lab --page corner --versus tight --frames 300 --screenshot", None),
    "vectors": ("lab --page vectors --screenshot", SANDBOX),
    "bearings": ("lab --page bearings --screenshot", SANDBOX),
    "sector": ("lab --page sector --screenshot", SANDBOX),
    "linecast": ("lab --page linecast --screenshot", SANDBOX),
    "editor": ("edit levels/03.txt --screenshot", None),
    "sweep": ("study --sweep margin=-0.04:0.2:0.01 --plot", None),
    "audit": ("study --level levels/01.txt --plot", None),
}
STAGE, SEED, FIRST_TICK, TICKS, EVERY = "03.txt", 0, 240, 420, 5


def make_stills() -> None:
    for name, (command, part) in COMMANDS.items():
        path = FIGURES / f"{name}.png"
        if main([*command.split(), str(path)]):
            raise SystemExit(f"{command} failed")
        Image.open(path).crop(part).save(path, optimize=True)


def record_a_fight() -> None:
    """The real play screen, with the autopilot's hands on the controls."""
    loop, frames = new_loop(), []
    show = Show(loop, load_level(paths.SHIPPED_LEVELS / STAGE), SEED)
    for tick in range(FIRST_TICK + TICKS):
        show.frame()
        if tick >= FIRST_TICK and tick % EVERY == 0:
            window = loop.app.window.surface
            frames.append(
                Image.frombytes("RGB", window.get_size(), pygame.image.tobytes(window, "RGB"))
            )
    frames[0].save(FIGURES / "game.png", optimize=True)
    palette = frames[len(frames) // 2].quantize(255, Image.Quantize.MAXCOVERAGE)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(FIGURES / "game.gif", save_all=True, append_images=rest, duration=80, loop=0)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:  # so that nobody's own tuning shows
        Path(home, "tuning.toml").touch()
        os.environ[paths.HOME_VARIABLE] = home
        os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
        make_stills()
        record_a_fight()
