"""The graph of each seat's chances through a game."""

from functools import lru_cache
from itertools import pairwise
from math import ceil

from pygame import FRect, Surface, Vector2
from pygame.math import lerp

from engine.coach.win_curve import WinCurve
from engine.ui import prose, theme
from engine.ui.frame import Frame
from rules.core.language import _, localised
from sprites import shapes
from sprites.shapes import CLEAR, Colour

_Curve = tuple[tuple[float, float], ...]


class Graph:
    def __init__(self, win_curve: WinCurve) -> None:
        self.win_curve, points = win_curve, win_curve.points
        self._first, self._last = points[0].step, max(points[-1].step, points[0].step + 1)
        values = [value for point in points for value in point.values]
        reach = max(ceil(max(map(abs, values))), 1)
        self._low, self._high = (0, 1) if win_curve.chances else (-reach, reach)

    @property
    def title(self) -> str:
        return _("Chance of winning") if self.win_curve.chances else _("Lead over the best rival")

    def label(self, value: float) -> str:
        if self.win_curve.chances:
            return localised(value, ".0%")
        return prose.signed(f"{value:+.0f}") if value else "0"

    def change(self, value: float) -> str:
        return prose.signed(localised(value, "+.0%" if self.win_curve.chances else "+.0f"))

    def place(self, rect: FRect, step: int, seat: int) -> Vector2:
        """A place on the seat's line, which may lie between two of its points."""
        last = self.win_curve.at(step)
        following = next((point for point in self.win_curve.points if point.step > last.step), last)
        share = max(step - last.step, 0) / max(following.step - last.step, 1)
        value = lerp(last.values[seat], following.values[seat], share)
        across, down = self._shares(step, value)
        return Vector2(rect.x + rect.w * across, rect.y + rect.h * down)

    def step_at(self, rect: FRect, x: float) -> int:
        share = min(max((x - rect.x) / rect.w, 0), 1)
        return round(self._first + share * (self._last - self._first))

    def draw(self, ui: Frame, rect: FRect, seat: int, width: float = 4) -> None:
        """The seat's own curve is filled, and lies over the others."""
        points = self.win_curve.points
        seats = sorted(range(len(points[0].values)), key=lambda other: other == seat)
        curves = tuple(
            (theme.SEATS[s], s == seat, tuple(self._shares(p.step, p.values[s]) for p in points))
            for s in seats
        )
        floor = self._shares(0, 0)[1]
        ui.stamp(_curves(ui.pixels(rect).size, curves, floor, width * ui.scale), rect.center)

    def draw_axes(self, ui: Frame, rect: FRect) -> None:
        for share in (0, 0.5, 1):
            y = rect.y + rect.h * share
            ui.panel(FRect(rect.x, y, rect.w, 1), ui.skin.edge, CLEAR, 0)
            value = self._high + (self._low - self._high) * share
            ui.text(self.label(value), theme.SMALL, (rect.x - 14, y), theme.MUTED, 1)
        points = self.win_curve.points
        starts = [points[0], *(b for a, b in pairwise(points[:-1]) if b.round != a.round)]
        clear, y = rect.x, rect.bottom + 8 + ui.line_height(theme.SMALL) / 2
        for point in starts:
            x = self.place(rect, point.step, 0).x
            ui.panel(FRect(x, rect.y, 1, rect.h), theme.faded(ui.skin.edge, 110), CLEAR, 0)
            if x >= clear and point.round:
                name = (
                    _("Round {round}").format(round=point.round)
                    if clear == rect.x
                    else str(point.round)
                )
                clear = x + 16 + ui.text(name, theme.SMALL, (x, y), theme.MUTED)

    def _shares(self, step: int, value: float) -> tuple[float, float]:
        across = min(max((step - self._first) / (self._last - self._first), 0), 1)
        return across, (self._high - value) / (self._high - self._low)


@lru_cache(maxsize=2)
def _curves(
    size: tuple[int, int],
    curves: tuple[tuple[Colour, bool, _Curve], ...],
    floor: float,
    line: float,
) -> Surface:
    def path(shares: _Curve, fill: Colour, stroke: Colour = CLEAR, width: float = 0) -> str:
        points = (((x - 0.5) * size[0], (y - 0.5) * size[1]) for x, y in shares)
        return f'<path d="{shapes.path(points)}" {shapes.paint(fill, stroke, width)}/>'

    body = ""
    for colour, own, curve in curves:
        if own:
            body += path(((0, floor), *curve, (1, floor)), theme.faded(colour, 46))
            body += path(curve, CLEAR, theme.faded(colour, 60), 3 * line)
        body += path(curve, CLEAR, colour, line * (1 if own else 0.55))
    return shapes.svg((size[0] + 4 * ceil(line), size[1] + 4 * ceil(line)), body)
