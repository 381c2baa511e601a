"""Hiding the cards that a seat cannot see, and sampling what they might be."""

from collections.abc import Callable
from functools import partial
from random import Random

from rules.helios.cards import Card, Pile
from rules.helios.planning import scanners
from rules.helios.state import GameState, Phase


def hide(state: GameState, viewer: int) -> tuple[Pile, ...]:
    """Replace the cards that the viewer cannot see with HIDDEN. Return each seat's pool of them.

    A seat's own deck stays as it is: it has no order, so its owner can work it out.
    """
    pools: list[list[Card]] = [[] for _ in state.players]
    for seat in state.rivals(viewer):
        player = state.players[seat]
        # Counting the final score shows how much Damage was jettisoned.
        shown = player.jettisoned.count(Card.DAMAGE) if state.phase is Phase.OVER else 0
        secret = len(player.jettisoned) - shown
        pools[seat] += player.hand + player.deck + player.jettisoned[:secret]
        player.hand = (Card.HIDDEN,) * len(player.hand)
        player.deck = (Card.HIDDEN,) * len(player.deck)
        player.jettisoned = (Card.DAMAGE,) * shown + (Card.HIDDEN,) * secret
    if viewer not in scanners(state):
        stack = list(state.stack)
        for index, entry in enumerate(stack):
            if entry.face_down and entry.seat != viewer:
                pools[entry.seat].append(entry.card)
                stack[index] = entry._replace(card=Card.HIDDEN)
        state.stack = tuple(stack)
    return tuple(tuple(sorted(pool)) for pool in pools)


def guess(state: GameState, unseen: tuple[Pile, ...], rng: Random) -> None:
    """Deal each pool at random into the places that `hide` left."""
    pools = [rng.sample(pool, len(pool)) for pool in unseen]
    state.stack = tuple(
        entry._replace(card=_take_action(pools[entry.seat], rng))
        if entry.card is Card.HIDDEN
        else entry
        for entry in state.stack
    )
    for player, pool in zip(state.players, pools, strict=True):
        # Once the score is counted, all the jettisoned Damage is visible.
        take = partial(_take_action, pool, rng) if state.phase is Phase.OVER else pool.pop
        player.jettisoned = _fill(player.jettisoned, take)
        player.hand = _fill(player.hand, pool.pop)
        player.deck = _fill(player.deck, pool.pop)


def _take_action(pool: list[Card], rng: Random) -> Card:
    # Taking the first that is not Damage would leave Damage bunched at one end.
    return pool.pop(rng.choice([i for i, card in enumerate(pool) if card is not Card.DAMAGE]))


def _fill(pile: Pile, take: Callable[[], Card]) -> Pile:
    if (hidden := Card.HIDDEN) not in pile:
        return pile
    return tuple(sorted([take() if card is hidden else card for card in pile]))
