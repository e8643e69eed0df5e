"""Effects, jingles and the engine. With no sound device, silence."""

import pygame

from game.files.paths import ASSETS
from game.files.saves import Settings
from game.ui.platform.quiet import muted_stderr


class Sound:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._loaded: dict[str, pygame.mixer.Sound] = {}
        self._engine: str | None = None
        try:
            with muted_stderr():
                pygame.mixer.init(buffer=512)
            pygame.mixer.set_num_channels(16)
            pygame.mixer.set_reserved(1)  # the engine's
            self._working = True
        except (pygame.error, NotImplementedError):
            self._working = False

    def play(self, name: str) -> None:
        if self._working and self._settings.volume:
            self._get(name).play()

    def engine(self, name: str | None) -> None:
        """Loop that sound, or none."""
        if self._working and name != self._engine:
            self._engine = name
            if name:
                pygame.mixer.Channel(0).play(self._get(name), loops=-1, fade_ms=60)
            else:
                pygame.mixer.Channel(0).stop()

    def _get(self, name: str) -> pygame.mixer.Sound:
        if name not in self._loaded:
            self._loaded[name] = pygame.mixer.Sound(ASSETS / "sounds" / f"{name}.wav")
        self._loaded[name].set_volume((self._settings.volume / 10) ** 1.5)
        return self._loaded[name]
