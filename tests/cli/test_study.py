import csv
import json

import pygame
import pytest

from game.cli import main


@pytest.fixture
def study(capsys):
    def run(*arguments):
        status = main(["study", *map(str, arguments)])
        return status, *capsys.readouterr()

    return run


def test_it_prints_predicted_beside_measured_and_the_warnings(study):
    report = json.loads(study("--json", "--margin", 0.15)[1])
    assert report["predicted"] == {"embed": 0.15, "gap": 0.017, "corner": 0.1, "post": 0.4}
    assert report["measured"] == pytest.approx(report["predicted"], abs=0.0001)
    assert report["tuning"]["margin"] == 0.15 and "sticks to walls" in report["warnings"][0]
    assert "embed      0.0491     0.0491" in study()[1]


def test_one_drive(study):
    assert json.loads(study("--distance", 8, "--json")[1]) == {
        "steps": 48,
        "embed": 0.016,
        "gap": 0,
    }


def test_advice_can_be_pasted_into_python_and_c_sharp(study):
    printed = study("--size", 32, "--speed", 120, "--rate", 50, "--max-embed", 1.6)[1]
    python, _, c_sharp = printed.partition("# Python")[2].partition("// C#")
    exec(python, {}, pasted := {})
    assert pasted == {"STEP": 2.4, "MULTIPLIER": 7, "OFFSET": 12.8}
    assert "const float Offset = 12.8f;" in c_sharp


def test_a_sweep_includes_its_last_value_and_writes_a_table(study, tmp_path):
    table = tmp_path / "sweep.csv"
    assert study("--sweep", "margin=0:0.2:0.01", "--sweep", "rays=1:3:2", "--csv", table)[0] == 0
    header, *rows = csv.reader(table.read_text().splitlines())
    assert ",".join(header) == "step,multiplier,margin,offset,rays,embed,gap,corner,post"
    assert len(rows) == 42
    assert rows[-1][2:] == ["0.2", "0.4", "3", "0.2", "0", "0.1", "0.4"]


@pytest.mark.parametrize(("flags", "held"), [((), "margin"), (("--multiplier", 3), "multiplier")])
def test_a_sweep_of_step_holds_the_view_that_was_named(study, flags, held):
    reports = json.loads(study("--sweep", "step=0.1:0.2:0.05", "--json", *flags)[1])
    assert len({report["tuning"][held] for report in reports}) == 1 < len(reports)


@pytest.mark.parametrize("job", ["lines", "heat", "audit"])
def test_a_plot_is_a_picture_even_for_a_name_that_looks_like_mathematics(study, tmp_path, job):
    level = tmp_path / "level.txt"
    level.write_text("name: $\\frac{ 地図 $\n1.#\n...", encoding="utf-8")
    lines = ("--sweep", "margin=0:0.1:0.05")
    flags = {"lines": lines, "heat": (*lines, "--sweep", "rays=3:3:2"), "audit": ("--level", level)}
    assert study(*flags[job], "--plot", tmp_path / "plot.png")[0] == 0
    assert pygame.image.load(tmp_path / "plot.png").get_width() > 600


@pytest.mark.parametrize(
    ("flags", "status", "cause"),
    [
        ("--sweep margin=0:1:1e-9", 1, "over the limit of 100,000"),
        ("--sweep margin=0:1e300:1e-300", 1, "over the limit"),
        ("--sweep margin=0:0.2:0", 1, "never gets from first to last"),
        ("--sweep margin=0:nan:0.1", 1, "never gets from first to last"),
        ("--sweep margn=0:0.2:0.1", 1, "did you mean 'margin'"),
        ("--sweep margin", 1, "write it like margin=0:0.2:0.01"),
        ("--sweep offset=0:2:0.5", 1, "offset must be from 0 to 1"),
        ("--sweep margin=0:0.1:0.1 --sweep multiplier=3:4:1", 1, "two views of one number"),
        ("--sweep margin=0:0.1:0.1 --plot plot.doc", 1, "end it in .png"),
        ("--sweep margin=0:0.1:0.1 --csv .", 1, "this is a folder"),
        ("--distance -1", 1, "--distance is -1"),
        ("--distance nan", 1, "--distance is nan"),
        ("--size 0 --speed 1", 1, "--size is 0"),
        ("--size 32 --speed 4000", 1, "no constants can do that"),
        ("--size 32", 2, "needs --size and --speed"),
        ("--distance 8 --level 01.txt", 2, "one at a time"),
        ("--plot plot.png", 2, "nothing to draw"),
        ("--level 01.txt --step 0.001", 1, "use a step of"),
    ],
)
def test_a_mistake_is_one_line(study, flags, status, cause):
    result, printed, complaint = study(*flags.split())
    assert (result, printed, complaint.count("\n")) == (status, "", 1)
    assert cause in complaint
