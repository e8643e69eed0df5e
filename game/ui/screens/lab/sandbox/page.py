"""One page of the sandbox: its points and numbers, its picture, and its working."""

from typing import NamedTuple

from game.geometry import Vec2
from game.ui.kit import theme
from game.ui.render.plane import Plane

FARTHEST = 100.0  # for a coordinate or a length


class Number(NamedTuple):
    """A value with a slider."""

    value: float
    low: float
    high: float
    grain: float = 0.1


class Line(NamedTuple):
    words: str
    colour: theme.Colour = theme.TEXT
    verdict: bool = False  # in larger type


class Page:
    title = ""
    tile, centre = 64.0, Vec2(0, 0)
    turned: tuple[str, str] | None = None  # a point, and the angle that a knob beside it turns

    def __init__(self) -> None:
        self.points: dict[str, Vec2] = {}
        self.numbers: dict[str, Number] = {}

    def number(self, name: str) -> float:
        return self.numbers[name].value

    def set_number(self, name: str, value: float) -> None:
        self.numbers[name] = self.numbers[name]._replace(value=value)

    @property
    def heading(self) -> Vec2:
        """The unit vector at the angle that `turned` names."""
        return Vec2(1, 0).rotated(self.number(self.turned[1]) if self.turned else 0)

    def draw(self, plane: Plane) -> None:
        raise NotImplementedError

    def working(self, plane: Plane) -> list[Line]:
        raise NotImplementedError
