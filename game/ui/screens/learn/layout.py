"""Where the parts of a lesson's page are."""

from pygame import Rect

FIGURE = Rect(16, 68, 620, 372)
CONTROLS = Rect(16, 444, 620, 72)
SLIDER = Rect(216, 488, 400, 18)
WORKING = Rect(16, 522, 620, 152)

IDEA = Rect(656, 64, 608, 212)
CODE = Rect(652, 280, 612, 156)
QUESTION = Rect(652, 444, 612, 230)
CHOICES = [Rect(666 + n * 197, 532, 190, 44) for n in range(3)]

LEAVE = Rect(16, 682, 120, 30)
BACK = Rect(924, 682, 156, 30)
NEXT = Rect(1088, 682, 176, 30)


def pips(count: int) -> list[Rect]:
    """One for each lesson of the track, at the top right."""
    return [Rect(1264 - (count - n) * 38 + 6, 16, 32, 32) for n in range(count)]
