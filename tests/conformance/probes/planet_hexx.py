"""The Mission to Planet Hexx probe."""

from functools import cache

from rules.core.hexes import connected
from rules.planet_hexx.actions import Verb

REACTIONS = True
STARTING_HEXES = 2


def conserved(state):
    hexes = [*state.deck, *state.discards, *state.in_play]
    hexes += [tile.card for tile in state.galaxy.tiles[STARTING_HEXES:]]
    for player in state.players:
        hexes += [*player.hand, *(card for card in player.uploads if card is not None)]
        assert player.data >= 0
        assert 0 <= player.ship < len(state.galaxy.tiles)
        assert all(player.shown.count(card) <= player.hand.count(card) for card in player.shown)
    assert tuple(sorted(hexes)) == _whole_deck(state.pack)
    assert len(state.galaxy.at) == len(state.galaxy.tiles) == len(state.stocks)
    assert _in_one_piece(state.galaxy.tiles)
    assert min(map(min, state.stocks)) >= 0


@cache
def _whole_deck(pack):
    return tuple(n for n, card in enumerate(pack.cards) for _ in range(card.copies))


@cache
def _in_one_piece(tiles):
    return connected([tile.cell for tile in tiles])


def swap_secrets(state, seat, rng):
    rivals = [player for rival, player in enumerate(state.players) if rival != seat]
    loose = [*state.deck, *(card for player in rivals for card in player.hand)]
    for player in rivals:
        for card in player.shown:
            loose.remove(card)
    rng.shuffle(loose)
    for player in rivals:
        dealt = [loose.pop() for _ in range(len(player.hand) - len(player.shown))]
        player.hand = tuple(sorted([*dealt, *player.shown]))
    state.deck = tuple(sorted(loose))


def appearance(state, action, seat):
    secret = action.verb is Verb.DRAW and state.pending[-1].seat != seat
    return action.verb if secret else action
