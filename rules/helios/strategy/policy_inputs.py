"""What Helios's policy network is told when a seat chooses a card to stack.

The ratings overlook much of what a level is worth: it may stop an invasion in this very round.
"""

from collections.abc import Sequence

from rules.helios.actions import Action, Verb
from rules.helios.cards import Card
from rules.helios.planning import Plan
from rules.helios.state import ROUNDS, TURNS, GameState
from rules.helios.strategy.distances import Distances, held
from rules.helios.strategy.network_inputs import LEVELS, at_least

KINDS = Card.RECON + 1
_ROUNDS, _TURNS = at_least(ROUNDS), at_least(TURNS)
_WATCHED = (Card.TRAINING, Card.RESEARCH, Card.INVASION)
_RECON, _HIDDEN, _MOST_EDGE = Card.RECON, Card.HIDDEN, 2


def kind(_state: GameState, action: Action) -> int:
    return action.target if action.verb in (Verb.PLAY, Verb.RUSE) else _RECON


def context(distances: Distances, state: GameState) -> Sequence[float] | None:
    if type(step := state.pending[-1]) is not Plan:
        return None
    seat, player = step.seat, state.players[step.seat]
    own, theirs = [0] * len(Card), [0] * len(Card)
    for owner, card, face_down, _ in state.stack:
        if owner == seat:
            own[card] += 1
        else:
            theirs[_HIDDEN if face_down else card] += 1
    borders, rivals = distances.within(held(player.colonies), 1), state.rivals(seat)
    edges, fronts, lead = [0] * (2 * _MOST_EDGE + 1), [0] * (2 * _MOST_EDGE + 1), _MOST_EDGE
    for other in rivals:
        rival = state.players[other]
        edge = min(max(player.military - rival.military, -_MOST_EDGE), _MOST_EDGE)
        edges[edge] += 1
        fronts[edge] += bool(borders & held(rival.colonies))
        lead = min(lead, player.technology - rival.technology)
    return (
        *_ROUNDS[state.round],
        *_TURNS[state.turn],
        *LEVELS[player.military],
        *LEVELS[player.technology],
        *own[: Card.DAMAGE],
        *map(player.hand.count, _WATCHED),
        *[theirs[card] / len(rivals) for card in (*_WATCHED, _HIDDEN)],
        *edges,
        *fronts,
        max(lead, -2 * _MOST_EDGE),
        min(player.supply, 4),
    )
