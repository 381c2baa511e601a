"""The results' table of scores, with a row for each source of points and a column for each seat."""

from collections.abc import Mapping, Sequence

from pygame import FRect

from engine.ui import prose, theme
from engine.ui.frame import Frame
from engine.ui.tween import span
from rules.core.language import shown
from scenes.core.ending import REVEAL
from scenes.table import cast
from sprites.shapes import CLEAR

Points = Mapping[str, Sequence[int]]
_START, _PAD = 0.4, 16
_ROOMY_ROW, _TIGHT_ROW = 54, 32
_SOURCE = theme.STRONG._replace(growth=0.5)
_TIP = theme.SMALL._replace(growth=0)
_NUMBER = theme.BUTTON._replace(size=24, growth=0.2)
_TOTAL = theme.HEADING._replace(growth=0.1)


def counted(points: Points, t: float) -> list[list[int]]:
    """Each row as far as it has been counted. The count ends just before the winner is named."""
    rows = _progress(points, t)
    return [
        [round(number * span(rows, row, row + 0.8)) for number in numbers]
        for row, numbers in enumerate(points.values())
    ]


def totals(points: Points, t: float) -> list[int]:
    return [sum(column) for column in zip(*counted(points, t), strict=True)]


def height(points: Points, room: float) -> float:
    rows = len(points) + 2
    return max(min(room - 2 * _PAD, rows * _ROOMY_ROW), rows * _TIGHT_ROW) + 2 * _PAD


def draw(
    ui: Frame, rect: FRect, points: Points, unit: str, places: Sequence[int], t: float, tip: str
) -> None:
    """The `tip` goes in the top left corner."""
    ui.plate(rect)
    inner = rect.inflate(-2 * _PAD, -2 * _PAD)
    step, width = inner.h / (len(points) + 2), min((inner.w - 180) / len(places), 96)
    left = inner.right - width * len(places)
    xs = [left + (column + 0.5) * width for column in cast.columns(places)]
    for seat, x in enumerate(xs):
        if places[seat] == 1 and t >= REVEAL:
            band = FRect(x - width / 2 + 1, inner.y - 4, width - 2, inner.h + 8)
            ui.panel(band, theme.faded(theme.GOLD, 110 if ui.skin.paper else 40), CLEAR, 10)
        ui.badge(seat, (x, inner.y + step / 2), min(step, width) * 0.42)
    room, reached = left - inner.x - 8, _progress(points, t)
    style = ui.shrunk(tip, _TIP, (room, step + 10))
    top = inner.y + (step - ui.paragraph_height(tip, style, room)) / 2 - 2
    ui.paragraph(tip, style, (inner.x + 4, top), room, theme.MUTED)
    for row, (name, numbers) in enumerate(zip(points, counted(points, t), strict=True)):
        y, ink = inner.y + (row + 1.5) * step, theme.GOLD if 0 < reached - row < 1 else theme.TEXT
        ui.text(name, _SOURCE, (inner.x + 4, y), ink, room=room)
        for x, number in zip(xs, numbers, strict=True) if reached > row else ():
            ink = theme.WARNING if number < 0 else theme.TEXT if number else theme.MUTED
            ui.text(prose.signed(number), _NUMBER, (x, y), ink, 0.5, width)
    y = inner.bottom - step / 2
    ui.panel(FRect(inner.x, y - step / 2, inner.w, 2), ui.skin.edge, CLEAR, 1)
    ui.text(shown(unit).upper(), theme.LABEL, (inner.x + 4, y + 2), theme.GOLD, room=room)
    for x, total in zip(xs, totals(points, t), strict=True):
        ui.text(prose.signed(total), _TOTAL, (x, y + 2), theme.GOLD, 0.5, width)


def _progress(points: Points, t: float) -> float:
    return len(points) * span(t, _START, REVEAL - 0.2)
