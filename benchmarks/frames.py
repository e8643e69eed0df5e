"""What a frame and a tick cost: on an ordinary stage, in a crowd, and in the lab."""

from collections.abc import Iterator
from random import Random
from statistics import fmean, median, quantiles

import pygame

from benchmarks.rows import ROUNDS, Row, agree, seconds
from benchmarks.stagehand import Show, new_loop
from game.files import load_level, parse_level, paths
from game.sim import Level, World
from game.sim.bots.autopilot import play_out
from game.sim.command import TICK_RATE
from game.ui.screens.lab.tuning_panel import LEFT, SLIDER_HEIGHT, SLIDERS_TOP, WIDTH

ORDINARY = load_level(paths.SHIPPED_LEVELS / "01.txt")
MINUTE = 60 * TICK_RATE
FRAME_MS = 16.7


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
    yield from _crowded()
    yield _lab()


def _minute() -> tuple[float, float, World]:
    """The seconds of a mean frame and of a usual blit, and the game as it then stands."""
    loop = new_loop()
    show, canvas = Show(loop, ORDINARY), loop.app.window.surface
    source, target, frames, blits = canvas.copy(), canvas.copy(), [], []
    for _ in range(60):
        frames += [show.frame() for _ in range(TICK_RATE)]
        blits += [seconds(lambda: target.blit(source, (0, 0))) for _ in range(10)]
    return fmean(frames), median(blits), show.world


def _ordinary() -> Iterator[Row]:
    frames, blits, shown = zip(*(_minute() for _ in range(ROUNDS)), strict=True)
    ratios = [frame / blit for frame, blit in zip(frames, blits, strict=True)]
    detail = f"from {min(ratios):.1f} to {max(ratios):.1f}; {median(frames) * 1000:.2f} ms"
    yield Row("a frame of stage 1, overlay on", median(ratios), 3, "x blit", detail)

    world = World(ORDINARY)
    play_out(world, MINUTE)
    agree(world.fingerprint() == shown[0].fingerprint(), "the game on screen and in simulate")
    world = World(ORDINARY)
    took = seconds(lambda: play_out(world, 10 * MINUTE))
    yield Row("simulate, stage 1", world.tick / TICK_RATE / took, 100, "x real time", at_least=True)


def _crowded() -> Iterator[Row]:
    loop = new_loop()
    show = Show(loop, crowd(200))
    fill(show.world)
    frames = [show.frame() * 1000 for _ in range(MINUTE // 2)]
    detail = f"mean {fmean(frames):.1f}, worst {max(frames):.1f}"
    yield Row(
        "130x130, 200 enemies: 99th percentile",
        quantiles(frames, n=100)[-1],
        FRAME_MS,
        "ms",
        detail,
    )

    worlds = fill(World(crowd(20))), fill(World(crowd(200)))
    ticks = [[seconds(world.step) for world in worlds for _ in range(30)] for _ in range(60)]
    few, many = sum(sum(each[:30]) for each in ticks), sum(sum(each[30:]) for each in ticks)
    yield Row("a tick, 200 enemies against 20", many / few, 12, "x")


def _lab() -> Row:
    loop, frames = new_loop(), []
    loop.app.nav.open("lab", page="bend")
    loop.run(frames=300)
    for slider in range(4):
        y = SLIDERS_TOP + slider * SLIDER_HEIGHT + 40
        loop.dispatch(pygame.event.Event(pygame.MOUSEBUTTONDOWN, pos=(LEFT + 9, y), button=1))
        for x in [*range(0, WIDTH, 2), *range(WIDTH, WIDTH // 3, -2)]:
            pygame.event.post(pygame.event.Event(pygame.MOUSEMOTION, pos=(LEFT + x, y)))
            frames.append(seconds(loop.frame) * 1000)
        loop.dispatch(pygame.event.Event(pygame.MOUSEBUTTONUP, pos=(LEFT, y), button=1))
    worst = quantiles(frames, n=100)[-1]
    return Row(
        "the lab, slider dragged: 99th percentile",
        worst,
        FRAME_MS,
        "ms",
        f"mean {fmean(frames):.1f}",
    )
