"""The few ways that a turn can go from here that are worth following on the real table."""

from collections.abc import Hashable
from heapq import nlargest
from operator import itemgetter

from rules.planet_hexx import routes
from rules.planet_hexx.actions import COLLECT, DRAWS, PASS, Action
from rules.planet_hexx.data import OfferCubes
from rules.planet_hexx.flight import Steer
from rules.planet_hexx.hand import DrawHexes
from rules.planet_hexx.strategy import choices
from rules.planet_hexx.strategy.captain import Captain
from rules.planet_hexx.strategy.worth import Hand
from rules.planet_hexx.surprises import Window
from rules.planet_hexx.table import ACTIONS, Table
from rules.planet_hexx.turns import Act, Next

Plan = tuple[Action, ...]


def options(table: Table, most: int) -> list[tuple[float, Plan]]:
    """The actor's best plans by rule of thumb, each with its rating. A flight is one plan."""
    step, seat = table.pending[-1], table.actor
    if isinstance(step, OfferCubes):
        return [(0, (COLLECT,))]
    if isinstance(step, Window) and (seat != table.active or len(table.actions()) == 1):
        return [(0, (PASS,))]  # a rival's hand is only a guess, and most hold no answer
    captain = Captain(table, seat, ACTIONS)
    if isinstance(step, Steer):
        found = nlargest(most, choices.flights(captain), key=itemgetter(0))
        return [(rating, routes.plan(table, route)) for rating, route in found]
    rated = choices.candidates(step, captain)
    return [(rating, (action,)) for rating, action in nlargest(most, rated, key=itemgetter(0))]


def outcomes(table: Table) -> list[tuple[int, Action]]:
    """With weights. In a draw, one hex stands for all that the file needs and one for the rest."""
    step = table.pending[-1]
    if not isinstance(step, DrawHexes):
        return list(zip(table.weights(), table.actions(), strict=True))
    hand = Hand(table, table.players[step.seat])
    deck = sorted(table.deck, key=hand.known.usefulness.__getitem__)
    needed = [card for card in deck if table.card(card).type in hand.missing]
    others = [card for card in deck if table.card(card).type not in hand.missing]
    return [(len(pile), DRAWS[pile[len(pile) // 2]]) for pile in (needed, others) if pile]


def actions_left(table: Table, seat: int) -> int | None:
    """Between two of the seat's actions, how many it has. After its turn 0, and otherwise None."""
    step = table.step
    if step is None or table.active != seat or table.first is None:
        return 0
    if isinstance(step, Act):
        return table.turn.actions
    refilling = isinstance(step, DrawHexes) and isinstance(table.pending[-2], Next)
    return 0 if refilling else None


def key(table: Table) -> Hashable:
    """Between actions, all that tells two tables apart."""
    players = [(p.ship, p.landed, p.data, p.hand, p.uploads) for p in table.players]
    return table.galaxy.tiles, table.turn[:-1], *table.stocks, *players
