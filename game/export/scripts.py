"""Puts a mover's size and constants into an engine's template."""

import re
from itertools import count
from pathlib import Path
from typing import NamedTuple

from game.collision import Mover, Rays
from game.export.engines import ENGINES
from game.export.errors import ExportError
from game.export.names import check_module_name, with_class_name
from game.files.disk import write_atomically


class StandIn(NamedTuple):
    """A constant measured from the centre. The templates have those measured from the edge."""

    replaces: str
    old_formula: str
    formula: str
    meaning: str


STAND_INS = {
    "multiplier": StandIn(
        "margin",
        "nose - {} + distance",
        "distance * {}",
        "A ray's length, in steps. It suits one length of step, so keep the frame time fixed.",
    ),
    "offset": StandIn(
        "inset", "side - {}", "{}", "How far from the box's centre line the outer rays run."
    ),
}


def script_for(engine: str, mover: Mover, name: str | None = None) -> str:
    """The script's text. `name` is that of the file it is for, without the suffix."""
    if not isinstance(mover.rule, Rays):
        raise ExportError("only the rays rule can be exported; choose that rule first")
    text = ENGINES[engine].template.read_text(encoding="utf-8")
    spell = str.upper if engine == "pygame" else str.lower
    for constant, value in mover.rule.fitted(mover.size).constants.items():
        field = spell("rays" if constant == "count" else constant)
        if stand_in := STAND_INS.get(constant):
            text = _swap(text, spell(stand_in.replaces), field, stand_in)
        text = _set(text, field, str(value) if constant == "count" else _number(value))
    if "multiplier" in mover.rule.constants:
        text = text.replace(" Keep it above the margin.", "")

    width, height = mover.size
    text = text.replace("size 1 x 1", f"size {width:g} x {height:g}")
    text = text.replace("SIZE = (1.0, 1.0)", f"SIZE = ({_number(width)}, {_number(height)})")
    return _named(engine, text, name or ENGINES[engine].usual_name)


def export_into(folder: Path, engine: str, mover: Mover) -> Path:
    """Write the script under the first name that is free in `folder`."""
    stem, suffix = ENGINES[engine].usual_name, ENGINES[engine].suffix
    paths = (folder / f"{stem}{number if number > 1 else ''}{suffix}" for number in count(1))
    path = next(path for path in paths if not path.exists())
    write_atomically(path, script_for(engine, mover, path.stem).encode())
    return path


def _named(engine: str, text: str, name: str) -> str:
    if engine == "pygame":
        check_module_name(text, name)
    return with_class_name(text, name) if engine == "unity" else text


def _set(text: str, field: str, value: str) -> str:
    return re.sub(rf"(\b{field}(: \w+)? = )[\d.]+", rf"\g<1>{value}", text, count=1)


def _swap(text: str, old: str, new: str, stand_in: StandIn) -> str:
    """Replace a field, the description on the line above it, and its formula."""
    declared = rf'How far [^"\n]*(.*\n.*)\b{old}\b(?=(: \w+)? = )'
    text = re.sub(declared, rf"{stand_in.meaning}\g<1>{new}", text, count=1)
    return text.replace(stand_in.old_formula.format(old), stand_in.formula.format(new))


def _number(value: float) -> str:
    return repr(float(f"{value:.12g}"))
