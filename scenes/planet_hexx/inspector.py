"""The panel that shows any hex at full size, with its rules and its flavour text."""

from collections.abc import Sequence

from pygame import FRect

from engine.ui import theme
from engine.ui.frame import Frame
from engine.ui.hotspots import Hotspot
from engine.ui.tween import span
from rules.core.errors import listed
from rules.core.hexes import ROOT_3
from rules.core.language import _, cached_text, ngettext, shown
from rules.planet_hexx.actions import Verb
from rules.planet_hexx.card_text import Clause, rules_text
from rules.planet_hexx.contract import HexxView
from rules.planet_hexx.dilemmas import Choose
from rules.planet_hexx.pack import Card, Icon
from scenes.core.render_state import RenderState
from scenes.planet_hexx import comic, faces, palette
from scenes.planet_hexx.choices import HexxChoices
from sprites.shapes import Colour

_PAD = 16
_RADIUS = 78
_PICTURE = 2 * _RADIUS + 12
_SHADOW = 6
_SLIVER = 120
"""It grows by up to this much, so as not to leave part of a panel showing."""
_INDENT = 34
_INKS: dict[str, Colour] = {Icon.THROUGH: (170, 74, 0), Icon.STOP: (190, 20, 30)}
"""The rulebook prints Through in orange and Stop in red."""


def subject(
    ui: Frame, render: RenderState[HexxView], choices: HexxChoices | None
) -> tuple[Card, int] | None:
    """The hex to show, and its rotation: the one pointed at, or else held, or else in play."""
    state, held = render.view.state, choices.held.card if choices and choices.held else None
    match ui.controls.focus:
        case ("hex", (int(q), int(r))) if (q, r) in state.galaxy.at:
            tile = state.galaxy.tiles[state.galaxy.at[q, r]]
            return state.card(tile.card), tile.turn
        case ("card", str(name), *_) if (card := state.pack.number(name)) != held:
            return state.card(card), 0
        case ("filed" | "pile" | "discard" | "salvage", int(card), *_) if card != held:
            return state.card(card), 0
    if choices and choices.placing:
        return choices.placing, choices.selection.turn or 0
    if choices is None or isinstance(choices.step, Choose):  # The options give the hex's text.
        return None
    ready = [action.target for action in choices.legal if action.verb is Verb.SURPRISE]
    cards = [held] if held is not None else sorted(ready) or state.in_play
    return (state.card(cards[-1]), 0) if cards else None


def draw(ui: Frame, rooms: Sequence[FRect], spare: FRect, card: Card, turn: int) -> None:
    """Draw in the first of the `rooms` that is tall enough, or else in part of `spare`."""
    room, with_flavour = _fit(ui, rooms, spare, card)
    sheet = FRect(room.topleft, (room.w - _SHADOW, room.h - _SHADOW))
    inner = sheet.inflate(-2 * _PAD, -2 * _PAD)

    def paint() -> None:
        comic.paper(ui, sheet, shadow=palette.TYPES[card.type])
        words = inner.move_to(w=inner.w - _PICTURE).move_to(right=inner.right)
        _draw_rules(ui, words, inner.y - 6, card)
        if with_flavour:
            top = inner.bottom - ui.paragraph_height(card.wit, theme.SMALL, inner.w)
            ui.paragraph(card.wit, theme.SMALL, (inner.x, top), inner.w, palette.FADED_INK, 0.5)

    ui.layer("inspector", room.inflate(4, 4), (card, with_flavour), paint)
    ui.add(Hotspot("inspector", room, focusable=False, see_through=True))
    # The picture comes a frame after the words, so that no one frame has to make both.
    fade = span(ui.tween(("inspected", card.name), 1, 24, start=0), 0.4, 1)
    if fade:
        at = inner.x + _RADIUS, inner.y + ROOT_3 * _RADIUS / 2
        faces.draw(ui, card, at, _RADIUS, turn, fade)


@cached_text
def clauses(card: Card) -> list[Clause]:
    stock = [
        ngettext("{count} clear cube", "{count} clear cubes", card.cubes).format(count=card.cubes)
    ] * bool(card.cubes)
    stock += [
        ngettext("{count} orange cube", "{count} orange cubes", card.orange).format(
            count=card.orange
        )
    ] * bool(card.orange)
    plain = (
        [Clause("", _("Comes with {cubes}.").format(cubes=listed(stock, "and")))] if stock else []
    )
    walls = [Clause("", _("Its striped edges are barriers."))] if card.barriers else []
    return [*plain, *rules_text(card), *walls] or [Clause("", _("Ships fly freely through it."))]


def _fit(ui: Frame, rooms: Sequence[FRect], spare: FRect, card: Card) -> tuple[FRect, bool]:
    """Return its rectangle, and whether the flavour text is shown."""
    margins = 2 * _PAD + _SHADOW
    width = spare.w - margins
    plain = max(_rules_height(ui, card, width - _PICTURE) - 6, ROOT_3 * _RADIUS) + margins
    whole = plain + 6 + ui.paragraph_height(card.wit, theme.SMALL, width)
    for height in (whole, plain):
        for room in rooms:
            if height <= room.h:
                tall = room.h if room.h < height + _SLIVER else height
                return room.move_to(h=tall).move_to(bottom=room.bottom), height == whole
    return spare.move_to(h=whole), True


def _rules_height(ui: Frame, card: Card, width: float) -> float:
    return _heading(ui) + sum(
        ui.paragraph_height(str(clause), theme.SMALL, width - _INDENT * bool(clause.label)) + 6
        for clause in clauses(card)
    )


def _heading(ui: Frame) -> float:
    return ui.line_height(palette.CAPTION) + 10


def _draw_rules(ui: Frame, inner: FRect, y: float, card: Card) -> None:
    comic.mark(ui, card.type, (inner.x + 13, y + _heading(ui) / 2), 34)
    family = _("map hex") if card.is_map else _("event")
    kind = f"{shown(card.type.label)} · {family} "
    ui.text(
        kind,
        palette.CAPTION,
        (inner.x + _INDENT, y + _heading(ui) / 2),
        palette.INK,
        room=inner.w - _INDENT,
    )
    y += _heading(ui)
    for clause in clauses(card):
        indent, ink = _INDENT * bool(clause.label), _INKS.get(clause.label, palette.INK)
        if clause.label:
            at = inner.x + 13, y + ui.line_height(theme.SMALL) / 2
            ui.stamp(faces.icon(clause.label, ui.px(26)), at)
        x = inner.x + indent
        y += ui.paragraph(str(clause), theme.SMALL, (x, y), inner.w - indent, ink) + 6
