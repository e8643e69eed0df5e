"""A process is killed as it saves, over and over. The file is always the old one or the new one."""

import multiprocessing
import time
from itertools import cycle
from random import Random

import pytest

from game.collision import Tuning
from game.editor import changes
from game.editor.document import EditorDocument
from game.files.saves import Saves
from game.files.tuning_file import save_tuning

KILLS = 100


def save_level(folder, version):
    document = EditorDocument(
        folder / "level.txt", changes.resize(changes.blank(), 40 + version, 40)
    )
    document.save()
    return document.path


def save_a_tuning(folder, version):
    save_tuning(folder / "tuning.toml", Tuning(offset=0.3 + version / 8))
    return folder / "tuning.toml"


def save_progress(folder, version):
    progress = Saves().progress
    progress.value.difficulty = ("easy", "hard")[version]
    progress.save()
    return folder / "progress.json"


def save_for_ever(save, folder, started):
    started.set()
    for version in cycle((0, 1)):
        save(folder, version)


@pytest.mark.skipif("fork" not in multiprocessing.get_all_start_methods(), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("save", [save_level, save_a_tuning, save_progress])
def test_a_killed_save_leaves_the_old_file_or_the_new_one(home, save):
    whole = {save(home, version).read_bytes() for version in (0, 1)}
    path, forks, random, seen = save(home, 0), multiprocessing.get_context("fork"), Random(0), set()
    for _ in range(KILLS):
        started = forks.Event()
        saver = forks.Process(target=save_for_ever, args=(save, home, started))
        saver.start()
        assert started.wait(60)
        time.sleep(random.uniform(0, 0.03))
        saver.kill()
        saver.join()
        seen.add(path.read_bytes())
    assert len(whole) == 2 and seen == whole  # both were seen, so the saver did save
    save(home, 0)
    assert not list(home.glob(".*.tmp"))
