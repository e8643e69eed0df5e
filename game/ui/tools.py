"""Opens the lab and the editor. They alone need pygame_gui, so it is imported only then."""

from __future__ import annotations

from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game.ui.app import App

if TYPE_CHECKING:
    from game.ui.screens.lab.screen import LabScreen


def open_lab(app: App, level: Path | None = None) -> LabScreen:
    _require_gui("The lab")
    from game.ui.screens.lab.screen import LabScreen

    app.push(lab := LabScreen(app, level))
    return lab


def open_editor(app: App, level: Path | None = None) -> None:
    _require_gui("The editor")
    from game.ui.screens.editor.screen import EditScreen

    EditScreen.open(app, level)


def _require_gui(tool: str) -> None:
    """Raises ImportError, with one line that says what to install."""
    if not getattr(pygame, "IS_CE", False):  # pygame_gui would crash as it is imported
        raise ImportError(
            f"{tool} needs pygame-ce in place of pygame; switch with: python -m pip uninstall -y"
            " pygame pygame-ce && python -m pip install pygame-ce pygame_gui tomlkit"
        )
    for package in ("pygame_gui", "tomlkit"):
        if find_spec(package) is None:
            raise ImportError(
                f"{tool} needs {package}; install it with: python -m pip install {package}"
            )
