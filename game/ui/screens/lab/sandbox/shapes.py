"""The pages that test a point or a circle against a shape, and the nearest point on a segment."""

from game.geometry import (
    OBB,
    Circle,
    Sector,
    Triangle,
    Vec2,
    angle,
    cross,
    distance,
    dot,
    segment_point_sqr_distance,
    signed_angle,
)
from game.geometry.shapes import Shape
from game.geometry.vectors import nearest_on_segment
from game.ui.kit import theme
from game.ui.kit.sums import cross_sum, dot_sum, pair, root_sum, shown
from game.ui.render.figures import outline_of
from game.ui.render.plane import Plane
from game.ui.screens.lab.sandbox.page import Line, Number, Page


class ShapePage(Page):
    """P is a point, or with a radius a circle."""

    def __init__(self, points: dict[str, Vec2], numbers: dict[str, Number]) -> None:
        super().__init__()
        self.points = {**points, "P": Vec2(2, 1)}
        self.numbers = {**numbers, "P’s radius": Number(0, 0, 3)}

    @property
    def shape(self) -> Shape:
        raise NotImplementedError

    @property
    def probe(self) -> Circle:
        return Circle(self.points["P"], self.number("P’s radius"))

    @property
    def hit(self) -> bool:
        return self.shape.overlaps(self.probe)

    def test_of_point(self, p: Vec2) -> list[Line]:
        raise NotImplementedError

    def draw(self, plane: Plane) -> None:
        plane.area(outline_of(self.shape), theme.GREEN if self.hit else theme.BLUE)
        if self.probe.radius and not self.shape.contains(p := self.probe.center):
            outline = outline_of(self.shape)
            edges = zip(outline, outline[1:] + outline[:1], strict=True)
            feet = (nearest_on_segment(start, Vec2(*end) - start, p) for start, end in edges)
            plane.dashes([p, min(feet, key=lambda foot: distance(foot, p))], theme.TEAL)
        if self.probe.radius:
            plane.area(outline_of(self.probe), theme.TEXT, 30, 2)

    def working(self, plane: Plane) -> list[Line]:
        p, radius = self.probe.center, self.probe.radius
        lines, colour = self.test_of_point(p), theme.GREEN if self.hit else theme.RED
        if not radius:
            return [*lines, Line("P is inside" if self.hit else "P is outside", colour, True)]
        if self.shape.contains(p):
            lines.append(Line("P’s centre is inside.", theme.DIM))
        else:
            apart = self.shape.distance_to_outline(p)
            lines.append(_less("P to the outline", apart, radius))
        return [*lines, Line("They overlap" if self.hit else "They do not overlap", colour, True)]


def _less(what: str, value: float, limit: float, unit: str = "") -> Line:
    below = round(value, 9) < round(limit, 9)
    words = f"{what} = {shown(value)}{unit} {'<' if below else '≥'} {shown(limit)}{unit}"
    return Line(words, theme.GREEN if below else theme.RED)


class CirclePage(ShapePage):
    title = "Circle"

    def __init__(self) -> None:
        super().__init__({"C": Vec2(-0.5, -0.5)}, {"radius": Number(3, 0, 5)})

    @property
    def shape(self) -> Circle:
        return Circle(self.points["C"], self.number("radius"))

    def draw(self, plane: Plane) -> None:
        super().draw(plane)
        plane.arrow(self.points["C"], self.points["P"], theme.TEXT, 3)

    def test_of_point(self, p: Vec2) -> list[Line]:
        d = p - self.shape.center
        return [
            Line("Inside is nearer to the centre than the radius.", theme.DIM),
            Line(f"d = P − C = {pair(d)}"),
            _less(root_sum(d), d.magnitude, self.shape.radius),
        ]


class SectorPage(ShapePage):
    title = "Sector"
    turned = ("C", "direction")

    def __init__(self) -> None:
        numbers = {
            "radius": Number(4.5, 0, 6),
            "direction": Number(0, -180, 180, 1),
            "opening": Number(100, 0, 360, 1),
        }
        super().__init__({"C": Vec2(-1.5, -0.5)}, numbers)

    @property
    def shape(self) -> Sector:
        return Sector(self.points["C"], self.number("radius"), self.heading, self.number("opening"))

    def draw(self, plane: Plane) -> None:
        super().draw(plane)
        centre, p = self.points.values()
        plane.arc(centre, self.heading, signed_angle(self.heading, p - centre), theme.TEXT)
        plane.arrow(centre, p, theme.TEXT, 3)

    def test_of_point(self, p: Vec2) -> list[Line]:
        sector, d = self.shape, p - self.shape.center
        return [
            Line("Within the radius, and within half the opening.", theme.DIM),
            Line(f"d = P − C = {pair(d)}"),
            _less(root_sum(d), d.magnitude, sector.radius),
            _less("angle(direction, d)", angle(sector.direction, d), sector.opening / 2, "°")
            if sector.opening < 360
            else Line("At 360° it is a whole circle, so any angle will do.", theme.DIM),
        ]


class BoxPage(ShapePage):
    title = "Box"
    turned = ("C", "rotation")

    def __init__(self) -> None:
        numbers = {
            "half width": Number(3, 0, 5),
            "half height": Number(1.5, 0, 5),
            "rotation": Number(20, -180, 180, 1),
        }
        super().__init__({"C": Vec2(0, -0.5)}, numbers)

    @property
    def shape(self) -> OBB:
        extents = self.number("half width"), self.number("half height")
        return OBB(self.points["C"], extents, self.number("rotation"))

    def draw(self, plane: Plane) -> None:
        super().draw(plane)
        centre, p = self.points.values()
        plane.dashes([centre, centre + self.heading * dot(self.heading, p - centre), p], theme.TEXT)

    def test_of_point(self, p: Vec2) -> list[Line]:
        box, d = self.shape, p - self.shape.center
        along, across = dot(self.heading, d), cross(self.heading, d)
        return [
            Line("Measure along the box’s own axis, u, and across it.", theme.DIM),
            Line(f"d = P − C = {pair(d, 2)},  u = {pair(self.heading, 2)}"),
            _less("along = |dot(u, d)|", abs(along), box.extents.x),
            _less("across = |cross(u, d)|", abs(across), box.extents.y),
        ]


class TrianglePage(ShapePage):
    title = "Triangle"

    def __init__(self) -> None:
        super().__init__({"A": Vec2(-3, -2), "B": Vec2(4, -1), "C": Vec2(1, 3.5)}, {})

    @property
    def shape(self) -> Triangle:
        return Triangle(self.points["A"], self.points["B"], self.points["C"])

    def draw(self, plane: Plane) -> None:
        super().draw(plane)
        for first, second in ("AB", "BC", "CA"):
            start, end = self.points[first], self.points[second]
            plane.arrow(start, (start + end) / 2, theme.TEXT, 3)

    def test_of_point(self, p: Vec2) -> list[Line]:
        lines = [
            Line(
                "Inside is on the same side of all three edges, so three crosses have one sign.",
                theme.DIM,
            )
        ]
        for first, second in ("AB", "BC", "CA"):
            start, end = self.points[first], self.points[second]
            side = cross(end - start, p - start)
            colour = theme.VIOLET if side > 0 else theme.AMBER
            name = f"cross({second} − {first}, P − {first})"
            filled = f"{cross_sum(end - start, p - start)} = {shown(side)}"
            lines.append(Line(f"{name}\n   = {filled}", colour))
        return lines


class SegmentPage(Page):
    title = "Segment"

    def __init__(self) -> None:
        super().__init__()
        self.points = {"A": Vec2(-3, 1), "B": Vec2(3, -1), "P": Vec2(2, 2)}

    def draw(self, plane: Plane) -> None:
        a, b, p = self.points.values()
        nearest = nearest_on_segment(a, b - a, p)
        plane.line(a, b, theme.BLUE, 5)
        plane.dashes([p, nearest], theme.GREEN)
        plane.dot(nearest, theme.GREEN, 7)

    def working(self, plane: Plane) -> list[Line]:
        a, b, p = self.points.values()
        s, d, nearest = b - a, p - a, nearest_on_segment(a, b - a, p)
        if any(s):
            share = shown(dot(d, s) / s.sqr_magnitude)
            along = f"({dot_sum(d, s)}) ÷ {shown(s.sqr_magnitude)} = {share}"
        else:
            along = "0, as the segment has no length"
        return [
            Line(f"s = B − A = {pair(s)}", theme.BLUE),
            Line(f"d = P − A = {pair(d)}"),
            Line(f"t = dot(d, s) ÷ dot(s, s)\n   = {along}"),
            Line(f"held from 0 to 1, t = {shown(distance(a, nearest) / (s.magnitude or 1))}"),
            Line(f"nearest = A + t × s = {pair(nearest)}", theme.GREEN),
            Line(f"squared distance = {shown(segment_point_sqr_distance(a, s, p))}"),
            Line(f"distance = {shown(distance(nearest, p))}", theme.GREEN, True),
        ]
