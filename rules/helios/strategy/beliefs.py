"""Sampling the rivals' face-down cards, weighted by which cards players tend to hide."""

from random import Random

from rules.core.piles import added, without
from rules.helios.cards import ACTION_CARDS, Card
from rules.helios.contract import HeliosState, HeliosView

_WORTH_HIDING = {Card.TRAINING: 12, Card.INVASION: 3, Card.BLAST: 2}
"""How many times likelier than another card each is to be stacked face down."""


def guess(view: HeliosView, rng: Random) -> HeliosState:
    state = view.sample(rng)
    stack = list(state.stack)
    for index, seen in enumerate(view.state.stack):
        if seen.card is Card.HIDDEN:
            player, dealt = state.players[seen.seat], stack[index].card
            pool = [card for card in (dealt, *player.hand, *player.deck) if card in ACTION_CARDS]
            (card,) = rng.choices(pool, [_WORTH_HIDING.get(card, 1) for card in pool])
            stack[index] = seen._replace(card=card)
            if card is not dealt and card in player.hand:
                player.hand = added(without(player.hand, card), dealt)
            elif card is not dealt:
                player.deck = added(without(player.deck, card), dealt)
    state.stack = tuple(stack)
    return state
