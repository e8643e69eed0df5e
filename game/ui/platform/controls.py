"""Keys and pads, turned into one Command per player per tick."""

import pygame

from game.sim import Command, Direction
from game.ui.platform.input import Input, Source, is_press, source_of
from game.ui.platform.keys import PLAYER_ACTIONS, UNBOUND

_WAYS = {way.name.lower(): way for way in Direction}


class Controls:
    """Alone, a player has both sets of keys and every pad."""

    def __init__(self, devices: Input, keys: dict[str, int], players: int) -> None:
        self._input, self._players = devices, players
        self._keys = {
            keys[f"p{seat + 1} {action}"]: (seat, action)
            for seat in (0, 1)
            for action in PLAYER_ACTIONS
        }
        self._keys[keys["rewind"]] = (0, "rewind")
        self._keys.pop(UNBOUND, None)
        self._tapped: list[Source] = []  # so that a tap between two ticks still counts

    def handle(self, event: pygame.event.Event) -> None:
        if is_press(event) and (source := source_of(event)) is not None:
            self._tapped.append(source)

    def forget_taps(self) -> None:
        self._tapped.clear()

    def holds(self, action: str) -> bool:
        """Does anybody?"""
        return action in [self._meaning(source)[1] for source in self._input.held]

    def tapped_any(self) -> bool:
        """Has anybody pressed something to drive or fire since the last commands?"""
        tapped = (self._actions(player, self._tapped) for player in range(self._players))
        return any(action in PLAYER_ACTIONS for actions in tapped for action in actions)

    def ways(self, player: int) -> list[Direction]:
        """The directions that this player asks for, oldest first."""
        sources = [s for s in self._input.held if s not in self._tapped] + self._tapped
        return [_WAYS[action] for action in self._actions(player, sources) if action in _WAYS]

    def commands(self) -> list[Command]:
        commands = [self._command(player) for player in range(self._players)]
        self.forget_taps()
        return commands

    def _command(self, player: int) -> Command:
        ways, tapped = self.ways(player), self._actions(player, self._tapped)
        fire = "fire" in tapped + self._actions(player, self._input.held)
        return Command(ways[-1] if ways else None, fire, special="special" in tapped)

    def _actions(self, player: int, sources: list[Source]) -> list[str]:
        meanings = map(self._meaning, sources)
        return [action for seat, action in meanings if seat % self._players == player]

    def _meaning(self, source: Source) -> tuple[int, str]:
        """A seat, and an action."""
        return source if isinstance(source, tuple) else self._keys.get(source, (0, ""))
