"""A zone's tally: its name and resource, who stands there, and who is on the way."""

from functools import lru_cache
from typing import NamedTuple

from pygame import FRect, Surface

from engine.ui import theme
from engine.ui.canvas import Canvas
from rules.red_planet import queries
from rules.red_planet.board import ZONES
from rules.red_planet.pack import Resource
from rules.red_planet.state import RedPlanetView
from scenes.red_planet import figures, words
from sprites import shapes
from sprites.cache import cached
from sprites.shapes import EMBLEMS

SIZE = 196, 196
_ROW = 3
_NAME_ROOM = 146
_NAME, _FIGURE, _ARRIVALS = 28, 38, 24
_CHIP, TARGET = (52, 28), (54, 52)
_COUNT = theme.Style("Exo2-Bold", 26, 0.2)
_COMING = theme.Style("Exo2-Bold", 20, 0)
_BACKING = theme.faded(words.SOOT, 225)


class Tally(NamedTuple):
    name: str
    resource: Resource | None
    counts: tuple[int, ...]
    leaders: tuple[int, ...]
    coming: tuple[int, ...]
    wanted: bool = False
    """One of the viewer's secret cards names it."""


class Census:
    """Every zone's tally and what they would pay, counted again only when the view changes."""

    _counted: tuple[list[Tally], queries.Forecast]

    def __init__(self) -> None:
        self._view: RedPlanetView | None = None

    def of(self, view: RedPlanetView) -> tuple[list[Tally], queries.Forecast]:
        if view is not self._view:
            self._view = view
            self._counted = [_tally(view, zone) for zone in ZONES], queries.forecast(view.table)
        return self._counted


def _tally(view: RedPlanetView, zone: int) -> Tally:
    table = view.table
    return Tally(
        table.board.zones[zone],
        table.resources[zone],
        table.astronauts[zone],
        queries.leaders(table, zone),
        queries.on_the_way(table, zone),
        bool(queries.cards_naming(table, view.seat, zone)),
    )


class Plan(NamedTuple):
    """Where the parts of a tally go, about its middle."""

    name: float
    """The foot of the name's plate."""
    chips: dict[int, FRect]
    arrivals: float


@lru_cache(maxsize=256)
def plan(counts: tuple[int, ...], *, targets: bool) -> Plan:
    """The strongest party comes first."""
    present = sorted((s for s, count in enumerate(counts) if count), key=lambda s: -counts[s])
    rows = [present[start : start + _ROW] for start in range(0, len(present), _ROW)]
    (wide, high), standing = TARGET if targets else _CHIP, _FIGURE * (bool(rows) and not targets)
    top = -(_NAME + standing + len(rows) * (high + 3) + _ARRIVALS * 0.6) / 2
    y, chips = top + _NAME + 3 + standing, {}
    for row in rows:
        for index, seat in enumerate(row):
            chips[seat] = FRect((index - len(row) / 2) * (wide + 3) + 1.5, y, wide, high)
        y += high + 3
    return Plan(top + _NAME - 1, chips, y + _ARRIVALS / 2)


@cached
def picture(shown: Tally, scale: float, text_scale: float, *, targets: bool) -> Surface:
    """Chips that are `targets` are drawn large enough for a finger."""
    size = round(SIZE[0] * scale * text_scale), round(SIZE[1] * scale)
    canvas = Canvas(shapes.blank(size), text_scale, scale)
    (x, y), parts = canvas.rect.center, plan(shown.counts, targets=targets)
    width = min(
        canvas.measure(shown.name, theme.LABEL), canvas.grown(_NAME_ROOM, theme.LABEL.growth)
    )
    plate = FRect(0, 0, width + 38, canvas.grown(_NAME - 2, 0.5))
    plate.midbottom = x + 3, y + parts.name  # Larger text grows upwards, so the counts stay put.
    fill, ink = (words.PARCHMENT, words.SOOT) if shown.wanted else (_BACKING, words.PARCHMENT)
    canvas.panel(plate, fill, words.SKIN.edge, plate.h / 2)
    canvas.sprite(words.gem(shown.resource), (plate.x + 10, plate.centery), 32)
    canvas.text(shown.name, theme.LABEL, (plate.x + 28, plate.centery), ink, room=width)
    for index, (seat, place) in enumerate(parts.chips.items()):
        chip, leads = place.move(x, y), seat in shown.leaders
        if index < _ROW and not targets:
            figure = figures.astronaut(canvas, seat, 36 if leads else 30)
            canvas.stamp(figure, (chip.centerx, chip.y - (17 if leads else 14)))
        _draw_chip(canvas, chip, seat, shown.counts[seat], leads=leads)
    _draw_arrivals(canvas, x, y + parts.arrivals, shown.coming)
    used = canvas.surface.get_bounding_rect()
    spare = min(used.left, size[0] - used.right), min(used.top, size[1] - used.bottom)
    return canvas.surface.subsurface(
        canvas.surface.get_rect().inflate(-2 * spare[0], -2 * spare[1])
    )


def _draw_chip(canvas: Canvas, chip: FRect, seat: int, count: int, *, leads: bool) -> None:
    """A leader's chip is solid and crowned; the others are dark."""
    colour = theme.SEATS[seat]
    fill, ink = (colour, words.SOOT) if leads else (_BACKING, colour)
    canvas.panel(chip, fill, words.SOOT if leads else colour, 9, 1.5)
    # The emblem sits on a disc, or the cross would be read as a plus.
    canvas.disc((chip.x + 14, chip.centery), 11, ink)
    canvas.icon(EMBLEMS[seat], (chip.x + 14, chip.centery), 14, fill)
    at = chip.right - 14, chip.centery - 1
    canvas.text(str(count), _COUNT, at, ink if leads else theme.WHITE, 0.5, 25)
    if leads:
        canvas.icon("crown", (chip.x + 5, chip.y - 3), 21, words.SOOT)
        canvas.icon("crown", (chip.x + 5, chip.y - 3), 16, theme.GOLD)


def _draw_arrivals(canvas: Canvas, x: float, y: float, coming: tuple[int, ...]) -> None:
    parties = [(seat, count) for seat, count in enumerate(coming) if count]
    if not parties:
        return
    step = min(48, (SIZE[0] - 34) / len(parties))
    strip = FRect(0, 0, 32 + step * len(parties), _ARRIVALS).move_to(center=(x, y))
    canvas.panel(strip, _BACKING, words.SKIN.edge, 12)
    canvas.stamp(shapes.svg((canvas.px(26),) * 2, _rocket_mark(canvas.scale)), (strip.x + 16, y))
    for index, (seat, count) in enumerate(parties):
        left = strip.x + 30 + index * step
        canvas.badge(seat, (left + 8, y), 8.5)
        label = f"+{count}" if step > 38 else str(count)
        canvas.text(label, _COMING, (left + 18, y - 1), theme.WHITE)


def _rocket_mark(scale: float) -> str:
    outline = "M0-12Q6-5 4 3L8 9L3 7H-3L-8 9L-4 3Q-6-5 0-12ZM-2 8H2L0 13Z"
    style = shapes.paint(words.PARCHMENT)
    return f'<path d="{outline}" transform="rotate(55) scale({scale})" {style}/>'
