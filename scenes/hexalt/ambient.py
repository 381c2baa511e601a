"""Things that only bob, glow or swim, and so need not be drawn afresh in every frame."""

from collections.abc import Callable

from engine.ui.frame import Frame

_RATE = 20
_TURNS = 3
"""At 60 frames a second they take turns, so that no frame has them all to do."""


def ambient(ui: Frame, kind: str, index: int, key: object, draw: Callable[[], object]) -> None:
    """A layer that is also renewed as time passes. `key` holds all else that `draw` reads."""
    tick = int(ui.drift * _RATE + index % _TURNS / _TURNS)
    ui.layer((kind, index), ui.rect, (key, tick), draw)
