"""The lab's state: a course, one or two tunings running on it, and a clock to scrub."""

from game.collision import Tuning
from game.geometry import Vec2
from game.sim import Direction
from game.study.courses import Course
from game.study.run import Leg, Run, Track

# A new tuning drives the last stretch again, so its effect shows at once. This covers any
# whole course, and keeps a long drive by hand from being replayed at each move of a slider.
REPLAYED = 6.0  # tiles


class Bench:
    def __init__(self, course: Course, tuning: Tuning) -> None:
        self.course = course
        self.runs = [Run(course.track, tuning)]
        self.chosen = 0  # the run that the controls change
        self.clock = 0.0
        self.playing = True

    @property
    def run(self) -> Run:
        return self.runs[self.chosen]

    @property
    def track(self) -> Track:
        return self.runs[0].track

    @property
    def length(self) -> float:
        """Long enough for every run to finish the step in which the track ends."""
        length = self.track.length
        return length and length + max(run.tuning.step for run in self.runs)

    @property
    def finished(self) -> bool:
        return self.clock >= self.length

    def verdict(self, run: Run) -> tuple[bool, str] | None:
        """Whether the course's fault showed, and in words; None until it is run as it was set."""
        fault = self.course.fault
        if fault is None or not self.finished or self.track != self.course.track:
            return None
        shows = fault.shows(run.frame)
        return shows, fault.present.format(run.frame.worst_clip) if shows else fault.absent

    def open(self, course: Course) -> None:
        self.course = course
        self.lay(course.track)

    def lay(self, track: Track, playing: bool = True) -> None:
        """Start again, on that track."""
        self.runs = [Run(track, run.tuning) for run in self.runs]
        self.clock, self.playing = 0.0, playing

    def compare(self, tuning: Tuning | None) -> None:
        """Run a second tuning beside the first; or with None, go on with the chosen one alone."""
        self.runs = [self.runs[0], Run(self.track, tuning)] if tuning else [self.run]
        self.chosen = len(self.runs) - 1
        self.seek(self.clock)

    def retune(self, tuning: Tuning, index: int | None = None) -> None:
        finished, run = self.finished, self.run if index is None else self.runs[index]
        run.revise(min(self.clock, self.track.length) - REPLAYED, self.track, tuning)
        self.seek(self.length if finished else self.clock)

    def seek(self, clock: float) -> None:
        self.clock = min(max(clock, 0.0), self.length)
        for run in self.runs:
            run.seek(self.clock)

    def play_or_pause(self) -> None:
        if self.finished:
            self.lay(self.track)
        else:
            self.playing = not self.playing

    def advance(self, tiles: float) -> None:
        self.seek(self.clock + tiles)
        self.playing = self.playing and not self.finished

    def step(self, steps: int) -> None:
        """Pause, and go one of the chosen run's steps on, or for -1 back."""
        self.playing, before = False, self.run.frame.clock
        clock = self.run.clock_after(steps)
        self.seek(self.length if steps > 0 and clock == before else clock)

    def drive(self, way: Direction) -> None:
        """One step by hand. It takes the place of whatever the track held from here on."""
        self.playing, now = False, self.run.frame.clock
        track = self.track.then(now, Leg(way, self.run.tuning.step))
        for run in self.runs:
            run.revise(now, track, run.tuning)
        self.seek(track.length)

    def place(self, start: Vec2) -> None:
        self.lay(self.course.track._replace(start=start), playing=False)
