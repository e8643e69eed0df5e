"""Crash copies, with a second editor in a process of its own."""

import shutil
import subprocess
import sys

import pytest

from game.editor import changes, recovery
from game.editor.document import EditorDocument
from game.files import paths
from tests.support import ROOT

OTHER_EDITOR = """
from game.editor import changes
from game.editor.document import EditorDocument
document = EditorDocument.new()
document.history.record(changes.resize(document.draft, 20, 20))
document.autosave()
print("kept", flush=True)
input()
"""


@pytest.fixture
def other_editor():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", OTHER_EDITOR], cwd=ROOT, **pipes) as process:
        assert process.stdout.readline().strip() == b"kept"
        yield process
        process.kill()


def test_another_editors_copy_is_left_alone_until_that_editor_dies(other_editor):
    path = paths.own_levels() / "my-map-1.txt"
    assert recovery.claim(None) is None and EditorDocument.new().path.name == "my-map-2.txt"
    mine = EditorDocument.open(path)
    mine.history.record(changes.resize(mine.draft, 30, 30))
    mine.autosave()
    other_editor.kill()
    other_editor.wait()
    mine.save()
    assert changes.shape_of(recovery.claim(path).draft) == (40, 40)
    recovery.forget(path)
    assert not list(paths.crash_copies().iterdir())


def test_a_copy_from_the_first_release_is_offered():
    paths.crash_copies().mkdir()
    shutil.copy(ROOT / "tests/samples/v1/unsaved.json", paths.crash_copies() / f"{0:016}.json")
    work = recovery.claim(None)
    assert work.draft.name == "Two Bridges" and recovery.claim(work.path) == work
