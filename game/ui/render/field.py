"""The battlefield: terrain, tanks, shells and pickups, through one camera."""

import pygame

from game.collision import Box
from game.geometry import Vec2
from game.sim import World
from game.sim.systems.damage import GRACE_TICKS
from game.sim.systems.weapons import MORTAR_FLIGHT, MORTAR_RANGE
from game.sim.tank import Tank
from game.ui.kit import theme
from game.ui.kit.canvas import Area, Canvas
from game.ui.render.camera import Camera
from game.ui.render.figures import dot, draw_area, outline_of
from game.ui.render.sprites import stamp, tank_sprite
from game.ui.render.terrain import Terrain

BLINK_BELOW = 4 * 60  # ticks of a pickup's life
THROUGH_BUSH = 130  # of 255


def cameras(world: World) -> list[Camera]:
    """One camera, or one for each of two players who are too far apart to share it."""
    size, view = (world.level.width, world.level.height), theme.FIELD
    places = [
        p.tank.glide if p.tank else p.start for p in world.players if p.loadout.lives or p.tank
    ]
    places = places or [world.players[0].start]
    shared = Camera.following(view, theme.TILE, (places[0] + places[-1]) / 2, size)
    if len(places) == 1 or all(_comfortably_in(shared.seen(), place, size) for place in places):
        return [shared]
    half = view.width // 2 - 2
    halves = (pygame.Rect(x, view.y, half, view.height) for x in (view.x, view.right - half))
    return [Camera.following(h, theme.TILE, at, size) for h, at in zip(halves, places, strict=True)]


def _comfortably_in(seen: Box, place: Vec2, size: tuple[float, float]) -> bool:
    return all(
        seen[axis] <= max(place[axis] - 2, 0) and min(place[axis] + 2, size[axis]) <= seen[axis + 2]
        for axis in (0, 1)
    )


def in_view(camera: Camera, tanks: list[Tank], beyond: float = 0.5) -> list[Tank]:
    left, top, right, bottom = camera.seen(beyond)
    return [t for t in tanks if left < t.position[0] < right and top < t.position[1] < bottom]


def kind_of(tank: Tank) -> str:
    return tank.kind.name if tank.player is None else f"player{tank.player + 1}"


def draw_field(
    canvas: Canvas, camera: Camera, world: World, terrain: Terrain, tanks: list[Tank]
) -> None:
    """`tanks` are those that the players can see."""
    level, tile = world.level, camera.tile
    _draw_surround(canvas, camera, camera.rect(world.space.bounds))
    terrain.draw(canvas, camera)
    for spawn in level.spawns:
        stamp(canvas, "spawn_pad", tile, camera.pixel(spawn))
    if level.base:
        base = "base" if world.base_standing else "base_broken"
        stamp(canvas, base, tile, camera.pixel(level.base))
    for arrival in world.arrivals.announced:
        twinkle = (0, 1, 2, 3, 2, 1)[world.tick // 4 % 6]
        stamp(canvas, f"arrival_{twinkle}", tile, camera.pixel(arrival.position))
        if arrival.player is not None:
            place = camera.rect(Box.around(arrival.position))
            canvas.rect(theme.PLAYER_COLOURS[arrival.player], place, 3)
    for player in world.players:
        for beacon in player.beacons:
            stamp(canvas, "beacon", tile, camera.pixel(beacon))

    for tank in in_view(camera, tanks):
        _draw_tank(canvas, camera, world, terrain, tank)
    for shell in world.shells:
        # It starts at its tank's centre, and shows once it is out of the barrel.
        if (shell.position - shell.owner.position).sqr_magnitude > 0.2:
            stamp(canvas, "shell", tile, camera.pixel(shell.position), shell.direction)
    for pickup in world.pickups.lying:
        if pickup.gone_at - world.tick > BLINK_BELOW or world.tick // 8 % 2:
            x, y = camera.pixel(pickup.position)
            stamp(canvas, f"pickup_{pickup.kind}", tile, (x, y - world.tick // 20 % 2 * 2))
    for lob in world.lobs:
        left = (lob.lands_at - world.tick) / MORTAR_FLIGHT
        back = (lob.gunner.position - lob.area.center).normalized * MORTAR_RANGE
        draw_area(canvas, camera, outline_of(lob.area), theme.AMBER, alpha=0, width=1)
        height = Vec2(0, -4 * left * (1 - left))
        dot(canvas, camera.pixel(lob.area.center + back * left + height), theme.AMBER, 6)


def _draw_surround(canvas: Canvas, camera: Camera, ground: Area) -> None:
    view = camera.view
    for strip in (
        (view.left, view.top, ground.left - view.left, view.height),
        (ground.right, view.top, view.right - ground.right, view.height),
        (view.left, view.top, view.width, ground.top - view.top),
        (view.left, ground.bottom, view.width, view.bottom - ground.bottom),
    ):
        if strip[2] > 0 < strip[3]:
            canvas.fill(theme.RAISED, strip)


def _draw_tank(canvas: Canvas, camera: Camera, world: World, terrain: Terrain, tank: Tank) -> None:
    glide = tank.glide
    at = camera.pixel(glide)
    picture = tank_sprite(kind_of(tank), tank.odometer)
    safe_for = tank.shielded_until - world.tick
    if not 0 < safe_for <= GRACE_TICKS or world.tick // 3 % 2:  # it blinks as its safety ends
        stamp(canvas, picture, camera.tile, at, tank.facing)
    if terrain.cover(canvas, camera, Box.around(glide)):  # but whoever is not hidden shows through
        stamp(canvas, picture, camera.tile, at, tank.facing, THROUGH_BUSH)
    if safe_for > GRACE_TICKS:
        stamp(canvas, f"shield_{world.tick // 4 % 2}", camera.tile, at)
    if tank.carrier and world.tick // 15 % 3:
        dot(canvas, at, theme.AMBER, 7)
        canvas.line(theme.INK, (at[0] - 4, at[1] - 1), (at[0] + 3, at[1] - 1), 2)
        canvas.line(theme.INK, (at[0] - 1, at[1] - 4), (at[0] - 1, at[1] + 3), 2)
