"""The countdown before a deserted booth starts afresh."""

from collections.abc import Callable
from math import ceil

from pygame import FRect, Vector2

from engine.ui import theme
from engine.ui.frame import Frame
from scenes.app import App
from scenes.common.dialog import Dialog


class IdleWarning(Dialog):
    def __init__(self, app: App, seconds: float, reset: Callable[[], None]) -> None:
        super().__init__(app)
        self._left, self._seconds, self._reset = seconds, seconds, reset

    @property
    def busy(self) -> bool:
        return True

    def update(self, dt: float) -> None:
        self._left -= dt
        if self._left <= 0:
            self._reset()

    def draw(self, ui: Frame) -> None:
        x, y = ui.rect.center
        ui.text("Still there?", theme.HERO, (x, y - 230), align=0.5)
        ui.disc((x, y - 20), 130, ui.skin.solid, ui.skin.edge, 2)
        for second in range(ceil(self._seconds)):
            at = Vector2(x, y - 20) + Vector2(0, -104).rotate(360 * second / ceil(self._seconds))
            ui.disc(at, 10, theme.GOLD if second < self._left else ui.skin.raised)
        ui.text(str(ceil(self._left)), theme.HERO, (x, y - 24), theme.GOLD, 0.5)
        words = "At zero, the table is cleared for the next visitor."
        ui.text(words, theme.PROMPT, (x, y + 156), align=0.5)
        call = FRect(0, 0, 720, 84).move_to(center=(x, y + 250))
        ui.key(call, theme.GOLD, theme.GOLD, call.h / 2)
        ui.text("Touch anywhere to play on", theme.NUMBER, call.center, theme.INK, 0.5)
