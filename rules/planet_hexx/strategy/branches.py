"""The few ways that a turn can go from here that are worth following on the real table."""

from collections.abc import Hashable
from heapq import nlargest
from operator import itemgetter

from rules.core.contract import CHANCE
from rules.planet_hexx import routes
from rules.planet_hexx.actions import COLLECT, DRAWS, PASS, Action, Verb
from rules.planet_hexx.cards import Cue, added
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

_KEPT = 1.5
"""A surprise waits in a hand while other hexes come and go, so it is likelier to be there."""


def options(table: Table, most: int) -> list[tuple[float, Plan]]:
    """The actor's best plans by rule of thumb, each with its rating. A flight is one plan."""
    step, seat = table.pending[-1], table.actor
    if isinstance(step, OfferCubes):
        return [(0, (COLLECT,))]
    if isinstance(step, Window) and len(table.actions()) == 1:
        return [(0, (PASS,))]
    captain = Captain(table, seat, ACTIONS)
    if isinstance(step, Steer):
        found = nlargest(most, choices.flights(captain), key=itemgetter(0))
        return [(rating, routes.plan(table, route)) for rating, route in found]
    rated = choices.candidates(step, captain)
    return [(rating, (action,)) for rating, action in nlargest(most, rated, key=itemgetter(0))]


def outcomes(table: Table) -> list[tuple[float, Table]]:
    """Where the die, the deck or a rival may take the active player's turn, each with a weight."""
    step = table.pending[-1]
    if isinstance(step, DrawHexes):
        return _draws(table, step.seat)
    if isinstance(step, Window):
        return _ambushes(table, step)
    if table.actor == CHANCE:
        faces = zip(table.weights(), table.actions(), strict=True)
        return [(weight, _after(table, face)) for weight, face in faces]
    return [(1, _after(table, *options(table, 1)[0][1]))]


def _draws(table: Table, seat: int) -> list[tuple[float, Table]]:
    """One middling hex stands for all that the file needs, and another for the rest."""
    hand = Hand(table, table.players[seat])
    kinds = hand.known.kinds
    needed = [card for card in table.deck if table.card(card).type in hand.missing]
    others = [card for card in table.deck if table.card(card).type not in hand.missing]

    def middling(pile: list[int]) -> int:
        worths = {card: sum(kinds[card]) for card in pile}
        mean = sum([worths[card] for card in pile]) / len(pile)
        return min(worths, key=lambda card: abs(worths[card] - mean))

    return [(len(pile), _after(table, DRAWS[middling(pile)])) for pile in (needed, others) if pile]


def _ambushes(table: Table, window: Window) -> list[tuple[float, Table]]:
    """The rival's hand is only a guess, so each surprise counts by its chance of being there."""
    found, calm = [], 1.0
    if window.happening.cue is not Cue.ROLLS:  # no choice of the player's can avoid those
        for card in window.playable(table):
            if chance := calm * _chance_held(table, window.seat, card):
                armed = table.copy()
                rival = armed.players[window.seat]
                if card not in rival.shown:
                    rival.hand = added(rival.hand, card)
                armed.apply(Action(Verb.SURPRISE, card))
                found.append((chance, armed))
                calm -= chance
    return [*found, (calm, _after(table, PASS))]


def _chance_held(table: Table, seat: int, card: int) -> float:
    """As far as the active player can tell."""
    player, rivals = table.players[seat], [table.players[r] for r in table.rivals(table.active)]
    if card in player.shown:
        return 1
    copies = table.deck.count(card) + sum(
        [r.hand.count(card) - r.shown.count(card) for r in rivals]
    )
    unseen = len(table.deck) + sum([len(r.hand) - len(r.shown) for r in rivals])
    share = _KEPT * (len(player.hand) - len(player.shown)) / max(unseen, 1)
    return 1 - max(1 - share, 0) ** copies


def _after(table: Table, *steps: Action) -> Table:
    table = table.copy()
    for action in steps:
        table.apply(action)
    return table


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
