"""Plays the seconds round a clip again, to write down what one tank found."""

from game.sim.clip import Recording
from game.sim.command import Direction
from game.sim.history.recorder import LEAD_TICKS, TAIL_TICKS, Recorder
from game.sim.history.tape import Tape
from game.sim.systems.driving import drive
from game.sim.tank import Tank
from game.sim.world import World


class _WatchedWorld(World):
    """A private copy of a game, with a Recorder on one tank."""

    def __init__(self, tape: Tape, tick: int, number: int) -> None:
        self.watched: int | None = None
        self.recorder: Recorder | None = None
        self.first_tick = tick
        tape.restore(self, tape.keyframe_for(tick))
        while self.tick < tick:
            tape.play_tick(self)
        self.watched = number

    def _drive(self, tank: Tank, move: Direction | None) -> None:
        if tank.number == self.watched and self.recorder is None:
            rule = None if tank.player is None else self.rule
            self.recorder = Recorder(
                self.tuning, rule, tank.position, tank.step_due, self.level.base
            )
            self.first_tick = self.tick
        seconds = drive(self, tank, move)
        if tank.number == self.watched and self.recorder:
            others = {other.number: other.box for other in self.tanks if other is not tank}
            self.recorder.tick(self.rows(), others, tank.facing * tank.kind.speed, seconds)


def record_round(tape: Tape, number: int, tick: int, depth: float) -> Recording:
    """What the tank with that number did round `tick`, for as long as the tuning was the same."""
    first = max(tick - LEAD_TICKS, 0, *(at for at in tape.retunes if at < tick))
    last = min(tick + TAIL_TICKS, tape.length, *(at for at in tape.retunes if at >= tick))
    world = _WatchedWorld(tape, first, number)
    while world.tick < last:
        tape.play_tick(world)
    assert world.recorder is not None
    return world.recorder.finish(tick - world.first_tick, depth)
