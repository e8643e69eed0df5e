"""What a frame and a tick cost: on an ordinary stage, in a crowd, and in the lab."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from random import Random
from statistics import fmean, median, quantiles

import pygame

from benchmarks import released
from benchmarks.rows import ROUNDS, Row, agree, seconds
from benchmarks.stagehand import Show, new_loop
from game.files import load_level, parse_level, paths
from game.sim import Level, World
from game.sim.bots.autopilot import play_out
from game.ui.screens.lab.screen import LabScreen

ORDINARY = load_level(paths.SHIPPED_LEVELS / "01.txt")
SMALL, LARGER = (1280, 720), ((1920, 1080), (3840, 2160))


def crowd(enemies: int, side: int = 130) -> Level:
    """Scattered terrain and spawns, with some of them in sight of the player."""
    random = Random(0)
    rows = [random.choices(".#@~%", (74, 16, 3, 3, 4), k=side) for _ in range(side)]
    middle = side // 2
    for index in range(enemies):
        spread = 7 if index % 10 == 0 else middle - 1
        rows[middle + random.randint(-spread, spread)][middle + random.randint(-spread, spread)] = (
            "E"
        )
    rows[middle][middle] = "1"
    wave = ", ".join(f"{enemies // 4} {kind}" for kind in ("basic", "fast", "power", "armor") * 5)
    return parse_level(f"enemies: {wave}\nat once: {enemies}\n" + "\n".join(map("".join, rows)))


def fill(world: World) -> World:
    """Let the whole crowd arrive, with a player who cannot be hurt."""
    world.tanks[0].shielded_until = 10**9
    while len(world.brains) < world.level.at_once:
        world.step()
    return world


def rows() -> Iterator[Row]:
    yield from _ordinary()
    yield _crowded()
    yield _lab()


def _stage(size: tuple[int, int]) -> list[float]:
    """Every frame of stage 1, from its start to its outcome."""
    loop, frames = new_loop(), []
    pygame.display.set_mode(size)
    show = Show(loop, ORDINARY)
    while show.world.outcome is None:
        frames.append(show.frame())
    play_out(alone := World(ORDINARY), len(frames))
    agree(alone.fingerprint() == show.world.fingerprint(), "the game on screen and in simulate")
    return frames


def _steadiest(*sides: Callable[[], Iterable[float]]) -> list[list[float]]:
    """Each frame's best time, for each side. The frames are the same in every round."""
    rounds = [[list(side()) for side in sides] for _ in range(ROUNDS)]
    return [list(map(min, *side)) for side in zip(*rounds, strict=True)]


def _ordinary() -> Iterator[Row]:
    sides = [partial(_stage, size) for size in (SMALL, *LARGER)]
    before, small, *larger = map(fmean, _steadiest(partial(released.frames_of, "stage"), *sides))
    detail = f"{small * 1000:.2f} ms against {before * 1000:.2f}"
    yield Row("a frame of stage 1 at 1280x720", small / before, 0.8, "x release 1", detail)
    for (width, height), frame in zip(LARGER, larger, strict=True):
        pixels = width * height / (SMALL[0] * SMALL[1])
        yield Row(
            f"a frame at {width}x{height}",
            frame / small,
            pixels,
            "x 1280x720",
            f"{frame * 1000:.2f} ms",
        )


def _crowded() -> Row:
    worlds = fill(World(crowd(100))), fill(World(crowd(1000)))
    ticks = [[sum(seconds(world.step) for _ in range(10)) for world in worlds] for _ in range(60)]
    ratio = median(many / few for few, many in ticks)
    return Row(
        "a tick, 1,000 enemies against 100",
        ratio,
        11,
        "x",
        f"{median(t[1] for t in ticks) * 100:.1f} ms",
    )


def _dragging() -> Iterator[float]:
    loop = new_loop()
    loop.app.nav.open("lab", page="bend")
    loop.run(frames=300)
    lab = loop.app.nav.top
    assert isinstance(lab, LabScreen)
    for name in (page := lab.bench.rule_page).names:
        left, top, width, _ = page.slider_place(name)
        loop.dispatch(pygame.event.Event(pygame.MOUSEBUTTONDOWN, pos=(left + 9, top + 7), button=1))
        for x in [*range(0, width, 2), *range(width, width // 3, -2)]:
            pygame.event.post(pygame.event.Event(pygame.MOUSEMOTION, pos=(left + x, top + 7)))
            yield seconds(loop.frame)
        loop.dispatch(pygame.event.Event(pygame.MOUSEBUTTONUP, pos=(left, top + 7), button=1))


def _lab() -> Row:
    sides = _steadiest(partial(released.frames_of, "lab"), _dragging)
    before, now = (quantiles(frames, n=100)[-1] for frames in sides)
    detail = f"{now * 1000:.1f} ms against {before * 1000:.1f}"
    return Row("the lab, slider dragged: 99th percentile", now / before, 0.5, "x release 1", detail)
