"""Start-up, memory, the cost of standing still, and the long commands."""

import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import cycle
from multiprocessing import get_context

import psutil
import pygame

from benchmarks import released
from benchmarks.rows import Row, best_of, seconds
from benchmarks.stagehand import Show, new_loop
from game.files import load_level, paths, stages
from game.sim.command import TICK_RATE
from game.ui.loop import Loop

HOUR = 3600 * TICK_RATE
IDLE_SECONDS = 4
REWIND_EVERY = 10 * TICK_RATE
SLOWEST_STUDY = 2  # a step now records its probes, and a study also measures tunnelling


def rows() -> Iterator[Row]:
    for name, command in (("the title", ()), ("a game", ("play",))):
        roots = paths.SHIPPED, released.folder()
        now, before = best_of(
            *(partial(released.run_main, r, *command, "--frames", "1") for r in roots)
        )
        detail = f"{now:.2f} s against {before:.2f}"
        yield Row(f"start to {name}'s first frame", now / before, 0.6, "x release 1", detail)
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
    yield Row("memory, at most in an hour of play", max(megabytes), 150, "MB")
    growth = max(megabytes[half:]) - max(megabytes[:half])
    yield Row("memory, growth in its second half", growth, 5, "MB")


def play_for_an_hour() -> list[float]:
    """Every frame is drawn, with music, and each stage is wound back now and then.

    Returns the memory in use after each stage.
    """
    loop, frames, megabytes = new_loop(), 0, list[float]()
    for path in cycle(stages.campaign()[::3]):
        show = Show(loop, load_level(path), seed=frames)
        while show.world.outcome is None and frames < HOUR:
            if (frames := frames + 1) % REWIND_EVERY == 0:
                show.rewind(TICK_RATE)
            show.frame()
        megabytes.append(psutil.Process().memory_info().rss / 1e6)
        if frames >= HOUR:
            break
    return megabytes


def _commands() -> Iterator[Row]:
    level = paths.user_folder() / "open.txt"
    level.write_text(("." * 13 + "\n") * 13, encoding="utf-8")
    studies = {
        "study, 200 tunings": ("--sweep", "margin=0:0.195:0.005", "--sweep", "offset=0:0.4:0.1"),
        "study, audit of an open 13x13 map": ("--level", str(level)),
    }
    for name, flags in studies.items():
        roots = paths.SHIPPED, released.folder()
        now, before = best_of(
            *(partial(released.run_main, root, "study", *flags) for root in roots)
        )
        yield Row(name, now / before, SLOWEST_STUDY, "x release 1", f"{now:.1f} s")


def _idle(name: str, opening: Callable[[Loop], object]) -> Row:
    loop = new_loop()
    opening(loop)
    loop.run(frames=30)
    threading.Timer(IDLE_SECONDS, pygame.event.post, [pygame.event.Event(pygame.QUIT)]).start()
    before = time.process_time()
    took = seconds(loop.run)
    return Row(
        f"idle: {name}", 100 * (time.process_time() - before) / took, 5, "% of a core", judged=False
    )
