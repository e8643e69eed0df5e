"""The pages that `lab --page` can open, known without a window."""

from game.study.courses import COURSES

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
LESSON_PAGES = ("tour", *(f"tour-{number}" for number in range(1, 7)))  # these open in Learn
PAGES = (*COURSES, "audit", *LESSON_PAGES, *SANDBOX_PAGES)
