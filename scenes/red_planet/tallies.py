"""A zone's tally, which shows its name, its resource, who is there and who is on the way."""

from functools import lru_cache
from typing import NamedTuple

from pygame import FRect, Surface, Vector2

from engine.ui import theme
from engine.ui.canvas import Canvas
from rules.core.language import _
from rules.red_planet import production, queries
from rules.red_planet.contract import RedPlanetView
from rules.red_planet.pack import Barren, Bonus, Card, Resource, Yield, ZoneDiscovery
from rules.red_planet.state import HIDDEN
from scenes.red_planet import pieces, words
from scenes.red_planet.palette import BRASS, FAMILY_COLOURS, PARCHMENT, SKIN, SOOT
from sprites import shapes
from sprites.cache import cached

_WIDEST_TAGS, _ABOVE_PARTIES = 220, 84
PARTY = 57, 55
"""The size of one player's figure and count. It must be large enough for a finger."""
_NAME_ROOM = 146
_NAME, HEADROOM = 28, 13
_LEADER, _FOLLOWER = 56, 46
_COUNT = theme.Style("Exo2-Bold", 27, 0.1)
_COMING = theme.Style("Exo2-Bold", 19, 0)
_TAG = 26
_TAG_TEXT = theme.Style("Exo2-Bold", 18, 0)
_BACKING = theme.faded(SOOT, 225)


class Tally(NamedTuple):
    name: str
    resource: Resource | None
    counts: tuple[int, ...]
    leaders: tuple[int, ...]
    coming: tuple[int, ...]
    wanted: bool = False
    """One of the viewer's secret cards names it."""
    waiting: tuple[int, ...] = ()
    """The colours with someone on a ship that may not leave this round."""
    stock: int = 0
    placer: int | None = None
    """The seat that put a discovery here, if one did."""
    discovery: Card | None = None
    """That discovery, if the viewer has seen it."""


def tally(view: RedPlanetView, zone: int) -> Tally:
    state, placed = view.state, view.state.discoveries[zone]
    coming, certain = (queries.on_the_way(state, zone, certain=only) for only in (False, True))
    return Tally(
        state.board.zones[zone],
        state.resources[zone],
        state.astronauts[zone],
        production.leaders(state.astronauts[zone]),
        coming,
        bool(queries.cards_naming(state, view.viewer, zone)),
        tuple(colour for colour in state.colours if coming[colour] > certain[colour]),
        state.stock[zone],
        placed.seen_by[0] if placed else None,
        state.board.cards[placed.card] if placed and placed.card != HIDDEN else None,
    )


class TallyLayout(NamedTuple):
    """Where the parts of a tally go, relative to its centre."""

    name: float
    """The bottom of the name's plate."""
    chips: dict[int, FRect]


def present(shown: Tally) -> list[int]:
    """The strongest party comes first, and last those that are only on the way."""
    seats = [seat for seat, count in enumerate(shown.counts) if count or shown.coming[seat]]
    return sorted(seats, key=lambda seat: -shown.counts[seat])


def arrange(parties: int, abreast: int, size: float) -> tuple[float, list[FRect]]:
    """Return the bottom of the name, and the parties' boxes in rows that are centred on zero."""
    rows = [min(abreast, parties - start) for start in range(0, parties, abreast)]
    wide, high = (PARTY[0] + 1) * size, (PARTY[1] + 1) * size
    top = -len(rows) * high / 2
    chips = [
        FRect(((index - row / 2) * wide, top + line * high), Vector2(PARTY) * size)
        for line, row in enumerate(rows)
        for index in range(row)
    ]
    return (top - HEADROOM * size if rows else _NAME / 2) - 1, chips


@lru_cache(maxsize=256)
def lay_out(shown: Tally, abreast: int, size: float) -> TallyLayout:
    seats = present(shown)
    name, chips = arrange(len(seats), abreast, size)
    return TallyLayout(name, dict(zip(seats, chips, strict=True)))


@cached
def picture(shown: Tally, scale: float, text_scale: float, abreast: int, shrink: float) -> Surface:
    """`shrink` scales the parties alone, so that a crowded zone's name stays readable."""
    parts = lay_out(shown, abreast, shrink)
    block = FRect().unionall(list(parts.chips.values()))
    wide, high = max(_WIDEST_TAGS * text_scale, block.w + 24), block.h + 2 * _ABOVE_PARTIES
    size = 2 * round(wide * scale / 2), 2 * round(high * scale / 2)
    canvas = Canvas(shapes.blank(size), text_scale, scale)
    x, y = canvas.rect.center
    width = min(
        canvas.measure(shown.name, theme.LABEL), canvas.grown(_NAME_ROOM, theme.LABEL.growth)
    )
    plate = FRect(0, 0, width + 38, name_height(canvas))
    plate.midbottom = x + 3, y + parts.name  # Larger text grows upwards, so the counts stay put.
    fill, ink = (PARCHMENT, SOOT) if shown.wanted else (_BACKING, PARCHMENT)
    canvas.panel(plate, fill, SKIN.edge, plate.h / 2)
    canvas.sprite(words.gem(shown.resource), (plate.x + 10, plate.centery), 32)
    canvas.text(shown.name, theme.LABEL, (plate.x + 28, plate.centery), ink, room=width)
    _draw_tags(canvas, Vector2(x, plate.y - _TAG / 2 - 2), shown)
    parties = Canvas(canvas.surface, text_scale, scale * shrink)
    for draw in (_draw_figure, _draw_counts):
        for seat, place in lay_out(shown, abreast, 1).chips.items():
            draw(parties, place.move(parties.rect.center), shown, seat)
    used = canvas.surface.get_bounding_rect()
    spare = min(used.left, size[0] - used.right), min(used.top, size[1] - used.bottom)
    return canvas.surface.subsurface(
        canvas.surface.get_rect().inflate(-2 * spare[0], -2 * spare[1])
    )


def _draw_tags(canvas: Canvas, middle: Vector2, shown: Tally) -> None:
    """Above the name lie the tokens that were carried over, and the zone's discovery."""
    card, stock = shown.discovery, f"+{shown.stock}" * bool(shown.stock)
    found = words.zone_brief(card.effect) if isinstance(card, ZoneDiscovery) else _("Discovery")
    texts = stock, found * (shown.placer is not None)
    widths = [(canvas.measure(text, _TAG_TEXT) + 42) * bool(text) for text in texts]
    left = FRect(middle.x - sum(widths) / 2, middle.y - _TAG / 2, widths[0] - 4, _TAG)
    right = FRect(left.x + widths[0], left.y, widths[1] - 4, _TAG)
    if stock:
        canvas.panel(left, _BACKING, BRASS, _TAG / 2, 1.5)
        canvas.sprite(words.gem(shown.resource), (left.x + 15, left.centery), 22)
        canvas.text(stock, _TAG_TEXT, (left.x + 28, left.centery - 1), theme.GOLD)
    if shown.placer is not None:
        teal = FAMILY_COLOURS[ZoneDiscovery.family]
        fill, ink = (
            (theme.WARNING if _is_harmful(card) else teal, SOOT) if card else (_BACKING, teal)
        )
        canvas.panel(right, fill, SOOT if card else teal, 5, 2)
        canvas.badge(shown.placer, (right.x + 14, right.centery), 10)
        canvas.text(found, _TAG_TEXT, (right.x + 29, right.centery - 1), ink)


def _is_harmful(card: Card) -> bool:
    match card:
        case ZoneDiscovery(effect=Yield(change) | Bonus(change)):
            return change < 0
    return isinstance(card, ZoneDiscovery) and isinstance(card.effect, Barren)


def _draw_figure(canvas: Canvas, box: FRect, shown: Tally, seat: int) -> None:
    """A leader is taller, and crowned unless tied. A party that has yet to land is translucent."""
    leads, here = seat in shown.leaders, shown.counts[seat] > 0
    width = _LEADER if leads else _FOLLOWER
    at = Vector2(box.x + 1 + width * 0.42, box.bottom + 1 - width * 0.62)
    canvas.stamp(shapes.shadow(canvas.px(width * 0.72)), at + Vector2(0, 4))
    figure = pieces.astronaut(canvas, seat, width)
    if leads:
        figure = pieces.outlined(figure, canvas.px(2), theme.WHITE)
    canvas.stamp(figure, at, 1 if here else 0.75)
    if shown.leaders == (seat,):
        canvas.icon("crown", at - (0, 31), 25, SOOT)
        canvas.icon("crown", at - (0, 31), 19, theme.GOLD)


def _draw_counts(canvas: Canvas, box: FRect, shown: Tally, seat: int) -> None:
    colour, count, coming = theme.SEATS[seat], shown.counts[seat], shown.coming[seat]
    at = Vector2(box.right - 15, box.bottom - 15)
    if count:
        fill, edge, ink = SOOT, colour, theme.WHITE
        if seat in shown.leaders:
            fill, edge, ink = theme.WHITE, SOOT, SOOT
        canvas.disc(at, 15.5, fill, edge, 2)
        canvas.text(str(count), _COUNT, at - (0, 1), ink, 0.5, 25)
    if coming:
        tag = FRect(0, 0, 31, 22).move_to(center=at - (0, 25 * bool(count)))
        pale = theme.mix(colour, theme.WHITE, 0.55)
        fill, ink = (SOOT, pale) if seat in shown.waiting else (pale, SOOT)
        canvas.panel(tag, fill, ink, 8, 1.5)
        canvas.text(f"+{coming}", _COMING, tag.move(0, -1).center, ink, 0.5, 27)


def name_height(canvas: Canvas) -> float:
    return canvas.grown(_NAME - 2, 0.5)
