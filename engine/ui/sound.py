"""Effects and music. With no audio device, or before one is ready, all is simply silent."""

import threading
from contextlib import suppress

import pygame

from engine.settings import Settings
from sprites.pictures import FOLDER

_SOUNDS = FOLDER / "sounds"
_MUSIC = _SOUNDS / "music.ogg"


class Sound:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._effects: dict[str, pygame.mixer.Sound] = {}
        self._opening: threading.Thread | None = None

    def open(self) -> None:
        """Opening a device can block for seconds, so it happens beside the frames."""
        self._opening = threading.Thread(target=self._open, daemon=True)
        self._opening.start()

    def wait(self, seconds: float | None = None) -> None:
        """Until the device is open, or has failed to."""
        if self._opening:
            self._opening.join(seconds)

    def close(self) -> None:
        self.wait(1)
        if self._effects:
            self._effects = {}
            pygame.mixer.quit()

    def play(self, name: str) -> None:
        if (effect := self._effects.get(name)) and self._settings.effects_volume:
            effect.set_volume(self._settings.effects_volume / 100)
            effect.play()

    def follow_settings(self) -> None:
        if self._effects:
            music, volume = pygame.mixer.music, self._settings.music_volume
            music.set_volume(volume / 100)
            (music.unpause if volume else music.pause)()  # silence need not be decoded

    def _open(self) -> None:
        with suppress(pygame.error, OSError):
            pygame.mixer.init()
            pygame.mixer.set_num_channels(16)
            files = (file for file in _SOUNDS.glob("*.ogg") if file != _MUSIC)
            self._effects = {file.stem: pygame.mixer.Sound(file) for file in files}
            pygame.mixer.music.load(_MUSIC)
            self.follow_settings()
            pygame.mixer.music.play(loops=-1, fade_ms=2000)
            self.follow_settings()  # playing undoes a pause
