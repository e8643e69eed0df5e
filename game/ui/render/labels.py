"""What is written beside each enemy. Its colour means danger, and so does its icon."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.collision import Box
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
from game.ui.render.sprites import stamp

OFF_SCREEN_LABELS = 6  # the nearest
TEXT_SIZE, ICON_WIDTH, HEIGHT = 14, 20, 19


class Plate(NamedTuple):
    words: str
    ink: theme.Colour
    fill: theme.Colour = theme.INK


class Label(NamedTuple):
    icon: str  # a sprite's name, or none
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
    shown, labels = set(in_view(camera, enemies)), []
    placer = Placer(camera.view, [*avoid, *_action(camera, world, list(shown))])
    rim, off_screen = camera.view.inflate(-24, -24), 0
    for enemy in enemies:
        me, subject, pointing = nearest_player(world, enemy.position), _hull(camera, enemy), None
        if enemy not in shown:
            if not bearings or (off_screen := off_screen + 1) > OFF_SCREEN_LABELS:
                continue
            edge = Area(0, 0, 20, 20)
            edge.center = subject.center
            pointing = (Vec2(*subject.center) - (subject := edge.clamp(rim)).center).normalized
        icon, plates = describe(world, enemy, me, bearings)
        size = ICON_WIDTH + _width(canvas, plates), HEIGHT
        if found := placer.place(size, subject, last_spots.get(enemy.number, 0)):
            labels.append(Label(icon, plates, subject, found[0], enemy.number, found[1], pointing))
    for text, colour, position in words:
        plates, subject = (Plate(text, colour),), Area(camera.pixel(position), (0, 0))
        wanted = text and camera.view.collidepoint(subject.center)
        if wanted and (found := placer.place((_width(canvas, plates), HEIGHT), subject)):
            labels.append(Label("", plates, subject, found[0]))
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
    x = area.x
    if label.icon:
        stamp(canvas, label.icon, 48, (x + ICON_WIDTH / 2, area.centery))
        x += ICON_WIDTH
    for words, ink, fill in label.plates:
        plate = tag(words, ink, canvas.length(TEXT_SIZE), fill)
        x = canvas.blit(plate, (x, area.centery), "midleft").right


def _width(canvas: Canvas, plates: tuple[Plate, ...]) -> float:
    pictures = (tag(words, ink, canvas.length(TEXT_SIZE), fill) for words, ink, fill in plates)
    return sum(picture.get_width() for picture in pictures) / canvas.scale


def _hull(camera: Camera, tank: Tank) -> Area:
    return camera.rect(Box.around(tank.glide))


def _action(camera: Camera, world: World, enemies: list[Tank]) -> list[Area]:
    """What no label may hide."""
    players = [player.tank for player in world.players if player.tank]
    whole = [pickup.position for pickup in world.pickups.lying]
    whole += [arrival.position for arrival in world.arrivals.announced]
    whole += [*filter(None, [world.level.base]), *world.level.goals]
    whole += [tank.position + tank.facing * 0.3 for tank in players]  # its rays
    boxes = [Box.around(position) for position in whole]
    boxes += [Box.around(shell.position + shell.direction * 0.2, 0.35) for shell in world.shells]
    areas = [_hull(camera, tank) for tank in players + enemies]
    return areas + [area for box in boxes if (area := camera.rect(box)).colliderect(camera.view)]
