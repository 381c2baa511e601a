"""What the window and the server's thread share about one seat."""

import secrets
from collections import deque
from collections.abc import Callable, Mapping
from typing import NamedTuple

from engine.phones.messages import Hello, Tap

_MOST_TAPS = 8


class Outgoing(NamedTuple):
    feed: bytes
    pictures: Mapping[str, Callable[[], str]]
    """For each card's title, a function that makes its data URL. The server's thread calls it."""


class Link:
    """A seat's token, and the one phone that has claimed it. It is kept only in memory."""

    def __init__(self) -> None:
        self.token = secrets.token_urlsafe(16)
        self._device = ""
        self.connected = False
        self.language = ""
        self.taps: deque[Tap] = deque(maxlen=_MOST_TAPS)
        self.outgoing: Outgoing | None = None
        """Only the newest feed is kept, so nothing piles up behind a slow phone."""

    @property
    def claimed(self) -> bool:
        return bool(self._device)

    def matches(self, hello: Hello) -> bool:
        return _same(hello.token, self.token)

    def claim(self, hello: Hello) -> bool:
        """Return whether this is the first phone to ask, or that phone again."""
        self._device = self._device or hello.device
        return _same(hello.device, self._device)


def _same(offered: str, secret: str) -> bool:
    return secrets.compare_digest(offered.encode(), secret.encode())
