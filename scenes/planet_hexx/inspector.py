"""Any hex at full size, with its rules and its line of wit."""

from functools import lru_cache

from pygame import FRect

from engine.ui import theme
from engine.ui.frame import Frame
from engine.ui.tween import span
from rules.core.events import plural
from rules.core.hexes import ROOT_3
from rules.planet_hexx.cards import Card, Icon
from rules.planet_hexx.table import Table
from rules.planet_hexx.wording import Clause, rules_text
from scenes.planet_hexx import comic, faces
from sprites.shapes import Colour

_PAD = 18
_RADII = 138, 110, 84
_INDENT = 34
_INKS: dict[str, Colour] = {Icon.THROUGH: (170, 74, 0), Icon.STOP: (190, 20, 30)}
"""The rulebook prints Through in orange and Stop in red."""


def pointed_at(ui: Frame, table: Table) -> tuple[int, int] | None:
    """The card under the focus, and how it is turned."""
    match ui.controls.focus:
        case ("hex", (int(q), int(r))) if (q, r) in table.galaxy.at:
            tile = table.galaxy.tiles[table.galaxy.at[q, r]]
            return tile.card, tile.turn
        case ("card" | "filed" | "pile" | "salvage", int(card), *_):
            return card, 0
    return None


def draw(ui: Frame, room: FRect, card: Card, turn: int) -> None:
    """It fills `room` from the bottom, and rises past its top only when its text must."""
    width = room.w - 6
    words = _words_height(ui, card, width - 2 * _PAD) + 2 * _PAD
    radius = next((r for r in _RADII if words + ROOT_3 * r + 8 <= room.h), _RADII[-1])
    sheet = FRect(room.x, 0, width, max(words + ROOT_3 * radius, room.h - 7))
    sheet.bottom = room.bottom - 7
    comic.paper(ui, sheet, shadow=comic.TYPES[card.type])
    inner = sheet.inflate(-2 * _PAD, -2 * _PAD)
    _draw_words(ui, inner, inner.y + ROOT_3 * radius, card)
    # The picture comes a frame after the words, so that no one frame has to make both.
    shown = span(ui.glide(("inspected", card.name), 1, 24, start=0), 0.4, 1)
    if shown:
        at = inner.centerx, inner.y + ROOT_3 * radius / 2 - 4
        faces.draw(ui, card, at, radius, turn, shown)


@lru_cache(maxsize=128)
def clauses(card: Card) -> list[Clause]:
    stock = [plural(card.cubes, "clear cube")] * bool(card.cubes)
    stock += [plural(card.orange, "orange cube")] * bool(card.orange)
    plain = [Clause("", f"Comes with {' and '.join(stock)}.")] if stock else []
    walls = [Clause("", "Its striped edges are barriers.")] if card.barriers else []
    return [*plain, *rules_text(card), *walls] or [Clause("", "Ships fly freely through it.")]


def _words_height(ui: Frame, card: Card, width: float) -> float:
    rules = sum(
        ui.paragraph_height(str(clause), theme.SMALL, width - _INDENT * bool(clause.label)) + 6
        for clause in clauses(card)
    )
    return _heading(ui) + rules + 6 + ui.paragraph_height(card.wit, theme.SMALL, width)


def _heading(ui: Frame) -> float:
    return ui.line_height(comic.CAPTION) + 10


def _draw_words(ui: Frame, inner: FRect, y: float, card: Card) -> None:
    comic.mark(ui, card.type, (inner.x + 13, y + _heading(ui) / 2), 34)
    kind = f"{card.type.label} · {'map hex' if card.is_map else 'event'} "
    ui.text(kind, comic.CAPTION, (inner.x + _INDENT, y + _heading(ui) / 2), comic.INK)
    y += _heading(ui)
    for clause in clauses(card):
        indent, ink = _INDENT * bool(clause.label), _INKS.get(clause.label, comic.INK)
        if clause.label:
            at = inner.x + 13, y + ui.line_height(theme.SMALL) / 2
            ui.stamp(faces.icon(clause.label, ui.px(26)), at)
        y += (
            ui.paragraph(str(clause), theme.SMALL, (inner.x + indent, y), inner.w - indent, ink) + 6
        )
    wit = ui.paragraph_height(card.wit, theme.SMALL, inner.w)
    ui.paragraph(
        card.wit, theme.SMALL, (inner.x, inner.bottom - wit), inner.w, comic.FADED_INK, 0.5
    )
