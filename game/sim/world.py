"""One stage in play. It holds the state, and calls each rule in a fixed order."""

from __future__ import annotations

import hashlib
from collections.abc import Sequence
from dataclasses import fields, replace
from random import Random
from typing import Literal

from game.collision import Layer, Tuning, clip_depth
from game.geometry import Vec2
from game.geometry.shapes import Shape
from game.sim import shells, weapons
from game.sim.ai.enemy import Brain
from game.sim.ai.nav_grid import NavGrid
from game.sim.ai.routes import Planner
from game.sim.arrivals import SHIELD_TICKS, Arrivals, free_place
from game.sim.command import IDLE, Command, Direction
from game.sim.driving import drive, look_ahead
from game.sim.events import Event, EventKind
from game.sim.kinds import DIFFICULTIES, PLAYER, TankKind
from game.sim.level import Level, glyph_rows
from game.sim.pickups import Pickups
from game.sim.tank import Loadout, Player, Tank
from game.sim.terrain import BaseWalls, cell_centre


class World:
    """The same level, tuning, seed and commands always give the same game."""

    def __init__(
        self,
        level: Level,
        tuning: Tuning = Tuning(),
        seed: int = 0,
        players: int = 1,
        *,
        difficulty: str = "normal",
        kits: Sequence[Loadout] = (),
    ) -> None:
        if players not in (1, 2):
            raise ValueError(f"players must be 1 or 2, not {players}")
        if difficulty not in DIFFICULTIES:
            raise ValueError(f"difficulty must be easy, normal or hard, not {difficulty!r}")
        self.level, self.tuning, self.difficulty = level, tuning, DIFFICULTIES[difficulty]
        self.tick = 0
        self.outcome: Literal["won", "lost"] | None = None
        self.worst_clip = 0.0  # of any tank so far
        self.base_standing = True
        self.random = Random(seed)

        self.space = level.space()
        self.base_walls = BaseWalls(level, self.space)
        self.nav_grid = NavGrid(self.space, level.base)  # the map as the enemies plan on it
        self.planner = Planner()
        self.arrivals = Arrivals(level)
        self.free_drive = not self.arrivals.waiting
        self.pickups = Pickups()
        self.tanks: list[Tank] = []
        self.brains: dict[Tank, Brain] = {}  # of every enemy on the field
        self.shells: list[shells.Shell] = []
        self.lobs: list[weapons.Lob] = []  # mortar shots in the air
        self.players: list[Player] = []
        self._events: list[Event] = []
        self._tanks_built = 0
        for index in range(players):
            self._seat(index, replace(kits[index]) if kits else Loadout(self.difficulty.lives))

    def step(self, commands: Sequence[Command] = ()) -> list[Event]:
        """Advance one tick, with one Command per player. Returns what happened."""
        if len(commands) > len(self.players):
            raise ValueError(f"{len(commands)} commands for {len(self.players)} player(s)")
        if self.outcome is None:
            self.planner.new_tick()
            self.arrivals.update(self)
            for player in self.players:
                command = commands[player.index] if player.index < len(commands) else IDLE
                if player.tank:
                    self._obey(player.tank, command)
                    if command.special:
                        weapons.use_special(self, player)
            for tank, brain in self.brains.items():
                self._obey(tank, brain.decide(self))
            shells.fly(self)
            weapons.land_lobs(self)
            self.pickups.update(self)
            self.base_walls.update(self)
            self.outcome = self._judge()
        self.tick += 1
        events, self._events = self._events, []
        return events

    def retune(self, tuning: Tuning) -> None:
        """Use other constants from the next step on. No tank is moved."""
        self.tuning = tuning
        for tank in self.tanks:
            tank.worst_clip = self.clip_of(tank)  # the old tuning's record says nothing of this one
            if tank.outlook:
                look_ahead(self, tank)

    def rows(self) -> list[str]:
        """The terrain now, a string of glyphs per row of cells."""
        return glyph_rows(self.space.cells)

    @property
    def score(self) -> int:
        return sum(player.loadout.score for player in self.players)

    @property
    def enemies_left(self) -> int:
        return len(self.arrivals.waiting) + self.arrivals.enemies_announced + len(self.brains)

    def clip_of(self, tank: Tank) -> float:
        return clip_depth(self.space, tank.box, ignore=tank)

    def fingerprint(self) -> str:
        """A hash of the whole state."""
        state = (
            (self.tick, self.outcome, self.base_standing, self.tuning, self.difficulty),
            (self.rows(), self.random.getstate(), vars(self.base_walls), vars(self.pickups)),
            (vars(self.arrivals), [brain.memory() for brain in self.brains.values()]),
            [[getattr(t, f.name) for f in fields(t) if f.compare] for t in self.tanks],
            [(s.position, s.direction, s.gun, s.owner.number) for s in self.shells],
            [(lob.area, lob.lands_at, lob.gunner.number) for lob in self.lobs],
            [replace(player, tank=None) for player in self.players],
        )
        return hashlib.sha256(repr(state).encode()).hexdigest()

    # The rest is for the rules in this package.

    def emit(
        self, kind: EventKind, position: Vec2, label: str = "", area: Shape | None = None
    ) -> None:
        self._events.append(Event(kind, position, label, area))

    def set_cell(self, row: int, column: int, layer: Layer) -> None:
        if Layer.STEEL in (layer, self.space.cell(row, column)):
            self.planner.forget()  # routes go through brick, so only steel outdates them
        self.space.set_cell(row, column, layer)
        self.nav_grid.redraw(row, column)
        self.emit(EventKind.TERRAIN, cell_centre(row, column))

    def enter(
        self, kind: TankKind, position: Vec2, player: int | None = None, carrier: bool = False
    ) -> Tank:
        self._tanks_built += 1
        tank = Tank(self._tanks_built, kind, position, Direction.DOWN, kind.health, player, carrier)
        tank.moved_at = self.tick
        self.tanks.append(tank)
        self.space.add(tank, tank.box, Layer.TANK)
        if player is None:
            self.brains[tank] = Brain(tank)
        else:
            tank.facing, tank.health = Direction.UP, self.difficulty.player_health
            tank.shielded_until = self.tick + SHIELD_TICKS
            self.players[player].tank = tank
            look_ahead(self, tank)
        return tank

    def remove(self, tank: Tank) -> None:
        self.tanks.remove(tank)
        self.space.remove(tank)
        self.brains.pop(tank, None)

    def destroy_base(self) -> None:
        if self.base_standing and self.level.base:
            self.base_standing = False
            self.emit(EventKind.BIG_EXPLOSION, self.level.base)

    def _seat(self, index: int, loadout: Loadout) -> None:
        starts = self.level.players
        start = starts[index] if index < len(starts) else free_place(self, starts[0])
        if start is None:
            raise ValueError("this level has no room for a second player; add a 2 to its map")
        self.players.append(Player(index, start, loadout))
        self.enter(PLAYER, start, index)

    def _obey(self, tank: Tank, command: Command) -> None:
        drive(self, tank, command.move)
        if command.fire:
            shells.fire(self, tank)

    def _judge(self) -> Literal["won", "lost"] | None:
        if self.free_drive:
            return None
        if not self.base_standing or not any(player.loadout.lives for player in self.players):
            return "lost"
        return None if self.brains or self.enemies_left else "won"
