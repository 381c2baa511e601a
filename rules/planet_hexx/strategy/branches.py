"""The branches that the expectimax search follows from a state."""

from collections.abc import Hashable
from heapq import nlargest
from operator import itemgetter

from rules.core.contract import CHANCE
from rules.core.piles import added
from rules.core.strategy import THOROUGH
from rules.planet_hexx import routes
from rules.planet_hexx.actions import COLLECT, DRAWS, PASS, Action, Verb
from rules.planet_hexx.data import OfferCubes
from rules.planet_hexx.flight import Steer
from rules.planet_hexx.hand import DrawHexes
from rules.planet_hexx.pack import Trigger
from rules.planet_hexx.state import ACTIONS, GameState
from rules.planet_hexx.strategy import ratings
from rules.planet_hexx.strategy.assessor import Assessor
from rules.planet_hexx.strategy.heuristics import hand_of
from rules.planet_hexx.surprises import Window
from rules.planet_hexx.turns import Act, NextTurn

Plan = tuple[Action, ...]

_KEPT = 1.5
"""Players keep surprises longer than other hexes, so a hand is this much likelier to hold one."""


def options(state: GameState, most: int, *, thorough: bool = False) -> list[tuple[float, Plan]]:
    """The actor's best plans by the heuristics, each with its rating. A flight is one plan."""
    step, seat = state.pending[-1], state.actor
    if isinstance(step, OfferCubes):
        return [(0, (COLLECT,))]
    if isinstance(step, Window) and len(state.actions()) == 1:
        return [(0, (PASS,))]
    assessor = Assessor(state, seat, THOROUGH if thorough else ACTIONS)
    if isinstance(step, Steer):
        found = nlargest(most, ratings.flights(assessor), key=itemgetter(0))
        return [(rating, routes.plan(state, route)) for rating, route in found]
    rated = ratings.candidates(step, assessor)
    return [(rating, (action,)) for rating, action in nlargest(most, rated, key=itemgetter(0))]


def outcomes(state: GameState) -> list[tuple[float, GameState]]:
    """The weighted outcomes of a roll, a draw or a rival's decision."""
    step = state.pending[-1]
    if isinstance(step, DrawHexes):
        return _draws(state, step.seat)
    if isinstance(step, Window):
        return _surprise_outcomes(state, step)
    if state.actor == CHANCE:
        faces = zip(state.weights(), state.actions(), strict=True)
        return [(weight, _after(state, face)) for weight, face in faces]
    return [(1, _after(state, *options(state, 1)[0][1]))]


def _draws(state: GameState, seat: int) -> list[tuple[float, GameState]]:
    """One typical hex stands for all those that the file needs, and another for the rest."""
    hand = hand_of(state, state.players[seat])
    hold_values = hand.known.hold_values
    needed = [card for card in state.deck if state.card(card).type in hand.missing]
    others = [card for card in state.deck if state.card(card).type not in hand.missing]

    def typical(pile: list[int]) -> int:
        worths = {card: sum(hold_values[card]) for card in pile}
        mean = sum([worths[card] for card in pile]) / len(pile)
        return min(worths, key=lambda card: abs(worths[card] - mean))

    return [(len(pile), _after(state, DRAWS[typical(pile)])) for pile in (needed, others) if pile]


def _surprise_outcomes(state: GameState, window: Window) -> list[tuple[float, GameState]]:
    """The rival's hand is a sample, so each surprise is weighted by the chance that it is held."""
    found, unanswered = [], 1.0
    if window.occurrence.trigger is not Trigger.ROLLS:  # The player cannot avoid those.
        for card in window.playable(state):
            if chance := unanswered * _chance_held(state, window.seat, card):
                armed = state.copy()
                rival = armed.players[window.seat]
                if card not in rival.shown:
                    rival.hand = added(rival.hand, card)
                armed.apply(Action(Verb.SURPRISE, card))
                found.append((chance, armed))
                unanswered -= chance
    return [*found, (unanswered, _after(state, PASS))]


def _chance_held(state: GameState, seat: int, card: int) -> float:
    """The chance that a seat holds a card, from what the active player knows."""
    player, rivals = state.players[seat], [state.players[r] for r in state.rivals(state.active)]
    if card in player.shown:
        return 1
    held = sum([rival.hand.count(card) - rival.shown.count(card) for rival in rivals])
    copies = state.deck.count(card) + held
    unseen = len(state.deck) + sum([len(r.hand) - len(r.shown) for r in rivals])
    share = _KEPT * (len(player.hand) - len(player.shown)) / max(unseen, 1)
    return 1 - max(1 - share, 0) ** copies


def _after(state: GameState, *steps: Action) -> GameState:
    state = state.copy()
    for action in steps:
        state.apply(action)
    return state


def actions_left(state: GameState, seat: int) -> int | None:
    """The seat's actions left: 0 once its turn is over, and None in the middle of an action."""
    step = state.step
    if step is None or state.active != seat or state.first is None:
        return 0
    if isinstance(step, Act):
        return state.turn.actions
    refilling = isinstance(step, DrawHexes) and isinstance(state.pending[-2], NextTurn)
    return 0 if refilling else None


def key(state: GameState) -> Hashable:
    """A transposition key for a state between two actions."""
    players = [(p.ship, p.landed, p.data, p.hand, p.uploads) for p in state.players]
    return state.galaxy.tiles, state.turn[:-1], *state.stocks, *players
