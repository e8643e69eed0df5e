"""The engines that a script can be written for."""

from pathlib import Path
from typing import NamedTuple

TEMPLATES = Path(__file__).parent / "templates"


class Engine(NamedTuple):
    title: str
    template: Path  # a working script, with the constants of the game's own tank
    usual_name: str  # of the file, without its suffix

    @property
    def suffix(self) -> str:
        return self.template.suffix


ENGINES = {
    "unity": Engine("Unity", TEMPLATES / "LinecastMover.cs", "LinecastMover"),
    "godot": Engine("Godot 4", TEMPLATES / "godot4.gd", "linecast_mover"),
    "godot3": Engine("Godot 3", TEMPLATES / "godot3.gd", "linecast_mover_godot3"),
    "pygame": Engine("pygame", TEMPLATES / "linecast_mover.py", "linecast_mover"),
}
