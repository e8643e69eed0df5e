"""What the command line calls to open a window on one screen or another."""

from collections.abc import Callable
from pathlib import Path

from game.files.live_tuning import LiveTuning
from game.ui.app import App
from game.ui.platform.window import start_video
from game.ui.render.pictures import save_picture
from game.ui.screens.title.screen import TitleScreen, play_dropped


def launch(
    tuning: LiveTuning,
    opening: Callable[[App, TitleScreen], None],
    frames: int | None = None,
    screenshot: Path | None = None,
) -> None:
    """`opening` puts a screen over the title, if it wants one. Raises NoDisplay."""
    start_video(unattended=frames is not None)
    app = App(tuning, play_dropped)
    title = TitleScreen(app, seed=None if frames is None else 0)
    app.push(title)
    opening(app, title)
    app.run(frames)
    if screenshot and app.stack:
        app.scene.shown()
        save_picture(app.draw(), screenshot)
