"""Runs the real program, and answers questions about it between frames. It changes nothing."""

import json
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

import pygame

from game.cli import main
from game.ui.loop import Loop

question, answer = (Path(sys.argv[1]) / name for name in ("question", "answer"))
real_frame = Loop.frame


def frame(loop, ticks=1):
    real_frame(loop, ticks)
    app = loop.app
    if app.nav.stack and question.exists():
        stage = getattr(app.nav.top, "stage", None)
        names = {"pygame": pygame, "loop": loop, "app": app, "scene": app.nav.top}
        names["world"] = getattr(stage, "world", None)
        try:
            value = eval(question.read_text(), {**names, "screen": type(app.nav.top).__name__})
        except (AttributeError, IndexError):  # not on that screen yet
            value = None
        answer.with_suffix(".new").write_text(json.dumps(value))
        question.unlink()
        answer.with_suffix(".new").replace(answer)


Loop.frame = frame
sys.exit(main(sys.argv[2:]))
