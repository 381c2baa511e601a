"""The countdown that is shown before an idle kiosk resets."""

from collections.abc import Callable
from math import ceil

from pygame import FRect, Vector2

from engine.ui import theme
from engine.ui.frame import Frame
from rules.core.language import _
from scenes.app import App
from scenes.common.dialog import Dialog


class IdleWarning(Dialog):
    def __init__(self, app: App, seconds: float, reset: Callable[[], None]) -> None:
        super().__init__(app)
        self._remaining, self._seconds, self._reset = seconds, seconds, reset

    @property
    def busy(self) -> bool:
        return True

    def update(self, dt: float) -> None:
        self._remaining -= dt
        if self._remaining <= 0:
            self._reset()

    def draw(self, ui: Frame) -> None:
        x, y = ui.rect.center
        ui.text(_("Still there?"), theme.HERO, (x, y - 230), align=0.5)
        ui.disc((x, y - 20), 130, ui.skin.solid, ui.skin.edge, 2)
        for second in range(ceil(self._seconds)):
            at = Vector2(x, y - 20) + Vector2(0, -104).rotate(360 * second / ceil(self._seconds))
            ui.disc(at, 10, theme.GOLD if second < self._remaining else ui.skin.raised)
        ui.text(str(ceil(self._remaining)), theme.HERO, (x, y - 24), theme.GOLD, 0.5)
        text = _("At zero, the game is reset for the next visitor.")
        ui.text(text, theme.PROMPT, (x, y + 156), align=0.5)
        button = FRect(0, 0, 720, 84).move_to(center=(x, y + 250))
        ui.button_face(button, theme.GOLD, theme.GOLD, button.h / 2)
        text = _("Touch anywhere to continue")
        ui.text(text, theme.NUMBER, button.center, theme.INK, 0.5, button.w - 60)
