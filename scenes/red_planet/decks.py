"""The ship deck and the event deck, whose tooltips say what is known to be left in them."""

from functools import partial

from pygame import FRect, Vector2

from engine.ui import theme
from engine.ui.hotspots import Hotspot, Tooltip, tooltip
from rules.core.errors import listed
from rules.core.events import NOBODY
from rules.core.language import N_, _, ngettext
from rules.red_planet.board import UNKNOWN, ZONES
from rules.red_planet.contract import RedPlanetView
from scenes.red_planet import cards
from scenes.red_planet.context import DrawContext
from scenes.red_planet.palette import BRASS, PARCHMENT, SEPIA, SOOT
from sprites.shapes import CLEAR

_CARD = 40, 56
_BOX = 64, 84
_EVENTS = N_("Events", "a very short name of a deck")


def draw(ctx: DrawContext) -> None:
    view, places = ctx.render.counted, ctx.places
    if places.zoomed:  # Mars covers their corners.
        return
    for name, at, count, about in (
        (N_("Ships"), places.ship_deck, len(view.state.ship_deck), _ships),
        (_EVENTS, places.event_deck, len(view.state.event_deck), _events),
    ):
        rect = FRect((0, 0), _BOX).move_to(center=at)
        ctx.ui.add(Hotspot(("deck", name), rect, tooltip=partial(about, view), tab_stop=False))
        ctx.ui.layer(("deck", name), rect, count, partial(_draw_deck, ctx, at, name, count))


def _draw_deck(ctx: DrawContext, at: Vector2, name: str, count: int) -> None:
    ui, top = ctx.ui, at - (0, 11)
    for depth in reversed(range(min(count, 3))):
        ui.stamp(cards.back(ui, _CARD), top + Vector2(2 * depth - 2))
    ui.disc(top - (2, 2), 16, SOOT, BRASS, 1.5)
    ui.text(str(count), theme.LABEL, top - (2, 3), PARCHMENT, 0.5, 26)
    label = FRect(0, 0, _BOX[0], 22).move_to(center=at + Vector2(0, 31))
    ui.panel(label, SOOT, CLEAR, 8)  # A ship's route may pass behind it.
    ui.text(name, theme.LABEL, label.center, SEPIA, 0.5, label.w - 2)


def _ships(view: RedPlanetView) -> Tooltip:
    """Every ship is drawn face up, so the deck's contents are public."""
    state, lines = view.state, []
    for zone in (*ZONES, UNKNOWN):
        if seats := [str(ship.seats) for ship in state.ship_deck if ship.printed == zone]:
            name = _("Unknown") if zone == UNKNOWN else state.board.zones[zone]
            lines.append(_("{zone}: {sizes} seats").format(zone=name, sizes=listed(seats, "and")))
    if state.used_ships:
        lines.append(
            _("Used: {count}, reshuffled when the deck runs out.").format(
                count=len(state.used_ships)
            )
        )
    return tooltip(
        ngettext(
            "{count} ship in the deck", "{count} ships in the deck", len(state.ship_deck)
        ).format(count=len(state.ship_deck)),
        *lines,
    )


def _events(view: RedPlanetView) -> Tooltip:
    state, faces = view.state, view.state.board.cards
    piles = {_("Played"): [card for player in state.players for card in player.played]}
    if view.viewer != NOBODY:
        me = state.players[view.viewer]
        piles[_("You discarded")] = list(me.discarded)
        piles[_("You put back")] = [] if me.returned is None else [me.returned]
    lines = [
        f"{label}: {listed((faces[card].name for card in pile), 'and')}."
        for label, pile in piles.items()
        if pile
    ]
    title = ngettext(
        "{count} event in the deck", "{count} events in the deck", len(state.event_deck)
    ).format(count=len(state.event_deck))
    return tooltip(title, _("The Scientist draws them. Discards never return."), *lines)
