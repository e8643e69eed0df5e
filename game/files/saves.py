"""Settings, progress and scores: versioned JSON files in the user's folder.

Two copies of the game may run at once, so a save merges with what is on disk, under a lock. Each
kind of record has two methods for that:

- `read(data)` raises ValueError, TypeError or KeyError for data that this game never wrote.
- `merge(theirs, before)` takes in whatever the other copy has earned, and returns what to write.
  `before` is this copy's record as it last loaded or saved it, which tells who changed what.
"""

import json
from copy import deepcopy
from dataclasses import asdict, dataclass, field, replace
from itertools import count
from pathlib import Path
from typing import Any, Generic, Self, TypeVar

from game.files import paths
from game.files.disk import (
    clear_stale_temporaries,
    decode,
    read_bytes,
    reason,
    tidy,
    write_atomically,
)
from game.files.findings import Unreadable
from game.sim.kinds import DIFFICULTIES, PLAYER_GUNS, WEAPON_AMMO
from game.sim.tank import Loadout

VERSION = 1
SCORES_KEPT = 10
LOCK_WAIT = 2  # seconds; another copy holds the lock for a few milliseconds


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
    music: int = 5  # of 10
    shake: bool = True
    flashes: bool = True
    rumble: bool = True
    panels: bool = False  # the study panels beside the field
    initials: str = ""
    hints_seen: list[str] = field(default_factory=list)

    @classmethod
    def read(cls, data: dict[str, Any]) -> Self:
        settings = cls(**_fields_like(cls(), data))
        _require(0 <= settings.volume <= 10 and settings.difficulty in DIFFICULTIES)
        _require(all(type(code) is int and 0 <= code < 512 for code in settings.keys.values()))
        _require(0 <= settings.music <= 10 and _are_names(settings.hints_seen))
        return settings

    def merge(self, theirs: Self, before: Self) -> Self:
        """Only what was changed here is written. A running game keeps its own settings."""
        self.hints_seen = _union(self.hints_seen, theirs.hints_seen)
        changed = {name: value for name, value in vars(self).items() if value != vars(before)[name]}
        return replace(theirs, **changed | {"hints_seen": self.hints_seen})


@dataclass
class Progress:
    unlocked: int = 1  # the furthest stage reached
    stage: int = 0  # where Continue starts; 0 if no game is under way
    difficulty: str = "normal"
    kits: list[Loadout] = field(default_factory=list)
    lessons: list[str] = field(default_factory=list)  # those finished
    challenges: list[str] = field(default_factory=list)  # those won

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
        _require(_are_names(progress.lessons) and _are_names(progress.challenges))
        return progress

    def merge(self, theirs: Self, before: Self) -> Self:
        """There is one game to continue. If both copies have moved it, the further one is kept."""
        self.unlocked = max(self.unlocked, theirs.unlocked)
        self.lessons = _union(self.lessons, theirs.lessons)
        self.challenges = _union(self.challenges, theirs.challenges)
        moved = [each for each in (self, theirs) if each._game != before._game]
        kept = max(moved, key=lambda each: each.stage, default=self)
        return replace(self, stage=kept.stage, difficulty=kept.difficulty, kits=kept.kits)

    @property
    def _game(self) -> tuple[int, str, list[Loadout]]:
        return self.stage, self.difficulty, self.kits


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

    def merge(self, theirs: Self, before: Self) -> Self:
        for score in [row for row in theirs.best if row not in self.best]:
            self.add(score)
        return self


R = TypeVar("R", Settings, Progress, Scores)


class SaveFile(Generic[R]):
    """Never raises: what goes wrong is added to `messages`, and play goes on."""

    def __init__(self, path: Path, kind: type[R], messages: list[str]) -> None:
        self._path, self._messages = path, messages
        self._kind: type[R] = kind
        self._stored: dict[str, Any] = {}  # so that keys unknown to this release survive
        self._writable = True
        self.value: R = self._load() or kind()  # always the same object: screens hold it
        self._before: R = deepcopy(self.value)

    def save(self) -> None:
        if not self._writable:
            return
        from filelock import FileLock, Timeout

        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(self._path.with_name(".saves.lock"), timeout=LOCK_WAIT):
                self._merge_and_write()
        except OSError as error:
            why = (
                "another copy of the game is busy" if isinstance(error, Timeout) else reason(error)
            )
            self._messages.append(f"Could not save {self._path.name}: {why}.")

    def _merge_and_write(self) -> None:
        merged = self.value.merge(self._load() or self._before, self._before)
        if self._writable:
            data = {**self._stored, "version": VERSION, **asdict(merged)}
            write_atomically(self._path, json.dumps(data, indent=2).encode() + b"\n")
            self._before = deepcopy(self.value)

    def _load(self) -> R | None:
        try:
            if not self._path.exists():
                return None
            data = json.loads(tidy(decode(read_bytes(self._path))))
            _require(type(data["version"]) is int and data["version"] >= 1)
            if data["version"] <= VERSION:
                record, self._stored = self._kind.read(data), data
                return record
            self._leave_alone("is from a newer release")
        except OSError as error:
            self._leave_alone(f"cannot be read ({reason(error)})")
        except (Unreadable, ValueError, TypeError, KeyError, RecursionError) as error:
            if isinstance(error, Unreadable) and not error.finding.line:
                self._leave_alone(error.finding.message)
            else:
                self._set_aside()
        return None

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
        for each in (folder, paths.crash_copies(), paths.own_levels()):
            clear_stale_temporaries(each)
        self.messages: list[str] = []
        self.settings = SaveFile(folder / "settings.json", Settings, self.messages)
        self.progress = SaveFile(folder / "progress.json", Progress, self.messages)
        self.scores = SaveFile(folder / "scores.json", Scores, self.messages)


def _fields_like(example: object, data: dict[str, Any]) -> dict[str, Any]:
    """The entries of `data` that are fields of `example`, each of which must be of its type."""
    known = {name: data[name] for name in vars(example) if name in data}
    _require(all(type(value) is type(vars(example)[name]) for name, value in known.items()))
    return known


def _union(mine: list[str], theirs: list[str]) -> list[str]:
    return list(dict.fromkeys(mine + theirs))


def _are_names(names: list[str]) -> bool:
    return all(isinstance(name, str) for name in names)


def _require(condition: bool) -> None:
    if not condition:
        raise ValueError("not a value that this game writes")
