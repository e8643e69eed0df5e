import json
import shutil

import pytest

from game.collision import Tuning
from game.files import load_level
from game.files.live_tuning import LiveTuning
from game.files.saves import Progress, Saves, Score, Settings
from game.sim.tank import Loadout
from tests.support import ROOT


def test_what_version_1_stored_opens_whole(home):
    shutil.copytree(ROOT / "tests" / "samples" / "v1", home, dirs_exist_ok=True)
    saves = Saves()
    assert saves.settings.value == Settings(
        3, True, "hard", False, True, False, True, {"p1 fire": 9}
    )
    assert saves.progress.value == Progress(7, 4, "easy", [Loadout(2, 9100, 1, "rail", 3)])
    assert saves.scores.value.best == [Score(52300, 9, "normal", 2, "2026-12-25", False)]
    assert saves.messages == [] and LiveTuning().tuning == Tuning()
    level = load_level(home / "level.txt")
    assert (level.name, level.pickups[0], level.base) == ("Two Bridges", "rail", (7.5, 12.5))


@pytest.mark.parametrize(
    "name, damage",
    [
        *(("settings", text) for text in ("", "{", "[]", "\0", '{"version": 1, "volume": "loud"}')),
        ("settings", '{"version": 1, "keys": {"pause": null}}'),
        ("progress", '{"version": 1, "stage": 3}'),
        ("progress", '{"version": 1, "stage": 3, "kits": [{"lives": 1, "gun": 9}]}'),
        ("scores", '{"version": 1, "best": [3]}'),
    ],
)
def test_a_damaged_file_is_set_aside_and_never_overwritten(home, name, damage):
    for number in (1, 2):
        (home / f"{name}.json").write_text(damage)
        saves = Saves()
        getattr(saves, name).save()
        assert (home / f"{name}.damaged-{number}.json").read_text() == damage
        assert "damaged" in saves.messages[0]
    assert Saves().messages == []


def test_a_newer_releases_file_is_left_alone(home):
    (home / "scores.json").write_text('{"version": 99}')
    saves = Saves()
    saves.scores.save()
    assert (home / "scores.json").read_text() == '{"version": 99}' and "newer" in saves.messages[0]


def test_unknown_keys_survive_a_save(home):
    (home / "settings.json").write_text('{"version": 1, "hat": "red"}')
    Saves().settings.save()
    assert json.loads((home / "settings.json").read_text())["hat"] == "red"


def test_a_folder_that_cannot_be_written_gives_a_message_and_no_error(home, monkeypatch):
    monkeypatch.setenv("LINECAST_TANKS_HOME", str(home / "tuning.toml" / "inside-a-file"))
    saves = Saves()
    saves.progress.save()
    assert "Could not save progress.json" in saves.messages[0]
