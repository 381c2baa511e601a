"""What a key press means on any keyboard layout, and which keys repeat while they are held."""

from string import ascii_lowercase, digits

import pygame
from pygame import Event

ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)
ARROWS = {
    pygame.K_LEFT: (-1, 0),
    pygame.K_RIGHT: (1, 0),
    pygame.K_UP: (0, -1),
    pygame.K_DOWN: (0, 1),
}
ZOOM_IN = (pygame.K_EQUALS, pygame.K_PLUS, pygame.K_KP_PLUS)
ZOOM_OUT = (pygame.K_MINUS, pygame.K_KP_MINUS)

REPEAT_DELAY, REPEAT_INTERVAL = 0.45, 0.05
_REPEATING = {
    *ARROWS,
    *ZOOM_IN,
    *ZOOM_OUT,
    *(pygame.K_TAB, pygame.K_PAGEUP, pygame.K_PAGEDOWN, pygame.K_BACKSPACE, pygame.K_DELETE),
    *(pygame.K_COMMA, pygame.K_PERIOD, pygame.K_LEFTBRACKET, pygame.K_RIGHTBRACKET),
}
"""The keys that edit text or navigate. None of them may ever play a move."""

_COMMAND = pygame.KMOD_CTRL | pygame.KMOD_GUI
_ALT = pygame.KMOD_ALT | pygame.KMOD_MODE
_US_LAYOUT: dict[int, int] = {
    getattr(pygame, f"KSCAN_{name.upper()}"): getattr(pygame, f"K_{name}")
    for name in (
        *ascii_lowercase,
        *digits,
        *("MINUS", "EQUALS", "LEFTBRACKET", "RIGHTBRACKET", "COMMA", "PERIOD"),
    )
}
"""For each position that a shortcut uses, the key that a US keyboard has there."""


def is_command(event: Event, *keys: int) -> bool:
    """Whether this is Ctrl or Cmd with one of the keys. AltGr can arrive as Ctrl+Alt."""
    if event.type != pygame.KEYDOWN or event.key not in keys:
        return False
    return bool(event.mod & _COMMAND) and not event.mod & _ALT


def is_for_scenes(event: Event) -> bool:
    """Whether a key press may act on the scene.

    The system's own shortcuts, such as Cmd+M, reach the app too, and must not press the button
    whose key is M. Only the usual chords for undo and zoom get through.
    """
    if is_command(event, pygame.K_z):
        return not event.mod & pygame.KMOD_SHIFT
    return not event.mod & (_COMMAND | _ALT) or is_command(event, *ZOOM_IN, *ZOOM_OUT)


def is_paste(event: Event) -> bool:
    if event.type == pygame.KEYDOWN and event.key == pygame.K_INSERT:
        return bool(event.mod & pygame.KMOD_SHIFT)
    return is_command(event, pygame.K_v)


def toggles_full_screen(event: Event) -> bool:
    if event.type != pygame.KEYDOWN:
        return False
    return event.key == pygame.K_F11 or (event.key in ENTER and bool(event.mod & pygame.KMOD_ALT))


def _shortcut_key(event: Event) -> int:
    """The key as it is labelled, or the US key in its position if the layout lacks that one."""
    key: int = event.key
    us_key = _US_LAYOUT.get(event.scancode, key)
    if key in (pygame.K_PLUS, pygame.K_MINUS) and not event.mod & pygame.KMOD_SHIFT:
        return key  # German has + where US has ], and it must still zoom.
    if pygame.K_a <= key <= pygame.K_z:
        return key
    # Russian has a full stop, but the letter beside its "comma" should step forward too.
    spare = key > 127 and not chr(us_key & 127).isalnum()
    return us_key if spare or not _layout_has(us_key) else key


def _layout_has(key: int) -> bool:
    # This wrapper is pygame's only way to ask SDL for a key's scancode, which is 0 if it has none.
    scancodes = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
    return bool(scancodes[key])


class KeyReader:
    """Translates the window's key presses for the layout, and adds repeats of a held key.

    pygame's own repeat is not used, because its repeats cannot be told from new presses, and a
    held Enter would play move after move.
    """

    def __init__(self) -> None:
        self._held: Event | None = None
        self._wait = 0.0

    def read(self, events: list[Event], dt: float) -> list[Event]:
        """Translate the events of the last `dt` seconds, and add at most one repeat."""
        self._wait -= dt
        events = [self._translate(event) for event in events]
        if self._held and self._wait <= 0:
            self._wait = REPEAT_INTERVAL
            events.append(Event(pygame.KEYDOWN, self._held.dict, repeat=True))
        return events

    def _translate(self, event: Event) -> Event:
        if event.type == pygame.KEYDOWN:
            event = Event(pygame.KEYDOWN, event.dict | {"key": _shortcut_key(event)})
            self._held, self._wait = event if event.key in _REPEATING else None, REPEAT_DELAY
        elif event.type == pygame.KEYUP and self._held and event.scancode == self._held.scancode:
            self._held = None  # SDL also releases every key when the window loses focus.
        return event
