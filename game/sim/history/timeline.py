"""A game that can be wound back, with the clips that were made in it."""

from collections.abc import Mapping, Sequence
from functools import partial
from math import inf
from numbers import Integral
from typing import NamedTuple

from game.collision import Tuning
from game.collision.rules import Rule
from game.sim.clip import Clip, Recording
from game.sim.command import Command, Direction
from game.sim.events import Event, EventKind
from game.sim.history.keyframe import Keyframe
from game.sim.history.tape import KEYFRAME_EVERY, Retune, Tape
from game.sim.level import Level
from game.sim.tank import ClipMark, Loadout
from game.sim.world import World

REWIND_EVERY = 24  # ticks between the extra keyframes that a rewind leaves for itself
MOST_CLIPS = 20_000  # beyond which the shallower half is forgotten


class Death(NamedTuple):
    tick: int
    player: int


class Timeline:
    """It takes World's arguments. `world` is always the same object, at the present tick."""

    def __init__(
        self,
        level: Level,
        tuning: Tuning = Tuning(),
        seed: int = 0,
        players: int = 1,
        *,
        difficulty: str = "normal",
        kits: Sequence[Loadout] = (),
        rule: Rule | None = None,
    ) -> None:
        self.world = World(
            level, tuning, seed, players, difficulty=difficulty, kits=kits, rule=rule
        )
        self.deaths: list[Death] = []  # of players, in order
        self.rewound = False  # has any of the past been played again differently?
        self._tape = Tape([Keyframe.of(self.world)])
        self._marks: list[ClipMark] = []  # each time that a clip got deeper, in order
        self._clips: list[Clip] | None = None
        self._nearby: list[Keyframe] = []  # left by a rewind

    @property
    def length(self) -> int:
        """The last tick that has been recorded."""
        return self._tape.length

    def step(
        self, commands: Sequence[Command] = (), enemy_commands: Mapping[int, Command] | None = None
    ) -> list[Event]:
        """As `World.step`, but one that raises changes nothing. It drops any later ticks."""
        world, tick = self.world, self.world.tick
        inputs = world.check_commands(commands, enemy_commands)
        try:
            events = world.step_checked(inputs)
        except Exception:  # from the rule, once the tick was over
            self._play_to(tick)
            raise
        self._drop_after(tick)
        self._tape.append(inputs, world)
        if world.new_clips:
            self._keep(world.new_clips)
        for event in events:
            player = event.tank.player if event.tank else None
            if player is not None and event.kind is EventKind.BIG_EXPLOSION:
                self.deaths.append(Death(world.tick, player))
        return events

    def note_held(self, player: int, ways: Sequence[Direction]) -> None:
        """The latest step's Command was chosen from these, by `choose_direction`."""
        self._tape.held[self.world.tick - 1, player] = ways

    def retune(self, tuning: Tuning) -> None:
        """As `World.retune`. It belongs to the present tick, and drops any later ones."""
        self._change(Retune(tuning, self.world.rule))

    def change_rule(self, rule: Rule | None) -> None:
        """Move the players by another rule from now on. The past keeps the one that it had."""
        self._change(Retune(self.world.tuning, rule))

    def seek(self, tick: int) -> None:
        """Make `world` what it was at that tick. Nothing is dropped."""
        if not isinstance(tick, Integral) or not 0 <= tick <= self.length:
            raise ValueError(f"tick must be a whole number from 0 to {self.length}, not {tick!r}")
        self._play_to(int(tick))

    def forward(self) -> list[Event]:
        """Go one tick into the recorded future, if there is any. Returns what happened in it."""
        return self._tape.play_tick(self.world) if self.world.tick < self.length else []

    @property
    def clips(self) -> list[Clip]:
        """Every tank's, in the whole recording, deepest first."""
        if self._clips is None:
            deepest = {(mark.number, mark.began): mark for mark in self._marks}
            self._clips = [
                self._clip(mark) for mark in sorted(deepest.values(), key=_deepest_first)
            ]
        return list(self._clips)

    def player_clips(self) -> list[Clip]:
        """The players' own, in the order that they were made."""
        marks = {(m.number, m.began): m for m in self._marks if m.player is not None}
        return [self._clip(mark) for mark in sorted(marks.values())]

    def present_clip(self, player: int = 0) -> Clip | None:
        """The clip that this player's tank is still in, at its deepest so far."""
        tank = self.world.players[player].tank
        return self._clip(tank.clip) if tank and tank.clip and self.world.clip_of(tank) else None

    def moment(self, player: int = 0) -> Clip | None:
        """The present clip, or else the last few seconds of driving, with no cause and depth 0.

        None if the player has no tank, or it has not moved yet.
        """
        world, tank = self.world, self.world.players[player].tank
        if clip := self.present_clip(player):
            return clip
        if tank is None or not tank.odometer:
            return None
        record = partial(_record, self._tape.cut(world.tick), tank.number, tank.moved_at + 1, inf)
        return Clip(world.tick, 0.0, None, player, tank.position, record)

    def _clip(self, mark: ClipMark) -> Clip:
        record = partial(_record, self._tape, mark.number, mark.tick, mark.depth)
        return Clip(mark.tick, mark.depth, mark.cause, mark.player, mark.position, record)

    def _keep(self, marks: list[ClipMark]) -> None:
        self._marks += marks
        self._clips = None
        if len(self._marks) > MOST_CLIPS:
            self._marks = sorted(
                sorted(self._marks, key=_deepest_first)[: MOST_CLIPS // 2],
                key=lambda m: (m.tick, m.depth),
            )

    def _change(self, retune: Retune) -> None:
        self._drop_after(self.world.tick)
        self._tape.retunes[self.world.tick] = retune
        retune.apply(self.world)

    def _drop_after(self, tick: int) -> None:
        if tick < self._tape.length:
            self._tape, self._nearby, self._clips = self._tape.cut(tick), [], None
            self._marks = [mark for mark in self._marks if mark.tick <= tick]
            self.deaths = [death for death in self.deaths if death.tick <= tick]
            self.rewound = True

    def _play_to(self, tick: int) -> None:
        world, tape = self.world, self._tape
        rewinding = 0 < world.tick - tick <= REWIND_EVERY
        keyframes = (tape.keyframe_for(tick), *(k for k in self._nearby if k.tick <= tick))
        start = max(keyframes, key=lambda keyframe: keyframe.tick)
        if not start.tick <= world.tick <= tick:
            tape.restore(world, start)
        self._nearby = [k for k in self._nearby if 0 <= tick - k.tick < KEYFRAME_EVERY]
        while world.tick < tick:
            tape.play_tick(world)
            if rewinding and world.tick % REWIND_EVERY == 0 and tick - world.tick < KEYFRAME_EVERY:
                self._nearby.append(Keyframe.of(world))


def _deepest_first(mark: ClipMark) -> tuple[float, int]:
    return -mark.depth, mark.tick


def _record(tape: Tape, number: int, tick: int, depth: float) -> Recording:
    from game.sim.history.excerpt import record_round  # here, as few games ever open a clip

    return record_round(tape, number, tick, depth)
