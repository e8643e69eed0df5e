"""Settings, progress and scores: versioned JSON files in the user's folder."""

import json
from dataclasses import asdict, dataclass, field
from itertools import count
from pathlib import Path
from typing import Any, Generic, Self, TypeVar

from game.files import paths
from game.files.disk import decode, read_bytes, reason, tidy, write_atomically
from game.files.findings import Unreadable
from game.sim.kinds import DIFFICULTIES, PLAYER_GUNS, WEAPON_AMMO
from game.sim.tank import Loadout

VERSION = 1
SCORES_KEPT = 10

# Each `read` raises ValueError, TypeError or KeyError for data that this game never wrote.


@dataclass
class Settings:
    volume: int = 7  # of 10
    fullscreen: bool = False
    difficulty: str = "normal"
    rays: bool = True
    all_rays: bool = False
    bearings: bool = True
    sight: bool = False
    keys: dict[str, int] = field(default_factory=dict)  # rebound actions, as USB scancodes

    @classmethod
    def read(cls, data: dict[str, Any]) -> Self:
        settings = cls(**_fields_like(cls(), data))
        _require(0 <= settings.volume <= 10 and settings.difficulty in DIFFICULTIES)
        _require(all(type(code) is int and 0 <= code < 512 for code in settings.keys.values()))
        return settings


@dataclass
class Progress:
    unlocked: int = 1  # the furthest stage reached
    stage: int = 0  # where Continue starts; 0 if no game is under way
    difficulty: str = "normal"
    kits: list[Loadout] = field(default_factory=list)

    @classmethod
    def read(cls, data: dict[str, Any]) -> Self:
        progress = cls(**_fields_like(cls(), data))
        progress.kits = [Loadout(**kit) for kit in data.get("kits", [])]
        _require(progress.unlocked >= 1 and progress.stage >= 0 and len(progress.kits) <= 2)
        _require(progress.difficulty in DIFFICULTIES and bool(progress.kits or not progress.stage))
        for kit in progress.kits:
            numbers = (kit.lives, kit.score, kit.gun, kit.ammo)
            _require(all(type(number) is int and number >= 0 for number in numbers))
            _require(kit.lives > 0 and kit.gun < len(PLAYER_GUNS))
            _require(kit.weapon is None or kit.weapon in WEAPON_AMMO)
        return progress


@dataclass
class Score:
    points: int = 0
    stage: int = 1
    difficulty: str = "normal"
    players: int = 1
    date: str = ""
    finished: bool = False


@dataclass
class Scores:
    best: list[Score] = field(default_factory=list)

    @classmethod
    def read(cls, data: dict[str, Any]) -> Self:
        rows = _fields_like(cls(), data).get("best", [])
        return cls([Score(**_fields_like(Score(), dict(row))) for row in rows])

    def add(self, score: Score) -> None:
        self.best = sorted([*self.best, score], key=lambda row: -row.points)[:SCORES_KEPT]


R = TypeVar("R", Settings, Progress, Scores)


class SaveFile(Generic[R]):
    """Never raises: what goes wrong is added to `messages`, and play goes on."""

    def __init__(self, path: Path, kind: type[R], messages: list[str]) -> None:
        self.value: R = kind()
        self._path, self._messages = path, messages
        self._stored: dict[str, Any] = {}  # so that keys unknown to this release survive
        self._writable = True
        try:
            if path.exists():
                self._load(kind)
        except OSError as error:
            self._leave_alone(f"cannot be read ({reason(error)})")

    def save(self) -> None:
        if not self._writable:
            return
        data = {**self._stored, "version": VERSION, **asdict(self.value)}
        try:
            write_atomically(self._path, json.dumps(data, indent=2).encode() + b"\n")
        except OSError as error:
            self._messages.append(f"Could not save {self._path.name}: {reason(error)}.")

    def _load(self, kind: type[R]) -> None:
        try:
            data = json.loads(tidy(decode(read_bytes(self._path))))
            _require(type(data["version"]) is int and data["version"] >= 1)
            if data["version"] > VERSION:
                self._leave_alone("is from a newer release")
            else:
                self.value, self._stored = kind.read(data), data
        except (Unreadable, ValueError, TypeError, KeyError, RecursionError) as error:
            if isinstance(error, Unreadable) and not error.finding.line:
                self._leave_alone(error.finding.message)
            else:
                self._set_aside()

    def _set_aside(self) -> None:
        names = (self._path.with_suffix(f".damaged-{number}.json") for number in count(1))
        aside = next(name for name in names if not name.exists())
        try:
            self._path.rename(aside)
        except OSError:
            self._leave_alone("is damaged")
        else:
            self._messages.append(f"{self._path.name} was damaged, and is kept as {aside.name}.")

    def _leave_alone(self, why: str) -> None:
        self._writable = False
        self._messages.append(f"{self._path.name} {why}, so it is left alone and not saved to.")


class Saves:
    def __init__(self) -> None:
        folder = paths.user_folder()
        self.messages: list[str] = []
        self.settings = SaveFile(folder / "settings.json", Settings, self.messages)
        self.progress = SaveFile(folder / "progress.json", Progress, self.messages)
        self.scores = SaveFile(folder / "scores.json", Scores, self.messages)


def _fields_like(example: object, data: dict[str, Any]) -> dict[str, Any]:
    """The entries of `data` that are fields of `example`, each of which must be of its type."""
    known = {name: data[name] for name in vars(example) if name in data}
    _require(all(type(value) is type(vars(example)[name]) for name, value in known.items()))
    return known


def _require(condition: bool) -> None:
    if not condition:
        raise ValueError("not a value that this game writes")
