"""One scene giving way to the next."""

from pygame import Surface

from engine.ui.tween import ease_out, span

MOST_PIXELS = 2560 * 1600
"""Blending a larger window takes most of a frame's time, and a cut looks better than a stutter."""
_SECONDS = 0.18
_UNSEEN = 0.03
"""So little of the old scene is not worth another pass over the window."""


class Fade:
    """The window keeps the old scene, and each frame blends in more of the new one.

    The new one is drawn aside, where only its changes need painting.
    """

    def __init__(self, size: tuple[int, int], now: float) -> None:
        self.coming = Surface(size, depth=32)
        self._since, self._left = now, 1.0

    def blend(self, window: Surface, now: float) -> bool:
        """Returns whether the window now shows the new scene alone."""
        left = 1 - ease_out(span(now - self._since, 0, _SECONDS))
        if left < _UNSEEN:
            window.blit(self.coming, (0, 0))
        elif alpha := round(255 * (1 - left / self._left)):
            self._left = left
            self.coming.set_alpha(alpha)
            window.blit(self.coming, (0, 0))
            self.coming.set_alpha(None)
        return left < _UNSEEN
