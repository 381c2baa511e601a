"""The cross-fade from one scene to the next."""

from functools import cached_property

from pygame import Surface

from engine.ui.tween import ease_out, span

MAX_FADE_PIXELS = 2560 * 1600
"""Blending a larger window takes most of a frame's time, and a cut looks better than a stutter."""
_SECONDS = 0.18
_CUTOFF = 0.03
"""The fade ends when less than this share of the old scene is left."""


class Fade:
    """The window keeps the old scene, and each frame blends in more of the new one.

    The new scene is drawn on `target`, where only its changes need to be repainted.
    """

    def __init__(self, size: tuple[int, int], now: float) -> None:
        self.size, self._start, self._remaining = size, now, 1.0

    @cached_property
    def target(self) -> Surface:
        """It is made by the thread that draws the scene, since even that takes milliseconds."""
        return Surface(self.size, depth=32)

    def blend(self, window: Surface, now: float) -> bool:
        """Blend one more step, and return whether the fade has finished."""
        remaining = 1 - ease_out(span(now - self._start, 0, _SECONDS))
        if remaining < _CUTOFF:
            window.blit(self.target, (0, 0))
        elif alpha := round(255 * (1 - remaining / self._remaining)):
            self._remaining = remaining
            self.target.set_alpha(alpha)
            window.blit(self.target, (0, 0))
            self.target.set_alpha(None)
        return remaining < _CUTOFF
