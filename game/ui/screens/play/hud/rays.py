"""The panel for the rays: their verdict, the clip, the constants and a close-up."""

from typing import NamedTuple

import pygame

from game.sim import World
from game.sim.tank import Tank
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.text import paragraph, write
from game.ui.kit.widgets import card, heading
from game.ui.render.camera import Camera
from game.ui.render.contact import draw_contact
from game.ui.render.overlays import draw_casts

_VERDICT_COLOURS = {"clear": theme.GREEN, "blocked": theme.RED, "assisted": theme.BLUE}


class Readings(NamedTuple):
    which_step: str = "step"
    verdict: str = "–"
    clip: str = "–"
    worst_clip: str = "–"


def read_rays(world: World, tank: Tank | None) -> Readings:
    if tank is None:
        return Readings()
    if tank.attempt and not tank.outlook:
        which = "this step"
        verdict = "assisted" if tank.attempt.assisted else "blocked" if tank.blocked else "clear"
    else:
        which = "next step"
        verdict = "clear" if tank.outlook and tank.outlook.allowed else "blocked"
    return Readings(which, verdict, f"{world.clip_of(tank):.4f}", f"{tank.worst_clip:.4f}")


def draw_rays_panel(
    canvas: Canvas, rect: pygame.Rect, title: str, readings: Readings, world: World, me: Tank | None
) -> None:
    tuning, (which, verdict, now, worst) = world.tuning, readings
    card(canvas, rect)
    heading(canvas, title, (rect.x + 12, rect.y + 12))
    rows = [
        (which, verdict, _VERDICT_COLOURS.get(verdict, theme.DIM)),
        ("clip now", now, theme.TEXT if now in ("0.0000", "–") else theme.AMBER),
        ("clip at worst", worst, theme.TEXT),
        ("step", f"{tuning.step:g}", theme.DIM),
        ("margin", f"{tuning.margin:.4g}", theme.DIM),
        ("multiplier", f"{tuning.multiplier:.4g}", theme.DIM),
        ("offset", f"{tuning.offset:.4g}", theme.DIM),
        ("rays", f"{tuning.rays}, assist {'on' if tuning.assist else 'off'}", theme.DIM),
    ]
    y: float = rect.y + 36
    for index, (name, value, ink) in enumerate(rows):
        write(canvas, name, (rect.x + 12, y), 16, theme.DIM)
        write(canvas, value, (rect.right - 12, y), 16, ink, index < 3, "topright")
        y += 30 if index == 2 else 21
    for hazard in tuning.hazards:
        headline = f"The tank {hazard.effect}."
        y = paragraph(canvas, headline, (rect.x + 12, y + 4), rect.width - 24, 14, theme.RED)
    lens = pygame.Rect(rect.x + 8, y + 8, rect.width - 16, rect.bottom - y - 16)
    if me and lens.height > 70:
        # A clip is a pixel or two on the field, so here is the same thing, enlarged.
        camera = Camera(lens, min(lens.size) / 1.45, me.position + me.facing * 0.08)
        with canvas.clipped(lens):
            draw_contact(canvas, camera, world.space, me.box, ignore=me)
            draw_casts(canvas, camera, me)
