"""Hiding the cards that a seat cannot see, and guessing them back."""

from random import Random

from rules.helios.cards import Card, Pile
from rules.helios.planning import scanners
from rules.helios.table import Phase, Table


def hide(table: Table, viewer: int) -> tuple[Pile, ...]:
    """Replace the viewer's unknowns with HIDDEN, and return each seat's pool of them.

    A seat's own deck stays as it is: it has no order, so its owner can work it out.
    """
    pools: list[list[Card]] = [[] for _ in table.players]
    for seat in table.rivals(viewer):
        player = table.players[seat]
        # Counting the final score shows how much Damage went overboard.
        shown = player.jettisoned.count(Card.DAMAGE) if table.phase is Phase.OVER else 0
        secret = len(player.jettisoned) - shown
        pools[seat] += player.hand + player.deck + player.jettisoned[:secret]
        player.hand = (Card.HIDDEN,) * len(player.hand)
        player.deck = (Card.HIDDEN,) * len(player.deck)
        player.jettisoned = (Card.DAMAGE,) * shown + (Card.HIDDEN,) * secret
    if viewer not in scanners(table):
        stack = list(table.stack)
        for index, order in enumerate(stack):
            if order.face_down and order.seat != viewer:
                pools[order.seat].append(order.card)
                stack[index] = order._replace(card=Card.HIDDEN)
        table.stack = tuple(stack)
    return tuple(tuple(sorted(pool)) for pool in pools)


def guess(table: Table, unseen: tuple[Pile, ...], rng: Random) -> None:
    """Deal each pool at random into the places that `hide` left."""
    pools = [rng.sample(pool, len(pool)) for pool in unseen]
    table.stack = tuple(
        order._replace(card=_take(pools[order.seat], damage=False))
        if order.card is Card.HIDDEN
        else order
        for order in table.stack
    )
    for player, pool in zip(table.players, pools, strict=True):
        player.jettisoned = _fill(player.jettisoned, pool, damage=table.phase is not Phase.OVER)
        # Passing over Damage has left it bunched at the front.
        rng.shuffle(pool)
        player.hand = _fill(player.hand, pool)
        player.deck = _fill(player.deck, pool)


def _take(pool: list[Card], *, damage: bool) -> Card:
    return pool.pop(next(i for i, card in enumerate(pool) if damage or card is not Card.DAMAGE))


def _fill(pile: Pile, pool: list[Card], *, damage: bool = True) -> Pile:
    return tuple(
        sorted(_take(pool, damage=damage) if card is Card.HIDDEN else card for card in pile)
    )
