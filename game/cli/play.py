"""`play`: start at once."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from game.campaign.run import CampaignRun
from game.cli.body import add_rule_flags, player_rule, tuning_options
from game.cli.bots import add_bot_flags
from game.cli.common import Mistake, add_game_flags, check_range, complain, live_tuning
from game.cli.windowed import add_window_flags, open_window
from game.files import LevelError, load_level, stages
from game.files.bot_file import load_bot

if TYPE_CHECKING:
    from game.ui.kit.app import App


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "level",
        nargs="?",
        type=Path,
        metavar="LEVEL",
        help="a file or a folder; by default, the campaign",
    )
    add_game_flags(parser)
    add_bot_flags(parser)
    add_window_flags(parser)
    add_rule_flags(parser)


def run(options: Namespace) -> int:
    check_range("--players", options.players, 1, 2)
    files = _files(options.level)
    broken = _problem(files[0]) if files else None
    if broken and not (files[0].is_file() and _can_show(options)):
        raise broken

    bot, enemy_bot = (path and load_bot(path) for path in (options.bot, options.enemy_bot))
    rule = player_rule(options, live_tuning(tuning_options(options)).tuning)

    def opening(app: App) -> None:
        app.setup.rule, app.setup.bot, app.setup.enemy_bot = rule, bot, enemy_bot
        app.setup.players = options.players
        app.setup.seed = app.setup.seed if options.seed is None else options.seed
        difficulty = app.settings.difficulty = options.difficulty or app.settings.difficulty
        paths, saves = (files, None) if files else (stages.campaign(), app.saves)
        app.nav.open("play", CampaignRun.new(paths, app.setup, difficulty, saves))

    if broken:
        complain(str(broken))
    open_window(tuning_options(options), opening)
    return 1 if broken and _problem(files[0]) else 0


def _files(level: Path | None) -> list[Path]:
    if level is None:
        return []
    if files := stages.expand(level):
        return files
    raise Mistake(f"{level}: this folder has no level files; put .txt, .tmx or .tmj levels in it")


def _problem(path: Path) -> LevelError | None:
    try:
        load_level(path)
    except LevelError as error:
        return error
    return None


def _can_show(options: Namespace) -> bool:
    """A broken level opens a window only if someone will see the error and can mend it."""
    if options.screenshot:
        return True
    from game.ui.platform.window import has_display

    return options.frames is None and has_display()
