"""What every figure offers its page: handles to drag, one dial, a picture and its working."""

from collections.abc import Mapping
from typing import Any, NamedTuple, TypeAlias

from game.geometry import Vec2
from game.ui.kit import theme
from game.ui.render.plane import Plane

Setting: TypeAlias = Any  # a number or a point


class Dial(NamedTuple):
    name: str
    start: float
    low: float
    high: float
    grain: float
    unit: str | None = ""  # None hides the number

    def nearest(self, value: float) -> float:
        return snapped(value, self.grain, self.low, self.high)


class Line(NamedTuple):
    words: str
    colour: theme.Colour = theme.TEXT


class Figure:
    tile: float
    centre: Vec2
    invitation: str  # what to try
    keys: tuple[tuple[str, str], ...]
    dial: Dial | None = None

    def __init__(self) -> None:
        self.value = self.dial.start if self.dial else 0.0

    def arrange(self, settings: Mapping[str, Setting]) -> None:
        """Set the dial, and whatever else this figure has by name."""
        self.value = settings.get("dial", self.value)

    def handles(self) -> dict[str, Vec2]:
        raise NotImplementedError

    def drag(self, handle: str, to: Vec2) -> None:
        raise NotImplementedError

    def steer(self, way: Vec2) -> None:
        """An arrow key was pressed."""
        raise NotImplementedError

    def tick(self) -> bool:
        """True if it moved."""
        return False

    def draw(self, plane: Plane) -> None:
        raise NotImplementedError

    def working(self) -> list[Line]:
        """The formula with its numbers filled in. The last line is the verdict."""
        raise NotImplementedError


def snapped(value: float, grain: float, low: float, high: float) -> float:
    return round(min(max(round(value / grain) * grain, low), high), 6) + 0.0
