"""The pages that `lab --page` can open, known without a window."""

from game.study.courses import COURSES
from game.study.tour import TOUR

SANDBOX_PAGES = (
    "vectors",
    "bearings",
    "circle",
    "sector",
    "box",
    "triangle",
    "segment",
    "linecast",
)
PAGES = (*COURSES, "audit", "tour", *(f"tour-{n + 1}" for n in range(len(TOUR))), *SANDBOX_PAGES)
