"""What is written beside each enemy: its state, its bearing and its wounds."""

from game.collision import Box
from game.geometry import Bearing, Vec2, bearing
from game.sim import World
from game.sim.systems.senses import LINE_OF_FIRE
from game.sim.tank import Tank
from game.ui.kit import theme
from game.ui.kit.canvas import Area, Canvas
from game.ui.kit.widgets import tag
from game.ui.render.camera import Camera
from game.ui.render.field import in_view
from game.ui.render.figures import arrow
from game.ui.render.sprites import stamp

EDGE_TAGS = 6  # the nearest enemies off screen
ICON_WIDTH, HEIGHT = 20, 19
# Each place that a label may take, best first: its own edge, and the tank's that it meets.
_PLACES = (
    ("midbottom", "midtop"),
    ("midtop", "midbottom"),
    ("midleft", "midright"),
    ("midright", "midleft"),
)


def bearing_of(target: Tank, seen_by: Tank) -> Bearing:
    return bearing(seen_by.position, seen_by.facing, target.position, LINE_OF_FIRE)


def bearing_colour(where: Bearing) -> theme.Colour:
    if where is Bearing.FRONT:
        return theme.GREEN
    return theme.RED if "Behind" in where else theme.TEXT if "Front" in where else theme.AMBER


def draw_labels(
    canvas: Canvas, camera: Camera, world: World, tanks: list[Tank], me: Tank | None
) -> None:
    """For the enemies among `tanks`. With no `me`, there are no bearings."""
    hulls = {tank: camera.rect(Box.around(tank.glide)) for tank in in_view(camera, tanks)}
    taken = list(hulls.values())
    for enemy, hull in hulls.items():
        if enemy.player is not None:
            continue
        state = "stunned" if world.tick < enemy.stunned_until else world.brains[enemy].state
        where = me and bearing_of(enemy, me)
        plate = tag(where, bearing_colour(where), canvas.length(14)) if where else None
        label = _free_place(
            ICON_WIDTH + (plate.get_width() / canvas.scale if plate else 0), hull, camera, taken
        )
        taken.append(label)
        stamp(canvas, f"state_{state}", 48, label.move(ICON_WIDTH / 2, 0).midleft)
        if plate:
            canvas.blit(plate, label.move(ICON_WIDTH, 0).topleft)
        if enemy.health < enemy.kind.health:
            _draw_health(canvas, hull, enemy)


def _free_place(width: float, hull: Area, camera: Camera, taken: list[Area]) -> Area:
    """Beside its tank, and over as little as may be: which way a tank faces must show."""
    around, tried = hull.inflate(4, 4), []
    for own_edge, tank_edge in _PLACES:
        label = Area(0, 0, width, HEIGHT)
        setattr(label, own_edge, getattr(around, tank_edge))
        label.clamp_ip(camera.view)
        if not (covered := label.collidelistall(taken)):
            return label
        overlaps = (label.clip(taken[index]) for index in covered)
        tried.append((sum(overlap.width * overlap.height for overlap in overlaps), label))
    return min(tried, key=lambda each: each[0])[1]


def _draw_health(canvas: Canvas, hull: Area, enemy: Tank) -> None:
    for pip in range(enemy.kind.health):
        spot = Area(hull.centerx - enemy.kind.health * 6 + pip * 12, hull.bottom - 5, 12, 6)
        canvas.rect(theme.INK, spot)
        canvas.rect(theme.RED if pip < enemy.health else theme.EDGE, spot.inflate(-2, -2))


def draw_edge_tags(canvas: Canvas, camera: Camera, enemies: list[Tank], me: Tank) -> None:
    """For enemies off screen, nearest first: a pointer and a bearing at the field's edge."""
    shown, rim = set(in_view(camera, enemies)), camera.view.inflate(-8, -8)
    taken: list[Area] = []
    for enemy in [enemy for enemy in enemies if enemy not in shown][:EDGE_TAGS]:
        if not (line := rim.clipline(camera.pixel(me.position), camera.pixel(enemy.position))):
            continue
        where, edge = bearing_of(enemy, me), Vec2(*line[1])
        colour, outward = bearing_colour(where), (enemy.position - me.position).normalized
        arrow(canvas, edge - outward * 16, edge, colour)
        plate = tag(where, colour, canvas.length(14))
        rect = canvas.area(plate.get_rect(center=canvas.pixel(edge)))
        rect.clamp_ip(rim.inflate(-36, -36))
        if rect.collidelist(taken) < 0:
            taken.append(rect)
            canvas.blit(plate, rect.topleft)
