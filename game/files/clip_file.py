"""A clip as a small JSON file that needs no level, tuning or game rule. It is data only."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from itertools import count
from os import PathLike
from pathlib import Path
from typing import Any, TypeVar

from game.collision import Box, Tuning
from game.collision.body import Body
from game.collision.causes import Cause
from game.collision.rules import RULES, Rule, constants_of_rule
from game.files import paths
from game.files.disk import decode, read_bytes, tidy, write_atomically
from game.files.findings import FileProblem, Unreadable, printable, short
from game.geometry import Vec2
from game.sim.clip import LONGEST_SECONDS, Clip, Recording
from game.sim.command import TICK_RATE
from game.sim.level import CELL, MOST_TILES, TERRAIN
from game.sim.replay import CellChange, Route, Scenery, Setup, TankChange, Wish
from game.sim.replay.run import TooLong, check_length, tick_of

FORMAT, VERSION, SUFFIX = "linecast-tanks clip", 1, ".clip.json"

MOST_CELLS = round(MOST_TILES / CELL)  # each way
MOST_BLOCKS, MOST_TANKS, MOST_WISHES, MOST_CHANGES = 100, 1000, 20_000, 50_000
LAST_CHANGE = 10 * TICK_RATE  # a tick; no recording of a game is that long
LARGEST_BODY = 16  # cells each way
SMALLEST, LARGEST = 1e-7, 1e9  # for any length, speed or rate

T = TypeVar("T")
_AGAIN = "ask for a new copy, or save the clip again"


class ClipError(FileProblem):
    """A clip file that cannot be used."""


def load_clip(path: str | PathLike[str]) -> Clip:
    """Raises ClipError."""
    try:
        return _read(_parse(tidy(decode(read_bytes(Path(path))))))
    except Unreadable as mistake:
        raise ClipError(str(path), [mistake.finding]) from None


def save_clip(clip: Clip, path: str | PathLike[str]) -> None:
    """Raises OSError; or ClipError, rather than write what could not be opened."""
    text = _as_text(_as_json(clip))
    try:
        _read(json.loads(text))
    except Unreadable as mistake:
        raise ClipError(str(path), [mistake.finding._replace(fix="it was not saved")]) from None
    write_atomically(Path(path), text.encode())


def is_clip_file(path: Path) -> bool:
    """By its name, or since a Tiled map may be .json too, by how it starts."""
    if path.name.lower().endswith(SUFFIX):
        return True
    try:
        return f'"{FORMAT}"' in decode(read_bytes(path)[:400])
    except Unreadable:
        return False


def new_clip_path(clip: Clip) -> Path:
    """A name such as corner-0.099.clip.json in the user's folder, that no clip or GIF has yet."""
    stem = f"{clip.cause}-{clip.depth:.3f}" if clip.cause else "drive"
    names = (stem + f"-{number}" * (number > 1) + SUFFIX for number in count(1))
    free = (_folder() / name for name in names)
    return next(path for path in free if not (path.exists() or gif_beside(path).exists()))


def saved_clips() -> list[Path]:
    return sorted(_folder().glob(f"*{SUFFIX}"))


def gif_beside(path: Path) -> Path:
    return path.with_name(path.name.removesuffix(SUFFIX) + ".gif")


def _folder() -> Path:
    return paths.user_folder() / "clips"


def _as_json(clip: Clip) -> dict[str, Any]:
    route, setup, missing_rule = clip.recording
    scenery = route.scenery
    rule: dict[str, Any] | None = None
    if missing_rule or setup.rule_name not in RULES:
        rule = {"file": missing_rule or setup.rule_name}
    elif setup.rule:
        rule = {"name": setup.rule_name, "constants": constants_of_rule(setup.mover.rule)}
    cells, tanks = (
        [[tick_of(change.time), *change[1:]] for change in route.changes if type(change) is kind]
        for kind in (CellChange, TankChange)
    )
    return {
        "format": FORMAT,
        "version": VERSION,
        "clip": {n: getattr(clip, n) for n in ("depth", "cause", "tick", "player", "position")},
        "tuning": asdict(setup.tuning),
        "rule": rule,
        "body": setup.body and asdict(setup.body),
        "cell": scenery.cell,
        "terrain": scenery.rows,
        "blocks": scenery.blocks,
        "base": scenery.base,
        "tanks": list(scenery.tanks.items()),
        "start": route.start,
        "first_move": route.first_move,
        "wishes": route.wishes,
        "cell_changes": cells,
        "tank_changes": tanks,
    }


def _as_text(data: dict[str, Any]) -> str:
    """A line for each key and for each row of a table, so that the map can be read."""

    def laid_out(value: Any) -> str:
        if value and type(value) in (list, tuple):
            return "[\n    " + ",\n    ".join(map(json.dumps, value)) + "\n  ]"
        return json.dumps(value)

    return "{\n" + ",\n".join(f'  "{k}": {laid_out(v)}' for k, v in data.items()) + "\n}\n"


def _parse(text: str) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        problem = "this is not a whole clip file, since its JSON breaks off here"
        raise Unreadable(problem, _AGAIN, error.lineno, error.colno) from None
    except (RecursionError, ValueError):  # nested too deep, or a number of endless digits
        return None


def _read(data: Any) -> Clip:
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise Unreadable("this is not a clip file", f"name a file that ends in {SUFFIX}", line=0)

    def part(key: str, read: Callable[[Any], T]) -> T:
        with _blaming(key):
            return read(data[key])

    if (version := part("version", lambda value: _whole(value, 1, LARGEST))) > VERSION:
        problem = f"this clip is of format {version}, and this release reads up to {VERSION}"
        raise Unreadable(problem, "update Linecast Tanks", line=0)

    cell, rows = part("cell", _size), part("terrain", _terrain)
    scenery = Scenery(
        rows,
        cell,
        part("blocks", lambda blocks: tuple(map(_box, _at_most(MOST_BLOCKS, blocks)))),
        part("base", lambda base: None if base is None else _body_box(base, cell)),
        part("tanks", lambda tanks: _tanks(tanks, cell)),
    )
    changes: list[CellChange | TankChange] = [
        *part("cell_changes", lambda changes: _cell_changes(changes, rows)),
        *part("tank_changes", lambda changes: _tank_changes(changes, cell)),
    ]
    route = Route(
        scenery,
        part("start", _point),
        part("wishes", _wishes),
        tuple(sorted(changes, key=lambda change: change.time)),
        part("first_move", lambda time: _number(time, 0, LARGEST)),
    )
    rule, missing_rule = part("rule", _rule)
    body = part("body", lambda body: None if body is None else _body(body, cell))
    setup = Setup(part("tuning", _tuning), rule, body)
    try:
        check_length(route, setup)
    except TooLong as error:
        raise Unreadable(f"this clip is too long: {error}", _AGAIN, line=0) from None
    return part("clip", lambda clip: _clip(clip, Recording(route, setup, missing_rule)))


@contextmanager
def _blaming(key: str) -> Iterator[None]:
    """Each reader below raises one of these for what no release ever wrote."""
    try:
        yield
    except (KeyError, TypeError, ValueError, OverflowError) as error:
        if isinstance(error, KeyError):
            why = f"{short(str(error.args[0]))} is missing"
        else:
            why = str(error)[:120] if isinstance(error, ValueError) else "it has the wrong shape"
        raise Unreadable(f'this clip\'s "{key}" is damaged: {why}', _AGAIN, line=0) from None


def _clip(clip: Any, recording: Recording) -> Clip:
    return Clip(
        _whole(clip["tick"], 0, LARGEST),
        _number(clip["depth"], 0, LARGEST),
        None if clip["cause"] is None else Cause(clip["cause"]),
        None if clip["player"] is None else _whole(clip["player"], 0, 1),
        _point(clip["position"]),
        lambda: recording,
    )


def _tuning(constants: Any) -> Tuning:
    return Tuning(**{name: constants[name] for name in asdict(Tuning())})


def _rule(rule: Any) -> tuple[Rule | None, str]:
    """A built-in rule, or the name of a user's."""
    if rule is None:
        return None, ""
    if "file" in rule:
        return None, printable(str(rule["file"])[:100])
    if rule["name"] not in RULES:
        raise ValueError(f"there is no rule called {short(str(rule['name']))}")
    constants = dict(rule["constants"])
    return RULES[rule["name"]](**{name: _number(n) for name, n in constants.items()}), ""


def _body(body: Any, cell: float) -> Body:
    size, (slowest, fastest) = Vec2(*map(_size, body["size"])), sorted(map(_size, body["rates"]))
    _body_box(Box(0, 0, *size), cell)
    thinnest = None if body["cell"] is None else _size(body["cell"])
    return Body(size, _size(body["speed"]), (slowest, fastest), bool(body["diagonal"]), thinnest)


def _terrain(rows: Any) -> tuple[str, ...]:
    widths = {len(_at_most(MOST_CELLS, row, str)) for row in _at_most(MOST_CELLS, rows)}
    if len(widths) != 1 or 0 in widths or not set("".join(rows)) <= set(TERRAIN):
        raise ValueError(f"it must be rows of one length, made of {' '.join(TERRAIN)}")
    return tuple(rows)


def _tanks(tanks: Any, cell: float) -> dict[int, Box]:
    return {_whole(n, 0, LARGEST): _body_box(box, cell) for n, box in _at_most(MOST_TANKS, tanks)}


def _wishes(wishes: Any) -> tuple[Wish, ...]:
    read = tuple(
        Wish(_point(velocity), _number(seconds, 0, LARGEST))
        for velocity, seconds in _at_most(MOST_WISHES, wishes)
    )
    if sum(wish.seconds for wish in read) > LONGEST_SECONDS:
        raise ValueError(f"it lasts longer than the limit of {LONGEST_SECONDS} seconds")
    for velocity, _ in read:
        _size(velocity.magnitude or 1)
    return read


def _cell_changes(changes: Any, rows: tuple[str, ...]) -> list[CellChange]:
    read = []
    for tick, row, column, glyph in _at_most(MOST_CHANGES, changes):
        place = _whole(row, 0, len(rows) - 1), _whole(column, 0, len(rows[0]) - 1)
        if glyph not in TERRAIN:
            raise ValueError(f"{short(str(glyph))} is no terrain")
        read.append(CellChange(_time(tick), *place, glyph))
    return read


def _tank_changes(changes: Any, cell: float) -> list[TankChange]:
    read = []
    for tick, number, edges, overlap in _at_most(MOST_CHANGES, changes):
        box = None if edges is None else _body_box(edges, cell)
        read.append(TankChange(_time(tick), _whole(number, 0, LARGEST), box, _number(overlap)))
    _at_most(MOST_TANKS, list({change.number for change in read}))
    return read


def _at_most(most: int, items: Any, kind: type = list) -> Any:
    if not isinstance(items, kind):
        raise TypeError
    if len(items) > most:  # type: ignore[arg-type]
        raise ValueError(f"it has more than the limit of {most:,} entries")
    return items


def _body_box(edges: Any, cell: float) -> Box:
    box = _box(edges)
    if max(box.size) > LARGEST_BODY * cell + SMALLEST:
        raise ValueError(f"a body is larger than the limit of {LARGEST_BODY} cells")
    return box


def _box(edges: Any) -> Box:
    return Box(*map(_number, edges))


def _point(pair: Any) -> Vec2:
    return Vec2(*map(_number, pair))


def _time(tick: Any) -> float:
    return _whole(tick, 0, LAST_CHANGE) / TICK_RATE


def _size(value: Any) -> float:
    return _number(value, SMALLEST)


def _whole(value: Any, low: float, high: float) -> int:
    if not _number(value, low, high).is_integer():
        raise ValueError(f"{value:g} is not a whole number")
    return int(value)


def _number(value: Any, low: float = -LARGEST, high: float = LARGEST) -> float:
    if type(value) not in (int, float) or not low <= value <= high:
        raise ValueError(f"{short(str(value))} is not a number from {low:g} to {high:g}")
    return float(value)
