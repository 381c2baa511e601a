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
from rules.planet_hexx.state import ACTIONS, GameState
from rules.planet_hexx.strategy import choices
from rules.planet_hexx.strategy.captain import Captain
from rules.planet_hexx.strategy.worth import Hand
from rules.planet_hexx.surprises import Window
from rules.planet_hexx.turns import Act, Next

Plan = tuple[Action, ...]

_KEPT = 1.5
"""A surprise waits in a hand while other hexes come and go, so it is likelier to be there."""


def options(state: GameState, most: int) -> list[tuple[float, Plan]]:
    """The actor's best plans by rule of thumb, each with its rating. A flight is one plan."""
    step, seat = state.pending[-1], state.actor
    if isinstance(step, OfferCubes):
        return [(0, (COLLECT,))]
    if isinstance(step, Window) and len(state.actions()) == 1:
        return [(0, (PASS,))]
    captain = Captain(state, seat, ACTIONS)
    if isinstance(step, Steer):
        found = nlargest(most, choices.flights(captain), key=itemgetter(0))
        return [(rating, routes.plan(state, route)) for rating, route in found]
    rated = choices.candidates(step, captain)
    return [(rating, (action,)) for rating, action in nlargest(most, rated, key=itemgetter(0))]


def outcomes(state: GameState) -> list[tuple[float, GameState]]:
    """Where the die, the deck or a rival may take the active player's turn, each with a weight."""
    step = state.pending[-1]
    if isinstance(step, DrawHexes):
        return _draws(state, step.seat)
    if isinstance(step, Window):
        return _ambushes(state, step)
    if state.actor == CHANCE:
        faces = zip(state.weights(), state.actions(), strict=True)
        return [(weight, _after(state, face)) for weight, face in faces]
    return [(1, _after(state, *options(state, 1)[0][1]))]


def _draws(state: GameState, seat: int) -> list[tuple[float, GameState]]:
    """One middling hex stands for all that the file needs, and another for the rest."""
    hand = Hand(state, state.players[seat])
    kinds = hand.known.kinds
    needed = [card for card in state.deck if state.card(card).type in hand.missing]
    others = [card for card in state.deck if state.card(card).type not in hand.missing]

    def middling(pile: list[int]) -> int:
        worths = {card: sum(kinds[card]) for card in pile}
        mean = sum([worths[card] for card in pile]) / len(pile)
        return min(worths, key=lambda card: abs(worths[card] - mean))

    return [(len(pile), _after(state, DRAWS[middling(pile)])) for pile in (needed, others) if pile]


def _ambushes(state: GameState, window: Window) -> list[tuple[float, GameState]]:
    """The rival's hand is only a guess, so each surprise counts by its chance of being there."""
    found, calm = [], 1.0
    if window.happening.cue is not Cue.ROLLS:  # no choice of the player's can avoid those
        for card in window.playable(state):
            if chance := calm * _chance_held(state, window.seat, card):
                armed = state.copy()
                rival = armed.players[window.seat]
                if card not in rival.shown:
                    rival.hand = added(rival.hand, card)
                armed.apply(Action(Verb.SURPRISE, card))
                found.append((chance, armed))
                calm -= chance
    return [*found, (calm, _after(state, PASS))]


def _chance_held(state: GameState, seat: int, card: int) -> float:
    """As far as the active player can tell."""
    player, rivals = state.players[seat], [state.players[r] for r in state.rivals(state.active)]
    if card in player.shown:
        return 1
    copies = state.deck.count(card) + sum(
        [r.hand.count(card) - r.shown.count(card) for r in rivals]
    )
    unseen = len(state.deck) + sum([len(r.hand) - len(r.shown) for r in rivals])
    share = _KEPT * (len(player.hand) - len(player.shown)) / max(unseen, 1)
    return 1 - max(1 - share, 0) ** copies


def _after(state: GameState, *steps: Action) -> GameState:
    state = state.copy()
    for action in steps:
        state.apply(action)
    return state


def actions_left(state: GameState, seat: int) -> int | None:
    """Between two of the seat's actions, how many it has. After its turn 0, and otherwise None."""
    step = state.step
    if step is None or state.active != seat or state.first is None:
        return 0
    if isinstance(step, Act):
        return state.turn.actions
    refilling = isinstance(step, DrawHexes) and isinstance(state.pending[-2], Next)
    return 0 if refilling else None


def key(state: GameState) -> Hashable:
    """Between actions, all that tells two tables apart."""
    players = [(p.ship, p.landed, p.data, p.hand, p.uploads) for p in state.players]
    return state.galaxy.tiles, state.turn[:-1], *state.stocks, *players
