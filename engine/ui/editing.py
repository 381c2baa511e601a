"""Editing one line of text: the caret, the selection, the clipboard and IME composition."""

import re
from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass
from unicodedata import normalize

import pygame
from pygame import Event, FRect

from engine.ui import keys

_JOINERS = "\u200c\u200d"
_BY_WORD = pygame.KMOD_CTRL | pygame.KMOD_ALT
_BACKWARD = (pygame.K_LEFT, pygame.K_HOME, pygame.K_BACKSPACE)
_ERASING = (pygame.K_BACKSPACE, pygame.K_DELETE)


@dataclass(eq=False)
class Editor:
    """The state of the text field that has the keyboard. It starts with everything selected."""

    name: Hashable
    text: str
    on_change: Callable[[str], object]
    max_length: int
    on_screen: bool = True
    """Whether the on-screen keyboard is shown. Typing on a physical keyboard hides it."""
    on_done: Callable[[], object] = lambda: None

    def __post_init__(self) -> None:
        self.caret = len(self.text)
        self.anchor = 0
        """The other end of the selection. It equals the caret when nothing is selected."""
        self.composition = ""
        """What an input method (IME) has put together so far. It is not yet part of the text."""
        self.caret_box = FRect()
        """Where the caret was last drawn, so that an IME can list its candidates beside it."""
        self.overflowed = False
        """Whether some of what was last typed or pasted did not fit."""
        self.scroll = 0.0
        self.page = "abc"
        self.shifted = False

    @property
    def selection(self) -> tuple[int, int]:
        return min(self.anchor, self.caret), max(self.anchor, self.caret)

    def place(self, index: int) -> None:
        self.caret = self.anchor = min(index, len(self.text))

    def write(self, text: str) -> None:
        """Replace the selection with as much of `text` as fits."""
        start, end = self.selection
        text = re.sub(r"[^\S ]+", " ", normalize("NFC", text))
        text = "".join(c for c in text if c.isprintable() or c in _JOINERS)
        room = max(self.max_length - len(self.text) + end - start, 0)
        text, self.overflowed = text[:room], len(text) > room
        self.text = self.text[:start] + text + self.text[end:]
        self.place(start + len(text))
        self.composition, self.shifted = "", False
        self.on_change(self.text)

    def erase(self) -> None:
        """Do what Backspace does."""
        self._erase_to(max(self.caret - 1, 0))

    def commit(self) -> None:
        """End the editing."""
        self.end_composition()
        self.on_done()

    def end_composition(self) -> None:
        """Add an unfinished IME composition to the text."""
        if self.composition:
            self.write(self.composition)

    def handle(self, event: Event) -> None:
        if event.type == pygame.TEXTEDITING:
            self.composition = event.text
            self.on_screen &= not event.text
            return
        self.on_screen = False
        if event.type == pygame.KEYDOWN:
            if not self.composition:  # Otherwise the key is meant for the IME.
                self._key(event)
        # A held Space that opened the field must not wipe it.
        elif event.text != " " or self.selection != (0, len(self.text)):
            self.write(event.text)

    def _key(self, event: Event) -> None:
        start, end = self.selection
        if keys.is_paste(event):
            with suppress(pygame.error, UnicodeError):
                if pasted := pygame.scrap.get_text().strip():
                    self.write(pasted)
        elif keys.is_command(event, pygame.K_a):
            self.anchor, self.caret = 0, len(self.text)
        elif keys.is_command(event, pygame.K_c, pygame.K_x) and start < end:
            with suppress(pygame.error):
                pygame.scrap.put_text(self.text[start:end])
                if event.key == pygame.K_x:
                    self.write("")
        elif event.key in _ERASING:
            self._erase_to(self._destination(event))
        elif event.key in (pygame.K_LEFT, pygame.K_RIGHT, pygame.K_HOME, pygame.K_END):
            if event.mod & pygame.KMOD_SHIFT:
                self.caret = self._destination(event)
            elif start < end and event.key in keys.ARROWS:
                self.place(start if event.key == pygame.K_LEFT else end)
            else:
                self.place(self._destination(event))

    def _destination(self, event: Event) -> int:
        """Return the caret's target: one letter away, a word with Ctrl or Alt, an end with Cmd."""
        back = event.key in _BACKWARD
        ahead = self.text[: self.caret][::-1] if back else self.text[self.caret :]
        if event.key in (pygame.K_HOME, pygame.K_END) or event.mod & pygame.KMOD_GUI:
            passed = ahead
        else:
            passed = re.findall(r" *[^ ]*", ahead)[0] if event.mod & _BY_WORD else ahead[:1]
        return self.caret - len(passed) if back else self.caret + len(passed)

    def _erase_to(self, index: int) -> None:
        """Erase the selection or, if there is none, from the caret to `index`."""
        if self.anchor == self.caret:
            self.anchor = index
        self.write("")
