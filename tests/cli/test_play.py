"""What `play` chooses to start."""

import zipfile

import pytest

from game.cli import main
from game.ui.loop import Loop


@pytest.fixture
def play(home, monkeypatch, capsys):
    """Returns the exit status, then the title of the stage on the screen or else the error."""
    scenes = []
    monkeypatch.setattr(Loop, "run", lambda loop, _: scenes.append(loop.app.nav.top))

    def run(*arguments):
        status = main(["play", *map(str, arguments), "--frames", "1"])
        return status, scenes[-1].stage.title if status == 0 else capsys.readouterr().err

    return run


def test_it_starts_an_endless_game_but_not_on_a_level(play):
    assert play("--endless") == (0, "Wave 1")
    status, error = play("--endless", "01")
    assert status == 2 and "leave out LEVEL" in error


def test_a_zip_in_another_games_symbols_plays_by_a_legend(play, tmp_path):
    with zipfile.ZipFile(path := tmp_path / "theirs.zip", "w") as made:
        made.writestr("a.txt", "Poo\noXo")
        made.writestr("b.txt", "Poo\noXo")
    assert play(path)[0] == 1
    assert play(path, "--legend", "o ground, X steel, P player") == (0, "1. a")


def test_an_empty_folder_and_a_flag_that_a_challenge_forbids_get_one_line(play, tmp_path):
    (empty := tmp_path / "empty").mkdir()
    (challenge := tmp_path / "gap.txt").write_text("adjust: offset\n1.G")
    for arguments, cause in (
        ([empty], "no level files"),
        ([challenge, "--rays", 1], "only offset"),
        ([challenge, "--rule", "sweep"], "leave out --rule"),
    ):
        status, error = play(*arguments)
        assert status == 1 and cause in error and error.count("\n") == 1
    assert play(challenge, "--offset", 0.2) == (0, "gap")
