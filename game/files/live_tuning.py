"""The tuning in force: tuning.toml, then a preset or named file, then flags, then changes."""

from pathlib import Path

from game.collision import Tuning
from game.collision.constants import PRESETS, Constants, merge, resolve
from game.collision.tuning import TuningError
from game.files import paths
from game.files.disk import Watch
from game.files.findings import FileProblem, Finding
from game.files.tuning_file import fix_for, read_constants, save_tuning


class LiveTuning:
    """Raises FileProblem for a bad file, and ValueError for bad flags."""

    def __init__(
        self, flags: Constants | None = None, preset: str | None = None, file: Path | None = None
    ) -> None:
        self.problem: str | None = None  # with the latest save; the last good tuning stays
        self.file = file or paths.own_tuning()  # where Save writes
        self._files: dict[Path, Constants] = {}
        usual = paths.own_tuning()
        try:
            self._files[usual] = read_constants(paths.tuning_to_read())
        except FileProblem:
            if preset is None:  # a preset sets every constant, so it needs no file
                raise
            self._files[usual] = {}
        if file:
            self._files[file] = read_constants(file, under=self._files[usual])
        self._watches = [Watch(path) for path in self._files]
        self._chosen = [PRESETS[preset] if preset else {}, flags or {}]
        self._changes: Constants = {}
        self.tuning = resolve(*self.sources)

    @property
    def sources(self) -> list[Constants]:
        """Weakest first."""
        return [*self._files.values(), *self._chosen, self._changes]

    def change(self, constants: Constants) -> None:
        """Raises ValueError, and changes nothing, if that makes no legal tuning."""
        changes = merge(self._changes, constants)
        self.tuning = resolve(*self.sources[:-1], changes)
        self._changes, self.problem = changes, None

    def save(self, tuning: Tuning) -> None:
        """Write `tuning` to the file, and put it in force."""
        save_tuning(self.file, tuning)
        self._files[self.file] = read_constants(self.file)
        self._watches = [Watch(path) for path in self._files]
        self._chosen, self._changes, self.problem = [], {}, None
        self.tuning = resolve(*self.sources)

    def poll(self) -> bool:
        """Take in any save. True if there was one, good or bad."""
        saved = [watch.path for watch in self._watches if watch.saved()]
        for path in saved:
            try:
                self._reload(path)
                self.problem = None
            except FileProblem as problem:
                self.problem = problem.findings[0].describe(path.name)
        return bool(saved)

    def _reload(self, path: Path) -> None:
        before, now = self._files[path], read_constants(path)
        # A key that was just edited beats its flag, and any change made in the game.
        edited = {name: value for name, value in now.items() if before.get(name) != value}
        kept = {n: value for n, value in self._changes.items() if n in now or n not in before}
        files, changes = {**self._files, path: now}, merge(kept, edited)
        try:
            self.tuning = resolve(*files.values(), *self._chosen, changes)
        except TuningError as error:
            raise FileProblem(str(path), [Finding(str(error), fix_for(error), line=0)]) from None
        self._files, self._changes = files, changes
