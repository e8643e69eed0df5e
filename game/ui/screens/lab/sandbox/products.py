"""The pages on dot and cross: two vectors, and a tank with a target."""

from game.geometry import (
    Bearing,
    Vec2,
    angle,
    bearing,
    coarse_bearing,
    cross,
    distance,
    dot,
    signed_angle,
)
from game.geometry.bearings import ahead_and_right
from game.geometry.vectors import EPSILON, sign
from game.ui.kit import theme
from game.ui.kit.sums import cross_sum, dot_sum, pair, root_sum, shown
from game.ui.render.plane import VIEW, Plane
from game.ui.screens.lab.sandbox.page import Line, Number, Page

ORIGIN = Vec2(0, 0)
FAR = 400.0  # beyond the edge of any picture


def _hand(plane: Plane, along: str) -> Line:
    way, side = ("up", "left") if plane.y_up else ("down", "right")
    return Line(f"y runs {way}, so cross > 0 is {side} as you look along {along}.", theme.DIM)


class Vectors(Page):
    title = "Vectors"
    tile, centre = 120.0, Vec2(0, 0.9)

    def __init__(self) -> None:
        super().__init__()
        self.points = {"A": Vec2(1, 2), "B": Vec2(0, 1)}

    def draw(self, plane: Plane) -> None:
        a, b = self.points.values()
        plane.area([ORIGIN, a, a + b, b], theme.VIOLET, width=0)
        foot = a.normalized * dot(a.normalized, b)
        plane.dashes([b, foot], theme.GREEN)
        plane.arc(ORIGIN, a, signed_angle(a, b), theme.TEXT)
        plane.arrow(b, a, theme.BLUE, 3)
        plane.arrow(ORIGIN, a, theme.AMBER)
        plane.arrow(ORIGIN, b, theme.TEAL)
        plane.line(ORIGIN, foot, theme.GREEN, 7)

    def working(self, plane: Plane) -> list[Line]:
        a, b = self.points.values()
        lengths = f"{shown(a.magnitude)} × {shown(b.magnitude)}"
        turn = f"acos({shown(dot(a, b))} ÷ ({lengths})) = {shown(angle(a, b))}°"
        return [
            Line(f"difference A − B = {pair(a - b)}", theme.BLUE),
            Line(f"length of A = {root_sum(a)} = {shown(a.magnitude)}", theme.AMBER),
            Line(f"length of B = {root_sum(b)} = {shown(b.magnitude)}", theme.TEAL),
            Line(f"distance = {root_sum(a - b)} = {shown(distance(a, b))}", theme.BLUE),
            Line(f"dot = {dot_sum(a, b)} = {shown(dot(a, b))}", theme.GREEN),
            Line("B’s shadow on A, times the length of A.", theme.DIM),
            Line(f"cross = {cross_sum(a, b)} = {shown(cross(a, b))}", theme.VIOLET),
            Line("The shaded area, with a sign for B’s side of A.", theme.DIM),
            _hand(plane, "A"),
            Line(f"angle = {turn if any(a) and any(b) else '0, as a vector is zero'}"),
        ]


class Bearings(Page):
    title = "Bearings"
    turned = ("tank", "facing")

    def __init__(self) -> None:
        super().__init__()
        self.points = {"tank": Vec2(0, 0), "target": Vec2(2.5, 0.5)}
        self.numbers = {"facing": Number(-30, -180, 180, 1), "slack": Number(0, 0, 2, 0.05)}

    def draw(self, plane: Plane) -> None:
        (tank, target), forward, slack = self.points.values(), self.heading, self.number("slack")
        for along in (forward, forward.rotated(90)):
            long, wide = along * FAR, along.rotated(90) * slack
            plane.area(
                [tank + long + wide, tank + long - wide, tank - long - wide, tank - long + wide],
                theme.BLUE,
                50,
                0,
            )
            plane.dashes([tank - long, tank + long], theme.BLUE)
        self._name_regions(plane)
        plane.tank(tank, forward)
        foot = tank + forward * ahead_and_right(tank, forward, target)[0]
        plane.line(tank, foot, theme.GREEN, 6)
        plane.line(foot, target, theme.VIOLET, 6)
        plane.arc(tank, forward, signed_angle(forward, target - tank), theme.TEXT)
        plane.arrow(tank, target, theme.TEXT, 3)

    def working(self, plane: Plane) -> list[Line]:
        (tank, target), f = self.points.values(), self.heading
        d, (ahead, aside) = target - tank, ahead_and_right(tank, f, target)
        slack, side = max(self.number("slack"), EPSILON), "left" if plane.y_up else "right"
        signs = ["−0+"[sign(value, slack) + 1] for value in (ahead, aside)]
        return [
            Line(f"f = the unit facing = {pair(f, 2)}", theme.AMBER),
            Line(f"d = target − tank = {pair(d, 2)}"),
            Line(f"ahead = dot(f, d)\n   = {dot_sum(f, d)} ≈ {shown(ahead, 2)}", theme.GREEN),
            Line(f"{side} = cross(f, d)\n   = {cross_sum(f, d)} ≈ {shown(aside, 2)}", theme.VIOLET),
            _hand(plane, "f"),
            Line(f"angle = {shown(signed_angle(f, d), 1)}°, with the sign of the cross"),
            Line(f"The dot alone says {coarse_bearing(tank, f, target, slack)}.", theme.DIM),
            Line(
                f"({signs[0]}, {signs[1]}) is {self.bearing_of(target, plane)}", theme.AMBER, True
            ),
        ]

    def bearing_of(self, point: Vec2, plane: Plane) -> Bearing:
        seen = map(plane.as_on_screen, (self.points["tank"], self.heading, point))
        tank, facing, target = seen
        return bearing(tank, facing, target, max(self.number("slack"), EPSILON))

    def _name_regions(self, plane: Plane) -> None:
        tank, now = self.points["tank"], self.bearing_of(self.points["target"], plane)
        reach = max(262 / plane.tile, self.number("slack") * 1.6)
        if self.number("slack") * plane.tile > 40:  # the ninth has room for its name
            plane.label(
                Bearing.SAME, tank, theme.AMBER if now is Bearing.SAME else theme.DIM, (0, -44)
            )
        for eighth in range(8):
            place = tank + self.heading.rotated(45 * eighth) * reach
            region = self.bearing_of(place, plane)
            if VIEW.collidepoint(plane.pixel(place)):
                colour = theme.AMBER if region is now else theme.DIM
                plane.label(region, place, colour)
