"""The toy game's probe."""

from rules.core.contract import OVER
from rules.core.hexes import connected
from tests.conformance.toy import BIDS, CARDS, HEXES

REACTIONS = True


def conserved(state):
    cards = [*state.hands, state.chest, *state.deck, *state.spent]
    assert tuple(sorted(filter(None, cards))) == CARDS
    assert len(set(state.board)) + state.supply == HEXES
    assert sum(state.coins) == len(state.board) - 2
    assert connected(state.board)
    assert set(state.pawns) <= set(state.board)


def swap_secrets(state, seat, rng):
    rivals = [rival for rival in state.seats if rival != seat and state.actor != OVER]
    cards = [*filter(None, [state.chest, *state.deck, *(state.hands[r] for r in rivals)])]
    rng.shuffle(cards)
    for rival in rivals:
        state.hands[rival] = state.hands[rival] and cards.pop()
        state.bids[rival] = state.bids[rival] and rng.choice(BIDS)
    state.chest = state.chest and cards.pop()
    state.deck = sorted(cards)


def appearance(state, action, seat):
    secret = action[0] in ("deal", "bid") and state.pending[-1].seat != seat
    return action[0] if secret else action
