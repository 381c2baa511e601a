"""Hiding the hexes that a seat cannot see, and sampling them again."""

from random import Random

from rules.planet_hexx.pack import HIDDEN, Pile
from rules.planet_hexx.state import GameState


def hide(state: GameState, viewer: int) -> Pile:
    """Replace the deck and rivals' unseen hexes with HIDDEN, and return one pool of them."""
    pool = list(state.deck)
    state.deck = (HIDDEN,) * len(pool)
    for seat, player in enumerate(state.players):
        if seat != viewer:
            pool += player.hand
            for card in player.shown:
                pool.remove(card)
            player.hand = (HIDDEN,) * (len(player.hand) - len(player.shown)) + player.shown
    return tuple(sorted(pool))


def guess(state: GameState, unseen: Pile, rng: Random) -> None:
    """Deal the pool at random into the places that `hide` left."""
    pool = list(unseen)
    for player in state.players:
        if count := player.hand.count(HIDDEN):
            dealt = [pool.pop(rng.randrange(len(pool))) for _ in range(count)]
            player.hand = tuple(sorted((*dealt, *player.shown)))
    state.deck = tuple(pool)
