"""`study --clip`: run a clip file again, under its own constants or others."""

import json
from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from game.cli.body import check_skin, number_flag, rule_from
from game.cli.common import Mistake, check_choice, complain, tuning_flags
from game.collision.body import Body
from game.collision.constants import PRESETS, TWO_VIEWS, Constants, constants_of, merge, resolve
from game.collision.rules import RULES
from game.collision.tuning import HALF, TuningError
from game.files.clip_file import load_clip
from game.files.tuning_file import fix_for, read_constants
from game.sim.clip import Recording
from game.sim.replay import Run, Setup
from game.sim.replay.run import TooLong
from game.study.cure import differences, find_cure


def run(options: Namespace) -> None:
    clip = load_clip(options.clip)
    setup = flagged_setup(options, clip.recording)
    if note := missing_rule_note(options, options.clip, clip.recording):
        complain(note)
    try:
        again = Run(clip.recording.route, setup)
    except TooLong as error:
        raise Mistake(f"{options.clip}: {error}") from None
    cause = again.clip.cause if again.clip else None
    if options.json:
        depths = {"recorded": clip.depth, "clip": again.depth}
        print(json.dumps({**depths, "cause": cause, "tuning": setup.constants}))
        return

    recorded = clip.recording.setup
    print(f"Recorded: {_clip_words(clip.depth, clip.cause)}")
    print(f"Now:      {_clip_words(again.depth, cause)}", end=", ")
    print(f"with {differences(recorded, setup) or 'the same constants'}".replace("→", "->"))
    if cure := find_cure(again):
        change = differences(setup, cure.setup).replace("→", "->")
        print(f"The smallest change that helps is {change}.", end=" ")
        print(f"It leaves a clip of {cure.depth:.4f}." if cure.depth else "It leaves no clip.")
    elif again.depth:
        print("No small change halves it and still lets the body drive on.")


def flagged_setup(options: Namespace, recording: Recording) -> Setup:
    """The clip's own setup, changed by the flags. tuning.toml has no say."""
    setup = recording.setup
    try:
        setup = _with_source(options, setup)
        if (name := options.rule) and name.lower() != setup.rule_name:
            rule = rule_from(options, setup.tuning, setup.body or Body())
            built_in = name.lower() in RULES
            setup = setup.with_rule(name.lower()) if built_in else replace(setup, rule=rule)
        if setup.rule_name != "skin":
            check_skin(options)
        return _with_flags(options, setup)
    except TuningError as error:
        raise Mistake(f"{error}; {fix_for(error)}") from None


def missing_rule_note(options: Namespace, path: Path, recording: Recording) -> str:
    if not recording.missing_rule or options.rule:
        return ""
    return (
        f"{path}: warning: it was made by the rule in {recording.missing_rule}, and a clip never"
        " runs code, so the rays stand in for it; name that file with --rule"
    )


def _with_source(options: Namespace, setup: Setup) -> Setup:
    check_choice("preset", options.preset, PRESETS)
    held = {name: n for name, n in constants_of(setup.tuning).items() if name != "multiplier"}
    if options.preset:
        return replace(setup, tuning=resolve(PRESETS[options.preset]))
    if options.tuning:
        return replace(setup, tuning=resolve(held, read_constants(options.tuning, under=held)))
    return setup


def _with_flags(options: Namespace, setup: Setup) -> Setup:
    flags: Constants = tuning_flags(options)
    own = {name: n for name in ("inset", "skin") if (n := number_flag(options, name)) is not None}
    if setup.is_the_games:
        flags = merge({"offset": round(HALF - own["inset"], 12)} if "inset" in own else {}, flags)
    else:
        known = {*setup.constants, *(*TWO_VIEWS, "inset", "offset") * (setup.rule_name == "rays")}
        named = {"count" if name == "rays" else name: n for name, n in {**flags, **own}.items()}
        flags = {name: value for name, value in named.items() if name in known}
    return setup.changed(**flags) if flags else setup


def _clip_words(depth: float, cause: str | None) -> str:
    return f"{cause} {depth:.4f}" if cause else "no clip"
