"""Which file names work: in Unity the name is the class's, and in Python the module's."""

import re

from game.export.errors import ExportError

_TEMPLATE_CLASS = "LinecastMover"
_COMMENTS_AND_STRINGS = re.compile(r'//.*|"[^"\n]*"')


def with_class_name(script: str, name: str) -> str:
    """Unity attaches a script only if its class has the name of its file."""
    if not name.isidentifier():
        words = re.findall(r"[^\W\d_][^\W_]*", name)
        better = "".join(word[0].upper() + word[1:] for word in words) or _TEMPLATE_CLASS
        raise ExportError(f"a Unity script's name is its class's name; call it {better}.cs")
    if name != _TEMPLATE_CLASS and name in re.findall(
        r"\w+", _COMMENTS_AND_STRINGS.sub("", script)
    ):
        raise ExportError(f"the script uses the name {name} itself; call it {_TEMPLATE_CLASS}.cs")
    # Every C# keyword is lower case, and @ makes one an ordinary name.
    return script.replace(_TEMPLATE_CLASS, f"@{name}" if name.islower() else name)


def check_module_name(script: str, name: str) -> None:
    if name.lower() in re.findall(r"^(?:import|from) (\w+)", script, re.MULTILINE):
        raise ExportError(f"a file of that name would hide Python's {name}; call it mover.py")
