"""Background animation, such as bobbing boats, which is redrawn less often than every frame."""

from collections.abc import Callable

from engine.ui.frame import Frame

_RATE = 20
_TURNS = 3
"""Layers are redrawn in this many groups, so that no one frame redraws them all."""


def ambient(ui: Frame, kind: str, index: int, key: object, draw: Callable[[], object]) -> None:
    """Draw a cached layer that also expires with time. `key` holds all else that `draw` reads."""
    tick = int(ui.ambient_time * _RATE + index % _TURNS / _TURNS)
    ui.layer((kind, index), ui.rect, (key, tick), draw)
