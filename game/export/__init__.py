"""Scripts that take the ray rule, with a mover's constants, to Unity, Godot or plain pygame."""

from game.export.engines import ENGINES, Engine
from game.export.errors import ExportError
from game.export.scripts import export_into, script_for

__all__ = ["ENGINES", "Engine", "ExportError", "export_into", "script_for"]
