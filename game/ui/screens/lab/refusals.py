"""What the lab may refuse to do, and how the user is told."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.collision.tuning import TuningError
from game.files.findings import FileProblem
from game.sim.replay.run import TooLong
from game.study.audit import TooLarge
from game.ui.kit.app import App
from game.ui.screens.lab.sources import CannotAudit


@contextmanager
def told(app: App) -> Iterator[None]:
    """Each of these leaves the bench as it was. A user's rule that fails is a FileProblem."""
    try:
        yield
    except (FileProblem, TuningError, TooLong, TooLarge, CannotAudit) as refusal:
        app.toasts.say(str(refusal), bad=True)
