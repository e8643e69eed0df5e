"""Opens a file or a folder that was dropped on the window, or chosen from a list."""

from pathlib import Path

from game.campaign.run import CampaignRun
from game.files import stages
from game.ui.kit.app import App


def open_screen(app: App, path: Path) -> None:
    """In place of any game under way, but over an editor, whose work must stay."""
    files = stages.stages_in(path) if path.is_dir() else [path]
    if not files:
        app.toasts.say(f"There are no level files in {path.name}.", bad=True)
        return
    if game := next((scene for scene in app.nav.stack if scene.is_game), None):
        app.nav.close(game)
    app.nav.open("play", CampaignRun.new(files, app.setup, app.settings.difficulty))
