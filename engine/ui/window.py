"""The operating system's window, and its text input."""

import os

import pygame
from pygame import FRect

from engine.ui.editing import Editor
from rules.core.errors import BadInputError
from sprites import pictures

_MIN_SIZE = (1024, 640)
_HEADLESS_DRIVERS = ("offscreen", "dummy", "evdev")
_HIDE_EVENTS = (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN)
_SHOW_EVENTS = (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWSHOWN)
_NO_DISPLAY = (
    "There is no display to open a window on. Start Starboard from a desktop; "
    "the commands arena, check, shot and bench work without one."
)


def has_display() -> bool:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # Otherwise Windows hides IME candidates.
    try:
        pygame.display.init()
    except pygame.error:
        return False
    # With no display SDL quietly picks a driver that shows nothing.
    driver = pygame.display.get_driver()
    if driver in _HEADLESS_DRIVERS and driver != os.environ.get("SDL_VIDEODRIVER"):
        pygame.display.quit()
        return False
    return True


def system_languages() -> list[str]:
    """Return the user's preferred languages, best first, as tags such as "de_AT"."""
    return [
        f"{each['language']}_{each['country'] or ''}" for each in pygame.system.get_pref_locales()
    ]


class Window:
    def __init__(self, title: str) -> None:
        if not has_display():
            raise BadInputError(_NO_DISPLAY)
        try:
            self._window = pygame.Window(title, _first_size(), resizable=True, allow_high_dpi=True)
        except pygame.error as error:
            raise BadInputError(f"{_NO_DISPLAY} ({error})") from error
        self._window.minimum_size = _MIN_SIZE
        self._window.set_icon(pictures.sprite("common/logo.png", 128))
        pygame.display.set_allow_screensaver(True)
        pygame.key.stop_text_input()
        self._full_screen = False
        self._editor: Editor | None = None
        self._caret = FRect()
        self.hidden = False
        """Whether the window is minimised or otherwise hidden."""

    @property
    def size(self) -> tuple[int, int]:
        return self._window.size

    @property
    def surface(self) -> pygame.Surface:
        return self._window.get_surface()

    @property
    def in_front(self) -> bool:
        return self._window.focused and not self.hidden

    def handle(self, event: pygame.Event) -> None:
        if event.type in _HIDE_EVENTS or event.type in _SHOW_EVENTS:
            self.hidden = event.type in _HIDE_EVENTS
        elif event.type == pygame.WINDOWFOCUSGAINED and not self._editor:
            pygame.key.stop_text_input()  # On Windows this only works with the focus.

    def update_text_input(self, editor: Editor | None, scale: float) -> None:
        """Keep text input on only while a field is edited, because an IME swallows shortcuts.

        `scale` converts the layout's units to the window's coordinates.
        """
        if editor is not self._editor:
            self._editor, self._caret = editor, FRect()
            pygame.key.stop_text_input()  # This also ends the last field's composition.
            if editor:
                pygame.key.start_text_input()
        if editor and (caret := FRect([side * scale for side in editor.caret_box])) != self._caret:
            self._caret = caret
            pygame.key.set_text_input_rect(caret)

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
        """Come to the front, keep the screen awake, and grab system shortcuts where possible."""
        os.environ.setdefault("SDL_ALLOW_ALT_TAB_WHILE_GRABBED", "0")
        pygame.display.set_allow_screensaver(False)
        self._window.show()  # The next two calls ignore a hidden window.
        self._window.restore()
        self._window.focus()
        self._window.grab_keyboard = True

    def close(self) -> None:
        self._window.destroy()
        for _ in range(5):  # macOS removes a window only while events are pumped.
            pygame.event.pump()
            pygame.time.wait(10)
        pygame.display.quit()


def _first_size() -> tuple[int, int]:
    """Return a 16:9 size that fills most of the desktop."""
    desktop_width, desktop_height = pygame.display.get_desktop_sizes()[0]
    width = min(desktop_width * 0.9, desktop_height * 0.86 * 16 / 9)
    return max(round(width), _MIN_SIZE[0]), max(round(width * 9 / 16), _MIN_SIZE[1])
