"""Keys and pads, as they go down and up, turned into one Command per player per tick."""

from collections.abc import Hashable

import pygame

from game.sim import Command, Direction
from game.ui.platform.keys import PLAYER_ACTIONS
from game.ui.platform.pads import PAD

_WAYS = {way.name.lower(): way for way in Direction}


class _Hands:
    """What one player holds, oldest first, and what they have tapped since the last tick."""

    def __init__(self) -> None:
        self.held: dict[Hashable, str] = {}
        self.tapped: list[str] = []

    def press(self, source: Hashable, action: str) -> None:
        if source not in self.held:
            self.held[source] = action
            self.tapped.append(action)

    def command(self) -> Command:
        actions, tapped = [*self.held.values(), *self.tapped], self.tapped
        self.tapped = []
        move = next((_WAYS[action] for action in reversed(actions) if action in _WAYS), None)
        return Command(move, fire="fire" in actions, special="special" in tapped)


class Controls:
    """Alone, a player has both sets of keys and every pad."""

    def __init__(self, keys: dict[str, int], players: int) -> None:
        self._hands = [_Hands() for _ in range(players)]
        self._keys = {
            keys[f"p{seat + 1} {action}"]: (self._hands[seat % players], action)
            for seat in (0, 1)
            for action in PLAYER_ACTIONS
        }

    def handle(self, event: pygame.event.Event) -> None:
        if event.type == pygame.WINDOWFOCUSLOST:  # its KEYUP would go to another window
            for hands in self._hands:
                hands.held.clear()
                hands.tapped.clear()
        elif event.type in (pygame.KEYDOWN, pygame.KEYUP) and event.scancode in self._keys:
            hands, action = self._keys[event.scancode]
            self._set(hands, event.scancode, action, event.type == pygame.KEYDOWN)
        elif event.type == PAD and event.control in PLAYER_ACTIONS:
            hands = self._hands[event.pad % len(self._hands)]
            self._set(hands, (event.pad, event.control), event.control, event.down)

    def forget_taps(self) -> None:
        for hands in self._hands:
            hands.tapped.clear()

    def commands(self) -> list[Command]:
        return [hands.command() for hands in self._hands]

    @staticmethod
    def _set(hands: _Hands, source: Hashable, action: str, down: bool) -> None:
        if down:
            hands.press(source, action)
        else:
            hands.held.pop(source, None)
