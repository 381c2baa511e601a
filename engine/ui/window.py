"""The one real window."""

import os

import pygame

from rules.core.errors import BadInputError
from sprites import pictures

SMALLEST = (1024, 640)
_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")
_GOING = (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN)
_COMING = (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWSHOWN)
_NO_DISPLAY = (
    "There is no display to open a window on. Start Starboard from a desktop; "
    "the commands arena, check, shot and bench work without one."
)


def has_display() -> bool:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    try:
        pygame.display.init()
    except pygame.error:
        return False
    # With no display SDL quietly picks a driver that shows nothing.
    driver = pygame.display.get_driver()
    if driver in _UNSEEN_DRIVERS and driver != os.environ.get("SDL_VIDEODRIVER"):
        pygame.display.quit()
        return False
    return True


class Window:
    def __init__(self, title: str) -> None:
        if not has_display():
            raise BadInputError(_NO_DISPLAY)
        try:
            self._window = pygame.Window(
                title, _opening_size(), resizable=True, allow_high_dpi=True
            )
        except pygame.error as error:
            raise BadInputError(f"{_NO_DISPLAY} ({error})") from error
        self._window.minimum_size = SMALLEST
        self._window.set_icon(pictures.sprite("common/logo.png", 128))
        self._full_screen = False
        self.hidden = False
        """It is minimised, or otherwise off the screen."""

    @property
    def size(self) -> tuple[int, int]:
        return self._window.size

    @property
    def surface(self) -> pygame.Surface:
        return self._window.get_surface()

    def follow(self, event: pygame.Event) -> None:
        if event.type in _GOING or event.type in _COMING:
            self.hidden = event.type in _GOING

    def flip(self) -> None:
        self._window.flip()

    def resize(self, size: tuple[int, int]) -> None:
        self._window.size = size

    def set_full_screen(self, wanted: bool) -> None:
        if wanted != self._full_screen:
            self._full_screen = wanted
            if wanted:
                self._window.set_fullscreen(desktop=True)
            else:
                self._window.set_windowed()

    def take_over(self) -> None:
        """Stay in front, keep the screen awake, and take what system shortcuts can be taken."""
        os.environ.setdefault("SDL_ALLOW_ALT_TAB_WHILE_GRABBED", "0")
        pygame.display.set_allow_screensaver(False)
        self._window.restore()
        self._window.focus()
        self._window.grab_keyboard = True

    def close(self) -> None:
        self._window.destroy()
        pygame.display.quit()


def _opening_size() -> tuple[int, int]:
    """Most of the desktop, at 16:9."""
    across, down = pygame.display.get_desktop_sizes()[0]
    width = min(across * 0.9, down * 0.86 * 16 / 9)
    return max(round(width), SMALLEST[0]), max(round(width * 9 / 16), SMALLEST[1])
