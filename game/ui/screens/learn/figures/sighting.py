"""The figures of "Where is it?": your tank and an enemy, on graph paper."""

from collections.abc import Mapping

from game.geometry import Bearing, Sector, Vec2, bearing, dot, signed_angle
from game.geometry.bearings import ahead_and_right
from game.geometry.vectors import sign
from game.sim.systems.senses import LINE_OF_FIRE, OPENING
from game.ui.kit import theme
from game.ui.kit.sums import cross_sum, dot_sum, factor, pair, root_sum, shown
from game.ui.render.figures import outline_of
from game.ui.render.plane import Plane
from game.ui.screens.learn.figures.figure import Dial, Figure, Line, Setting, snapped

GRAIN, REACH = 0.1, Vec2(5.5, 3.1)  # where a tank may be put
FAR = 30.0  # beyond the edge of the picture
RING = 1.25  # from your tank to the ring that turns it
AHEAD, RIGHT = theme.GREEN, theme.VIOLET
EAST = Vec2(1, 0)


class Sighting(Figure):
    tile, centre = 50.0, Vec2(0, 0)
    invitation = "Drag either tank, or drag the ring to turn."
    keys = (("← ↑ ↓ →", "move the enemy"),)
    dial: Dial | None = Dial("turn your tank", 0, -180, 180, 5, None)
    you, enemy = Vec2(-1, 0), Vec2(3, 2)

    @property
    def facing(self) -> Vec2:
        return EAST.rotated(self.value)

    @property
    def trip(self) -> Vec2:
        return self.enemy - self.you

    @property
    def ahead(self) -> float:
        return ahead_and_right(self.you, self.facing, self.enemy)[0]

    @property
    def right(self) -> float:
        return ahead_and_right(self.you, self.facing, self.enemy)[1]

    def arrange(self, settings: Mapping[str, Setting]) -> None:
        super().arrange(settings)
        self.you = Vec2(*settings.get("you", self.you))
        self.enemy = Vec2(*settings.get("enemy", self.enemy))

    def handles(self) -> dict[str, Vec2]:
        ring = {"ring": self.you + self.facing * RING} if self.dial else {}
        return {"enemy": self.enemy, "you": self.you, **ring}

    def drag(self, handle: str, to: Vec2) -> None:
        if handle == "ring":
            self.face(snapped(signed_angle(EAST, to - self.you), 5, -180, 180))
        else:
            x, y = (snapped(at, GRAIN, -most, most) for at, most in zip(to, REACH, strict=True))
            self.arrange({handle: (x, y)})

    def face(self, degrees: float) -> None:
        self.value = degrees

    def steer(self, way: Vec2) -> None:
        self.drag("enemy", self.enemy + way * GRAIN)

    def draw(self, plane: Plane) -> None:
        plane.paper(numbered=not self.dial)  # once there is a facing, only f and d matter
        self.draw_under(plane)
        plane.tank(self.enemy, (0, -1), "basic")
        plane.tank(self.you, self.facing)
        self.draw_over(plane)
        plane.arrow(self.you, self.enemy, theme.TEXT, 3)
        aside = self.trip.normalized.rotated(-90 if self.right < 0 else 90) * 18
        plane.label("d", self.you + self.trip * 0.6, theme.TEXT, aside)
        if ring := self.handles().get("ring"):
            plane.arrow(self.you, self.you + self.facing, theme.AMBER)
            plane.canvas.circle(theme.AMBER, plane.pixel(ring), 11, 3)
            plane.label(
                "f", ring, theme.AMBER, self.facing.rotated(90 if self.right < 0 else -90) * 28
            )

    def draw_under(self, plane: Plane) -> None:
        """What lies under the tanks."""

    def draw_over(self, plane: Plane) -> None:
        """What lies over them. Unless a figure says otherwise: so far ahead, then so far aside."""
        foot = self.you + self.facing * self.ahead
        plane.line(self.you, foot, AHEAD, 5)
        plane.line(foot, self.enemy, RIGHT, 5)

    def shade_half(self, plane: Plane, way: Vec2, colour: theme.Colour, *names: str) -> None:
        """The half of the paper that lies that way from you. `names` has one for each half."""
        edge = way.rotated(90) * FAR
        ends = [self.you + edge, self.you - edge]
        plane.area([*ends, ends[1] + way * FAR, ends[0] + way * FAR], colour, 30, 0)
        plane.dashes(ends, colour)
        along = edge / FAR * (-2.5 if dot(self.trip, edge) > 0 else 2.5)
        for name, side in zip(names, (way, -way), strict=True):
            plane.label(name, self.you + along + side, colour if side == way else theme.DIM)

    def givens(self) -> Line:
        return Line(f"facing f = {pair(self.facing, 2)}      trip d = {pair(self.trip, 2)}")

    def dot_line(self) -> Line:
        return Line(f"ahead = dot = {dot_sum(self.facing, self.trip)} {_equals(self.ahead)}", AHEAD)

    def cross_line(self) -> Line:
        working = cross_sum(self.facing, self.trip)
        return Line(f"right = cross = {working} {_equals(self.right)}", RIGHT)


class VectorFigure(Sighting):
    invitation = "You are the yellow tank. Drag either tank, and watch the numbers."
    dial = None
    you, enemy = Vec2(1, 2), Vec2(4, -1)

    def draw_over(self, plane: Plane) -> None:
        x, y = self.trip
        corner = self.you + Vec2(x, 0)
        plane.line(self.you, corner, theme.TEAL, 4)
        plane.line(corner, self.enemy, theme.BLUE, 4)
        across = f"{shown(abs(x))} {'left' if x < 0 else 'right'}"
        down = f"{shown(abs(y))} {'up' if y < 0 else 'down'}"
        plane.label(across, self.you + Vec2(x / 2, 0), theme.TEAL, (0, 18 if y < 0 else -18))
        on_left = corner.x > 0 if abs(corner.x) > 4.2 else x < 0  # near an edge, inwards
        plane.label(down, corner + Vec2(0, y / 2), theme.BLUE, (-52 if on_left else 52, 0))

    def working(self) -> list[Line]:
        (x, y), (to_x, to_y) = self.you, self.enemy
        taken = f"({shown(to_x)} − {factor(x)}, {shown(to_y)} − {factor(y)})"
        return [
            Line(f"you = {pair(self.you)}        enemy = {pair(self.enemy)}"),
            Line(f"the trip, d = enemy − you = {taken} = {pair(self.trip)}"),
            Line(f"length = √(x² + y²) = {root_sum(self.trip)} {_equals(self.trip.magnitude)}"),
            Line(f"The enemy is {_squares(self.trip.magnitude)} away"),
        ]


class DotFigure(Sighting):
    def draw_under(self, plane: Plane) -> None:
        self.shade_half(plane, self.facing, AHEAD, "in front", "behind")

    def draw_over(self, plane: Plane) -> None:
        foot = self.you + self.facing * self.ahead
        plane.dashes([foot, self.enemy], theme.DIM)
        plane.line(self.you, foot, AHEAD, 6)

    def working(self) -> list[Line]:
        far = _squares(self.ahead)
        where = ("level with you", f"{far} ahead", f"{far} behind")[sign(self.ahead)]
        rule = Line("dot = fx times dx  +  fy times dy", theme.DIM)
        return [self.givens(), rule, self.dot_line(), Line(f"The enemy is {where}")]


class CrossFigure(Sighting):
    def draw_under(self, plane: Plane) -> None:
        self.shade_half(plane, self.facing.rotated(90), RIGHT, "your right", "your left")

    def draw_over(self, plane: Plane) -> None:
        plane.line(self.you + self.facing * self.ahead, self.enemy, RIGHT, 6)

    def working(self) -> list[Line]:
        far = _squares(self.right)
        where = ("in line with you", f"{far} to your right", f"{far} to your left")
        rule = Line("cross = fx times dy  −  fy times dx", theme.DIM)
        verdict = Line(f"The enemy is {where[sign(self.right)]}")
        return [self.givens(), rule, self.cross_line(), verdict]


class BearingFigure(Sighting):
    dial = Dial("turn your tank", -90, -180, 180, 5, None)
    you, enemy = Vec2(0, 0), Vec2(3, -2)

    def bearing_of(self, point: Vec2) -> Bearing:
        return bearing(self.you, self.facing, point, LINE_OF_FIRE)

    def draw_under(self, plane: Plane) -> None:
        for along in (self.facing, self.facing.rotated(90)):
            long, wide = along * FAR, along.rotated(90) * LINE_OF_FIRE
            corners = (long + wide, long - wide, -long - wide, -long + wide)
            plane.area([self.you + corner for corner in corners], theme.BLUE, 45, 0)
        for eighth in range(8):
            way = self.facing.rotated(45 * eighth)
            place = self.you + way * min(3.2 / max(abs(way.y), 0.01), 4.6)
            name = self.bearing_of(place)
            if plane.view.collidepoint(plane.pixel(place)):
                lit = name is self.bearing_of(self.enemy)
                plane.label(name, place, theme.AMBER if lit else theme.DIM)

    def working(self) -> list[Line]:
        name = self.bearing_of(self.enemy)
        verdict = "Same: it is right on top of you" if name is Bearing.SAME else name
        ahead = _counted(self.dot_line(), self.ahead, "Front", "Behind")
        right = _counted(self.cross_line(), self.right, "Right", "Left")
        return [self.givens(), ahead, right, Line(f"The label is {verdict}")]


class AngleFigure(Sighting):
    def draw_over(self, plane: Plane) -> None:
        super().draw_over(plane)
        _draw_turn(plane, self)

    def working(self) -> list[Line]:
        turn, given = signed_angle(self.facing, self.trip), pair((self.right, self.ahead), 2)
        way = f"Turn {abs(turn):.0f}° to the {'left' if turn < 0 else 'right'}"
        return [
            self.dot_line(),
            self.cross_line(),
            Line(f"angle = atan2(right, ahead) = atan2{given} {_equals(turn, 0)}°", theme.TEAL),
            Line(way if round(turn) else "You are facing it"),
        ]


class SectorFigure(Sighting):
    dial = Dial("opening", OPENING, 10, 360, 10, "°")
    enemy, radius, gaze = Vec2(2, -1), 4.0, EAST

    @property
    def facing(self) -> Vec2:
        return self.gaze

    @property
    def sector(self) -> Sector:
        return Sector(self.you, self.radius, self.gaze, self.value)

    def arrange(self, settings: Mapping[str, Setting]) -> None:
        super().arrange(settings)
        self.gaze = Vec2(*settings.get("facing", self.gaze))

    def face(self, degrees: float) -> None:
        self.gaze = EAST.rotated(degrees)

    def draw_under(self, plane: Plane) -> None:
        colour = theme.GREEN if self.sector.contains(self.enemy) else theme.DIM
        plane.area(outline_of(self.sector), colour, 40, 2)

    def draw_over(self, plane: Plane) -> None:
        _draw_turn(plane, self)

    def working(self) -> list[Line]:
        length, turn = self.trip.magnitude, abs(signed_angle(self.gaze, self.trip))
        half = f"{self.value:g}° ÷ 2 = {self.value / 2:g}°"
        return [
            _check(
                f"length of d = {shown(length, 2)}",
                length,
                self.radius,
                f"the radius, {self.radius:g}",
            ),
            _check(f"angle, with no minus = {turn:.0f}°", turn, self.value / 2, half),
            Line("You see it" if self.sector.contains(self.enemy) else "You do not see it"),
        ]


def _draw_turn(plane: Plane, figure: Sighting) -> None:
    turn, spoke = signed_angle(figure.facing, figure.trip), figure.facing * 1.7
    arc = [plane.pixel(figure.you + spoke.rotated(turn * n / 24)) for n in range(25)]
    plane.dashes([figure.you, figure.you + figure.facing * 2.2], theme.DIM)
    plane.canvas.lines(theme.TEAL, False, arc, 3)


def _counted(line: Line, value: float, above: str, below: str) -> Line:
    meanings = ("counts as 0", f"over 0.5: {above}", f"under −0.5: {below}")
    return line._replace(words=f"{line.words}, {meanings[sign(value, LINE_OF_FIRE)]}")


def _check(subject: str, value: float, limit: float, named: str) -> Line:
    less = sign(value - limit) < 0
    words = f"{subject}.  Less than {named}?  {'Yes' if less else 'No'}"
    return Line(words, theme.GREEN if less else theme.RED)


def _equals(value: float, places: int = 2) -> str:
    return f"{'≈' if sign(value - round(value, places)) else '='} {shown(value, places)}"


def _squares(length: float) -> str:
    number = shown(abs(length), 2)
    return f"{number} square{'s' * (number != '1')}"
