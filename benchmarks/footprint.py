"""Start-up, memory, the cost of standing still, and the long commands."""

import os
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import cycle
from multiprocessing import get_context
from pathlib import Path

import psutil
import pygame

from benchmarks.rows import Row, best_of, seconds
from benchmarks.stagehand import Show, new_loop
from game.files import load_level, paths, stages
from game.sim.command import TICK_RATE
from game.ui.loop import Loop

HOUR = 3600 * TICK_RATE
IDLE_SECONDS = 4


def run_main(*arguments: str | Path) -> None:
    command = [sys.executable, paths.SHIPPED / "main.py", *arguments]
    cached = {**os.environ, "PYTHONDONTWRITEBYTECODE": ""}  # as Python runs by default
    subprocess.run(command, check=True, capture_output=True, env=cached)


def rows() -> Iterator[Row]:
    title, play = best_of(
        lambda: run_main("--frames", "1"), lambda: run_main("play", "--frames", "1")
    )
    yield Row("start to first frame, and exit", max(title, play), 0.5, "s")
    yield from _commands()

    stage = paths.SHIPPED_LEVELS / "01.txt"

    def pause_a_game(loop: Loop) -> None:
        loop.app.nav.open("dropped", stage)
        loop.dispatch(pygame.event.Event(pygame.KEYDOWN, key=pygame.K_p, scancode=pygame.KSCAN_P))

    yield _idle("the title screen", lambda loop: None)
    yield _idle("a paused game", pause_a_game)
    yield _idle("the editor", lambda loop: loop.app.nav.open("editor", stage))

    # In a process of its own, which has not imported pymunk or the editor.
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        megabytes = pool.submit(play_for_an_hour).result()
    half = len(megabytes) // 2
    yield Row("memory, at most in an hour of play", max(megabytes), 100, "MB")
    growth = max(megabytes[half:]) - max(megabytes[:half])
    yield Row("memory, growth in its second half", growth, 2, "MB")


def play_for_an_hour() -> list[float]:
    """Every frame is drawn, and the stages go round. Returns the memory in use after each."""
    loop, frames, megabytes = new_loop(), 0, list[float]()
    for path in cycle(stages.campaign()[::3]):
        show = Show(loop, load_level(path), seed=frames)
        while show.world.outcome is None:
            show.frame()
            frames += 1
        megabytes.append(psutil.Process().memory_info().rss / 1e6)
        if frames >= HOUR:
            break
    return megabytes


def _commands() -> Iterator[Row]:
    sweep = ("--sweep", "margin=0:0.195:0.005", "--sweep", "offset=0:0.49:0.01")
    yield Row("study, 2,000 tunings", seconds(lambda: run_main("study", *sweep)), 30, "s")
    level = paths.user_folder() / "open.txt"
    level.write_text(("." * 13 + "\n") * 13, encoding="utf-8")
    yield Row(
        "study, audit of an open 13x13 map",
        seconds(lambda: run_main("study", "--level", level)),
        2,
        "s",
    )


def _idle(name: str, opening: Callable[[Loop], object]) -> Row:
    loop = new_loop()
    opening(loop)
    loop.run(frames=30)
    threading.Timer(IDLE_SECONDS, pygame.event.post, [pygame.event.Event(pygame.QUIT)]).start()
    before = time.process_time()
    took = seconds(loop.run)
    return Row(f"idle: {name}", 100 * (time.process_time() - before) / took, 5, "% of a core")
