"""Piles of cards. They are tuples, so that copies of a state can share them."""

from typing import TypeVar

Card = TypeVar("Card", bound=int | tuple[object, ...])


def added(pile: tuple[Card, ...], *cards: Card) -> tuple[Card, ...]:
    """The pile with these cards in it, sorted."""
    whole = [*pile, *cards]
    whole.sort()
    return tuple(whole)


def without(pile: tuple[Card, ...], card: Card) -> tuple[Card, ...]:
    rest = list(pile)
    rest.remove(card)
    return tuple(rest)
