"""What is written beside each enemy. Its colour means danger, and so does its icon."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import pygame

from game.geometry import Bearing, Vec2, bearing
from game.sim import World
from game.sim.brain import Activity
from game.sim.systems.senses import LINE_OF_FIRE, nearest_player
from game.sim.systems.threats import is_aiming, rear_is_open
from game.sim.tank import Tank
from game.ui.kit import theme
from game.ui.kit.canvas import Area, Canvas
from game.ui.kit.widgets import tag
from game.ui.render.camera import Camera
from game.ui.render.effects import Words
from game.ui.render.field import in_view
from game.ui.render.figures import arrow
from game.ui.render.placing import GAPS, Placer
from game.ui.render.sprites import sprite

OFF_SCREEN_LABELS = 6  # the nearest
TEXT_SIZE = 14


class Plate(NamedTuple):
    words: str
    ink: theme.Colour
    fill: theme.Colour = theme.INK


class Label(NamedTuple):
    picture: pygame.Surface
    plates: tuple[Plate, ...]
    subject: Area
    area: Area
    enemy: int = 0  # its number; 0 for floating words
    spot: int = 0
    pointing: Vec2 | None = None  # the way to an enemy that is off screen


def bearing_of(target: Tank, seen_by: Tank) -> Bearing:
    return bearing(seen_by.position, seen_by.facing, target.position, LINE_OF_FIRE)


def danger_colour(world: World, enemy: Tank, me: Tank) -> theme.Colour:
    if is_aiming(world, enemy, me):
        return theme.RED
    calm = world.brains[enemy].state is Activity.PATROL or world.tick < enemy.stunned_until
    return theme.TEXT if calm else theme.AMBER


def describe(
    world: World, enemy: Tank, me: Tank | None, bearings: bool = True
) -> tuple[str, tuple[Plate, ...]]:
    """An enemy's icon and plates, as `me` should see them."""
    state = "stunned" if world.tick < enemy.stunned_until else world.brains[enemy].state
    if me is None or me.player is None:
        return f"state_{state}", ()
    colour, plates = danger_colour(world, enemy, me), []
    if bearings:
        if len(world.players) > 1:
            plates.append(Plate(f"P{me.player + 1}", theme.PLAYER_COLOURS[me.player]))
        where = bearing_of(enemy, me)
        plates.append(
            Plate(where, theme.INK, colour) if colour == theme.RED else Plate(where, colour)
        )
    if rear_is_open(world, enemy, me):
        plates.append(Plate("×2", theme.INK, theme.GREEN))
    return f"state_{'aiming' if colour == theme.RED else state}", tuple(plates)


def arrange(
    canvas: Canvas,
    camera: Camera,
    world: World,
    enemies: list[Tank],
    words: Sequence[Words] = (),
    *,
    bearings: bool = True,
    last_spots: Mapping[int, int] = {},
    avoid: Sequence[Area] = (),
) -> list[Label]:
    """`enemies` are those that can be seen, nearest first, which is who gets the best spots."""
    if not (enemies or words):
        return []
    shown, labels = set(in_view(camera, enemies)), []
    hulls = {enemy: camera.square(enemy.glide) for enemy in shown}
    far = [enemy for enemy in enemies if enemy not in shown][: OFF_SCREEN_LABELS * bearings]
    arrows = {enemy: _at_the_edge(camera, enemy) for enemy in far}
    placer = Placer(camera.view, [*avoid, *arrows.values(), *_action(camera, world, list(shown))])
    for enemy in enemies:
        if (subject := hulls.get(enemy) or arrows.get(enemy)) is None:
            continue
        icon, plates = describe(world, enemy, nearest_player(world, enemy.position), bearings)
        pointing = None
        if enemy in arrows:
            pointing = (Vec2(*camera.pixel(enemy.glide)) - subject.center).normalized
            plates = (Plate(enemy.kind.name, theme.DIM), *plates)
        size = _size(picture := _picture(icon, plates, canvas.scale), canvas)
        if found := placer.place(size, subject, last_spots.get(enemy.number, 0)):
            labels.append(
                Label(picture, plates, subject, found[0], enemy.number, found[1], pointing)
            )
    for text, colour, position in words:
        plates, subject = (Plate(text, colour),), Area(camera.pixel(position), (0, 0))
        wanted = text and camera.view.collidepoint(subject.center)
        picture = _picture("", plates, canvas.scale)
        if wanted and (found := placer.place(_size(picture, canvas), subject)):
            labels.append(Label(picture, plates, subject, found[0]))
    return labels


def draw_label(canvas: Canvas, label: Label) -> None:
    subject, area = label.subject, label.area
    if label.pointing:
        middle = Vec2(*subject.center)
        arrow(canvas, middle - label.pointing * 8, middle + label.pointing * 8, theme.TEXT)
    elif label.enemy and not area.colliderect(
        subject.inflate(2 * GAPS[1], 2 * GAPS[1]).inflate(-2, -2)
    ):
        canvas.line(theme.DIM, Area(area.center, (0, 0)).clamp(subject).center, area.center)
    canvas.blit(label.picture, area.topleft)


@lru_cache(maxsize=200)
def _picture(icon: str, plates: tuple[Plate, ...], scale: float) -> pygame.Surface:
    """An icon, if there is one, and then the plates."""
    parts = [sprite(icon, round(48 * scale))] if icon else []
    parts += [
        tag(words, ink, max(round(TEXT_SIZE * scale), 1), fill) for words, ink, fill in plates
    ]
    width, height = sum(part.get_width() for part in parts), max(p.get_height() for p in parts)
    picture, x = pygame.Surface((width, height)), 0
    picture.fill(theme.INK)
    for part in parts:
        x = picture.blit(part, part.get_rect(midleft=(x, height // 2))).right
    return picture


def _size(picture: pygame.Surface, canvas: Canvas) -> tuple[float, float]:
    return picture.get_width() / canvas.scale, picture.get_height() / canvas.scale


def _at_the_edge(camera: Camera, enemy: Tank) -> Area:
    """Where the arrow to an enemy that is off screen goes."""
    return camera.square(enemy.glide, 20 / camera.tile).clamp(camera.view.inflate(-24, -24))


def _action(camera: Camera, world: World, enemies: list[Tank]) -> list[Area]:
    """What no label may hide."""
    players = [player.tank for player in world.players if player.tank]
    whole = [pickup.position for pickup in world.pickups.lying]
    whole += [arrival.position for arrival in world.arrivals.announced]
    whole += [*filter(None, [world.level.base]), *world.level.goals]
    whole += [tank.glide for tank in players + enemies]
    areas = [camera.square(position) for position in whole]
    areas += [
        camera.square(tank.position).move(tank.facing * (camera.tile * 0.3)) for tank in players
    ]  # rays
    return areas + [camera.square(shell.position, 0.8) for shell in world.shells]
