"""A player's belongings: tokens, astronauts, event cards, and which characters are spent."""

from functools import partial

from pygame import FRect

from engine.ui import theme, widgets
from engine.ui.frame import Frame
from engine.ui.spots import Spot, Tip, tip
from rules.core.errors import listed
from rules.core.events import plural
from rules.red_planet.characters import CHARACTERS
from rules.red_planet.pack import Resource
from rules.red_planet.table import Table
from scenes.red_planet import figures, words
from sprites.shapes import CLEAR

ROWS = (36, 30, 24)
"""The height of each of the two rows, from the fullest detail to the most compact."""
_FIGURE = theme.Style("Exo2-Bold", 20, 0.3)


def draw(ui: Frame, rect: FRect, table: Table, seat: int) -> None:
    player = table.players[seat]
    top = FRect(rect.topleft, (rect.w, rect.h / 2 - 2))
    *cells, first = widgets.columns(top, 6, 0)
    counts = *player.tokens, player.supply, len(player.cards)
    for index, (cell, count) in enumerate(zip(cells, counts, strict=True)):
        at = cell.x + 12, cell.centery
        if index < len(Resource):
            ui.sprite(words.gem(Resource(index)), at, 24)
        elif index == len(Resource):
            ui.stamp(figures.astronaut(ui, seat, 20), at)
        else:
            ui.icon("cards", (at[0] + 4, at[1]), 18, words.SEPIA)
        ink = words.PARCHMENT if count else words.SEPIA
        ui.text(str(count), _FIGURE, (cell.x + 27 + 3 * (index == 4), cell.centery), ink)
    if table.first == seat and table.starting_docks:
        ui.panel(first.inflate(-6, 22 - first.h).move(3, 0), words.BRASS, CLEAR, 11)
        ui.text("1st", theme.LABEL, first.move(3, -1).center, words.SOOT, 0.5, 30)
    ui.add(Spot(("holdings", seat), top, tip=partial(_holdings, table, seat), tab_stop=False))

    row = top.move_to(bottom=rect.bottom - 1)
    for cell, character in zip(widgets.columns(row, 9, 4), CHARACTERS, strict=True):
        fill, edge, ink = ui.skin.raised, ui.skin.edge, words.PARCHMENT
        if character is player.revealed:
            fill, edge, ink = theme.SEATS[seat], CLEAR, words.SOOT
        elif character not in player.hand:
            ui.panel(cell, ui.skin.well, CLEAR, 6)
            ui.icon("close", cell.center, 11, ui.skin.edge)
            continue
        ui.panel(cell, fill, edge, 6)
        ui.text(f"{character:d}", _FIGURE, cell.move(0, -1).center, ink, 0.5)
    ui.add(Spot(("spent", seat), row, tip=partial(_characters, table, seat), tab_stop=False))


def _holdings(table: Table, seat: int) -> Tip:
    player, cards = table.players[seat], table.board.cards
    lines = [f"{player.tokens[r]} {r.title}, worth {r.points} each" for r in Resource]
    lines += [
        f"{plural(player.supply, 'astronaut')} left",
        plural(len(player.cards), "secret card"),
    ]
    lines += [f"Played {cards[card].name}. {cards[card].text}" for card in player.played]
    lines += [f"{cards[c].name} scored {n}. {cards[c].text}" for c, n in player.scored]
    if table.first == seat:
        lines.append("First player: equal numbers act in seat order from here.")
    return tip("Holdings", *lines)


def _characters(table: Table, seat: int) -> Tip:
    player = table.players[seat]
    piles = {"In hand": player.hand, "Spent": player.spent}
    lines = (f"{n}: {listed((c.title for c in pile), 'and')}." for n, pile in piles.items() if pile)
    return tip("Characters", *lines)
