"""What a release offered to programs keeps working, and the manual names all that is offered."""

import contextlib
import importlib
import inspect
import io
import json
import re

import pytest

from game.cli import main
from game.files import parse_level
from game.sim import World
from tests.support import ROOT

PACKAGES = ("geometry", "collision", "sim", "files", "cli")
COMMANDS = ("", "play", "lab", "edit", "study", "check", "convert", "simulate")


def parameters(thing):
    """Each with its kind, and whether it may be left out."""
    if not callable(thing):
        return []
    with contextlib.suppress(ValueError):
        listed = inspect.signature(thing).parameters.values()
        return [[p.name, p.kind.name, p.default is not p.empty] for p in listed]
    return []


def offered():
    """Every exported name and public attribute, with its parameters."""
    found = {}
    for package in PACKAGES:
        module = importlib.import_module(f"game.{package}")
        for name in module.__all__:
            thing = getattr(module, name)
            found[f"{package}.{name}"] = parameters(thing)
            ours = [c for c in getattr(thing, "__mro__", ()) if c.__module__.startswith("game.")]
            for member in {each for c in ours for each in vars(c) if not each.startswith("_")}:
                found[f"{package}.{name}.{member}"] = parameters(getattr(thing, member, None))
    for member in vars(World(parse_level("1.E"))):
        if not member.startswith("_"):
            found.setdefault(f"sim.World.{member}", [])
    return found


def flags(command):
    with contextlib.redirect_stdout(io.StringIO()) as told:
        main([*command.split(), "--help"])
    return sorted(set(re.findall(r"--[a-z][a-z-]*[a-z]", told.getvalue().split("\n\n")[0])))


def released():
    return json.loads((ROOT / "tests" / "samples" / "v1" / "api.json").read_text())


def test_every_released_name_takes_the_arguments_that_it_took():
    now, broken = offered(), []
    for name, old in released()["names"].items():
        new = now.get(name)
        kept = new is not None and len(new) >= len(old)
        kept = kept and all(n[:2] == o[:2] and n[2] >= o[2] for n, o in zip(new, old, strict=False))
        if not (kept and all(is_optional for _, _, is_optional in new[len(old) :] * bool(old))):
            broken.append(name)
    assert broken == []


@pytest.mark.parametrize("command", COMMANDS)
def test_every_released_flag_is_still_taken(command):
    assert set(released()["flags"][command]) <= set(flags(command))


def test_the_api_page_names_every_export():
    page = (ROOT / "docs" / "api.md").read_text(encoding="utf-8")
    exported = {name.split(".")[1] for name in offered()}
    assert [name for name in exported if not re.search(rf"`{name}\b", page)] == []


def test_the_manual_names_every_flag():
    manual = "".join(page.read_text(encoding="utf-8") for page in (ROOT / "docs").glob("*.md"))
    named = set(re.findall(r"--[a-z][a-z-]*[a-z]", manual))
    assert {flag for command in (*COMMANDS, "export") for flag in flags(command)} <= named
