"""Sound effects and music. The app is silent until an audio device opens, or if none does."""

import atexit
import ctypes
import sys
import threading
from contextlib import suppress

import pygame

from engine.settings import Settings
from sprites.pictures import FOLDER

_SOUNDS = FOLDER / "sounds"
_MUSIC = _SOUNDS / "music.ogg"
_RATE, _STEREO, _BUFFER = 44_100, 2, 512


class Sound:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._effects: dict[str, pygame.mixer.Sound] = {}
        self._thread = threading.Thread(target=self._hold_device, daemon=True)
        self._tried, self._closing = threading.Event(), threading.Event()

    def open(self) -> None:
        """Opening a device can block for seconds, so a thread does it."""
        self._thread.start()
        atexit.register(self.close, 10)  # pygame must not shut SDL down under the thread.

    def wait(self) -> None:
        """Wait until the device is open, or has failed to open."""
        self._tried.wait()

    def close(self, timeout: float = 1) -> None:
        self._effects = {}
        self._closing.set()
        if self._thread.is_alive():
            self._thread.join(timeout)

    def play(self, name: str) -> None:
        if (effect := self._effects.get(name)) and self._settings.effects_volume:
            effect.set_volume(self._settings.effects_volume / 100)
            effect.play()

    def apply_settings(self) -> None:
        if self._effects:
            music, volume = pygame.mixer.music, self._settings.music_volume
            music.set_volume(volume / 100)
            (music.unpause if volume else music.pause)()  # Pausing saves decoding muted music.

    def _hold_device(self) -> None:
        """Open the device and later close it. Windows needs one thread to do both."""
        with suppress(pygame.error, OSError):
            if _open_device() and not self._closing.is_set():
                self._load()
        self._tried.set()
        self._closing.wait()
        self._effects = {}
        pygame.mixer.quit()

    def _load(self) -> None:
        pygame.mixer.set_num_channels(16)
        files = (file for file in _SOUNDS.glob("*.ogg") if file != _MUSIC)
        self._effects = {file.stem: pygame.mixer.Sound(file) for file in files}
        pygame.mixer.music.load(_MUSIC)
        self.apply_settings()
        pygame.mixer.music.play(loops=-1, fade_ms=2000)
        self.apply_settings()  # Starting the music unpauses it.


def _open_device() -> bool:
    """Do what `pygame.mixer.init` does, but release the GIL meanwhile, as any ctypes call does.

    pygame holds the GIL there, so a slow device would freeze the window even from a thread.
    """
    if sys.platform == "win32":
        # Load it by handle, because a packaged app can hold a second copy of the library.
        find = ctypes.WinDLL("kernel32").GetModuleHandleW
        find.restype = ctypes.c_void_p
        sdl_mixer = ctypes.CDLL("SDL2_mixer", handle=find("SDL2_mixer.dll"))
    else:  # A module's handle also finds the symbols of the libraries that it links to.
        sdl_mixer = ctypes.CDLL(pygame.mixer.__file__)
    return bool(sdl_mixer.Mix_OpenAudio(_RATE, pygame.AUDIO_S16SYS, _STEREO, _BUFFER) == 0)
