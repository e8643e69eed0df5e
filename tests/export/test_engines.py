"""Each exported script, run as nearly as we can in its engine, moves exactly as `Mover` does."""

import runpy
import subprocess
from pathlib import Path

import pygame
import pytest
from gdtoolkit.linter import lint_code

from game.collision import Mover, Rays
from game.export.scripts import script_for
from tests.export.trials import TANKS, Trial
from tests.support import need_programs

HERE = Path(__file__).parent / "engines"
CASES = {
    "tank": (Mover(1, Rays()), 1),
    "tall": (Mover((26, 51), Rays(margin=1, inset=2, count=4)), 32),
    # These sink in so far that side rays start inside walls.
    "clipping": (Mover((0.8, 1.6), Rays(multiplier=3.7, offset=0.3, count=5)), 1),
    "one ray": (Mover(20, Rays(margin=-1, count=1)), 24),
}


@pytest.fixture(params=CASES)
def trial(request):
    return Trial(*CASES[request.param])


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, timeout=30, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done


def test_unity_against_a_stand_in(trial, tmp_path):
    need_programs("mcs", "mono")
    (tmp_path / "Tank.cs").write_text(script_for("unity", trial.mover, "Tank"))
    run("mcs", "-warnaserror", "-out:trial.exe", "Tank.cs", *HERE.glob("*.cs"), cwd=tmp_path)
    trial.check(run("mono", "trial.exe", input=trial.text, cwd=tmp_path).stdout)


def test_godot_3_in_the_engine(trial, tmp_path, monkeypatch):
    need_programs("godot3-server")
    monkeypatch.setenv("HOME", str(tmp_path))
    (tmp_path / "project.godot").write_text("")
    (tmp_path / "tank.gd").write_text(script_for("godot3", trial.mover))
    (tmp_path / "trial.txt").write_text(trial.text)
    done = run("godot3-server", "--fixed-fps", "60", "-s", HERE / "driver.gd", cwd=tmp_path)
    assert "SCRIPT ERROR" not in done.stderr
    trial.check(done.stdout)
    assert done.stdout.count("entered") == TANKS  # the trigger, which covers the map, once each


def test_godot_4_parses(trial):
    # A multiplier or an offset leaves the rule with no use for the body's size.
    problems = lint_code(script_for("godot", trial.mover))
    assert [problem for problem in problems if problem.name != "unused-argument"] == []


def test_godot_4_has_the_same_rule_and_bearing_as_godot_3(trial):
    def body_of(function, engine):
        text = (
            script_for(engine, trial.mover).replace("maxf", "max").replace("orthogonal", "tangent")
        )
        return text.split(f"func {function}")[1].split("\n\n")[0].replace(": float =", " :=")

    for function in ("_is_clear", "bearing"):
        assert body_of(function, "godot") == body_of(function, "godot3")


def test_pygame_directly(trial, tmp_path):
    (tmp_path / "mover.py").write_text(script_for("pygame", trial.mover))
    script, places, lines = runpy.run_path(tmp_path / "mover.py"), list(trial.starts), []
    walls = [pygame.Rect(wall[:2], wall.size) for wall in trial.walls]
    for tank, delta in trial.moves:
        others = [trial.mover.box(place) for n, place in enumerate(places) if n != tank]
        rects = [pygame.FRect(box[:2], box.size) for box in others]
        center = script["move"](places[tank], delta, walls + rects)
        lines.append("= {} {} {} {}".format(*center, *(center - places[tank])))
        places[tank] = tuple(center)
    lines += [f"= {script['bearing'](*case)}" for case in trial.bearings]
    trial.check("\n".join(lines))


def test_the_pygame_demo_draws_until_it_is_closed(tmp_path, monkeypatch):
    (tmp_path / "mover.py").write_text(script_for("pygame", CASES["tall"][0]))
    events = iter([[], [], [pygame.event.Event(pygame.QUIT)]])
    monkeypatch.setattr(pygame.event, "get", lambda: next(events))
    runpy.run_path(tmp_path / "mover.py", run_name="__main__")
    assert pygame.display.get_surface().get_at((120, 100)) == pygame.Color("gold")
    assert pygame.display.get_caption()[0].endswith("Right Front")
