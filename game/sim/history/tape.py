"""The record of one game: what was put in at each tick, and a keyframe now and then."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from game.collision import Tuning
from game.collision.rules import Rule
from game.sim.command import Direction, Inputs
from game.sim.events import Event
from game.sim.history.keyframe import Keyframe
from game.sim.world import World

# In ticks of average work. A seek replays up to this many, and a shorter gap slows recording.
KEYFRAME_EVERY = 104
MOST_KEYFRAME_BYTES = 24_000_000


class Retune(NamedTuple):
    tuning: Tuning
    rule: Rule | None

    def apply(self, world: World) -> None:
        world.rule = self.rule
        world.retune(self.tuning)


@dataclass
class Tape:
    """It only grows, so a Clip that holds one can always be made again. `cut` makes another."""

    keyframes: list[Keyframe]  # each is taken before any retune at its tick
    length: int = 0
    inputs: list[Inputs] = field(default_factory=list)  # each holds until the next
    input_ticks: list[int] = field(default_factory=list)
    retunes: dict[int, Retune] = field(default_factory=dict)
    # By tick and player, where several directions were held. Only a clip's recording reads it.
    held: dict[tuple[int, int | None], Sequence[Direction]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.size = _size_of(self.keyframes)
        self._ticks = self._work = 0  # that this tape has recorded itself
        self._work_at_keyframe = 0

    def append(self, inputs: Inputs, after: World) -> None:
        if not self.inputs or inputs != self.inputs[-1]:
            self.inputs.append(inputs)
            self.input_ticks.append(self.length)
        self.length += 1
        # A busy tick takes longer to play again, so keyframes come closer together in a fight.
        self._ticks += 1
        self._work += 1 + len(after.brains) + len(after.shells)
        if self._work - self._work_at_keyframe >= KEYFRAME_EVERY * self._work / self._ticks:
            self._work_at_keyframe = self._work
            self.keyframes.append(Keyframe.of(after))
            self.size += len(self.keyframes[-1].packed)
            self._thin()

    def cut(self, tick: int) -> "Tape":
        """The same game, as far as that tick."""
        count = bisect_right(self.input_ticks, tick - 1)
        keyframes = [keyframe for keyframe in self.keyframes if keyframe.tick <= tick]
        retunes = {at: retune for at, retune in self.retunes.items() if at <= tick}
        held = {key: ways for key, ways in self.held.items() if key[0] < tick}
        return Tape(keyframes, tick, self.inputs[:count], self.input_ticks[:count], retunes, held)

    def keyframe_for(self, tick: int) -> Keyframe:
        return self.keyframes[bisect_right(self.keyframes, tick, key=lambda k: k.tick) - 1]

    def restore(self, world: World, keyframe: Keyframe) -> None:
        keyframe.restore(world)
        self._retune(world)

    def play_tick(self, world: World) -> list[Event]:
        """Take `world`, which is at some tick of this tape, on to the next."""
        events = world.step_checked(self.inputs[bisect_right(self.input_ticks, world.tick) - 1])
        self._retune(world)
        return events

    def _retune(self, world: World) -> None:
        if retune := self.retunes.get(world.tick):
            retune.apply(world)

    def _thin(self) -> None:
        """Drop every second keyframe of the older half. The very first always stays."""
        keyframes = self.keyframes
        while len(keyframes) > 3 and self.size > MOST_KEYFRAME_BYTES:
            del keyframes[1 : len(keyframes) // 2 : 2]
            self.size = _size_of(keyframes)


def _size_of(keyframes: list[Keyframe]) -> int:
    return sum(len(keyframe.packed) for keyframe in keyframes)
