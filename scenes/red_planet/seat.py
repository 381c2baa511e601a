"""A player's panel: tokens, astronauts, event cards and spent characters."""

from functools import partial

from pygame import FRect

from engine.ui import theme, widgets
from engine.ui.frame import Frame
from engine.ui.hotspots import Hotspot, Tooltip, tooltip
from rules.core.errors import listed
from rules.core.language import _, ngettext
from rules.red_planet.characters import CHARACTERS
from rules.red_planet.pack import Resource
from rules.red_planet.state import GameState, Player
from scenes.red_planet import cards, pieces, words
from scenes.red_planet.palette import PARCHMENT, SEPIA
from sprites.shapes import CLEAR

ROWS = (28, 50), (24, 44), (24, 28), (21, 24)
"""The heights of the holdings and of the characters, from the fullest to the most compact."""
_FIGURE = theme.Style("Exo2-Bold", 21, 0.2)
_WORDS = theme.Style("Inter-Medium", 18, 0.1)
_TOKEN = 49


def draw(ui: Frame, rect: FRect, state: GameState, seat: int, detail: int) -> None:
    player, (upper, lower) = state.players[seat], ROWS[detail]
    top = FRect(rect.topleft, (rect.w, upper - 3))
    _draw_holdings(ui, top, player, seat)
    ui.add(
        Hotspot(("holdings", seat), top, tooltip=partial(_holdings, state, seat), tab_stop=False)
    )

    row = FRect(rect.x, rect.bottom - lower + 1, rect.w, lower - 3)
    for cell, character in zip(widgets.columns(row, 9, 3), CHARACTERS, strict=True):
        if character is player.revealed:
            ui.panel(cell.inflate(6, 6), theme.SEATS[seat], CLEAR, 8)
        elif character not in player.hand:
            ui.panel(cell, ui.skin.well, CLEAR, 6)
            ui.icon("close", cell.center, 11, ui.skin.edge)
            continue
        ui.stamp(cards.thumbnail(ui, character, cell.size), cell.center)
    ui.add(Hotspot(("spent", seat), row, tooltip=partial(_characters, state, seat), tab_stop=False))


def _draw_holdings(ui: Frame, row: FRect, player: Player, seat: int) -> None:
    """Draw the counts of astronauts and cards, and then any tokens."""
    x, y = row.midleft
    ui.stamp(pieces.astronaut(ui, seat, min(row.h * 0.85, 22)), (x + 10, y))
    ink = SEPIA if player.supply else theme.WARNING
    ui.text(_("{supply} left").format(supply=player.supply), _WORDS, (x + 25, y), ink, room=60)
    if player.cards:
        ui.icon("cards", (x + 100, y), 17, SEPIA)
        ui.text(
            ngettext("{count} card", "{count} cards", len(player.cards)).format(
                count=len(player.cards)
            ),
            _WORDS,
            (x + 113, y),
            SEPIA,
            room=66,
        )
    mined = [resource for resource in Resource if player.tokens[resource]]
    for index, resource in enumerate(mined):
        left = row.right - (len(mined) - index) * _TOKEN + 4
        ui.sprite(words.gem(resource), (left + 11, y), min(row.h, 26))
        ui.text(str(player.tokens[resource]), _FIGURE, (left + 24, y - 1), PARCHMENT, room=23)


def _holdings(state: GameState, seat: int) -> Tooltip:
    player, faces, prices = state.players[seat], state.board.cards, state.board.edition.prices
    lines = [
        _("{amount}, worth {price} each").format(
            amount=words.amount(r, player.tokens[r]), price=prices[r]
        )
        for r in Resource
    ]
    lines += [
        ngettext("{count} astronaut left", "{count} astronauts left", player.supply).format(
            count=player.supply
        ),
        ngettext("{count} secret card", "{count} secret cards", len(player.cards)).format(
            count=len(player.cards)
        ),
    ]
    lines += [
        _("Played {card}. {text}").format(card=faces[card].name, text=faces[card].text)
        for card in player.played
    ]
    lines += [
        _("{card} scored {points}. {text}").format(card=faces[c].name, points=n, text=faces[c].text)
        for c, n in player.scored
    ]
    return tooltip(_("Holdings"), *lines)


def _characters(state: GameState, seat: int) -> Tooltip:
    player = state.players[seat]
    piles = {_("In hand"): player.hand, _("Spent"): player.spent}
    lines = (f"{n}: {listed((c.title for c in pile), 'and')}." for n, pile in piles.items() if pile)
    return tooltip(_("Characters"), *lines)
