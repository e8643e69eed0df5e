"""Puts a level or a clip file on the bench, follows a level's saves, and audits it."""

from game.files import stages
from game.files.clip_file import is_clip_file, load_clip
from game.files.levels import Stage
from game.study.audit import Audit
from game.study.bench import Bench
from game.study.course import Course, audit_course, clip_course, level_course

AUDIT_A_TICK = 400  # positions


class CannotAudit(ValueError):
    def __init__(self) -> None:
        super().__init__("The audit is of the rays on the tank. Choose those first.")


def course_in(file: Stage) -> Course:
    """Raises FileProblem."""
    if is_clip_file(file.path):
        return clip_course(load_clip(file.path), file.name)
    level = file.level()
    return level_course(level, level.name or file.title)


class Sources:
    def __init__(self, bench: Bench, file: Stage | None) -> None:
        self._bench, self._watch = bench, file and file.watch()
        self.audit: Audit | None = None  # while it searches

    def open(self, file: Stage) -> None:
        """A level's own constants are laid over the lab's."""
        bench, course = self._bench, course_in(file)
        bench.open(course)
        self._watch, self.audit = file.watch(), None
        if course.level and course.level.tuning and bench.setup.is_the_games:
            bench.change(bench.setup.changed(**dict(course.level.tuning)))

    def take_in_save(self) -> bool:
        if not (self._watch and self._watch.saved() and self._bench.course.level):
            return False
        self.open(self._watch.stage)
        return True

    def find_worst_clip(self) -> None:
        """Of the level on the bench, or else of the first stage."""
        bench, self.audit = self._bench, None
        if not bench.course.level and stages.campaign():
            self.open(Stage(stages.campaign()[0]))
        if not bench.setup.is_the_games:
            raise CannotAudit
        if bench.course.level:
            self.audit = Audit(bench.course.level, bench.setup.tuning)

    def search(self, audit: Audit) -> None:
        """A tick's worth of the audit."""
        bench = self._bench
        audit.search(AUDIT_A_TICK)
        if audit.level is not bench.course.level:  # another course was chosen meanwhile
            self.audit = None
        elif audit.tuning != bench.setup.tuning:
            self.find_worst_clip()
        elif audit.done:
            self.audit = None
            bench.open(audit_course(audit, bench.course.title))
