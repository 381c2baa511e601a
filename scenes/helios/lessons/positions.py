"""Helpers for writing a lesson's position on the Alpha board, and naming its hotspots."""

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import replace

from rules.helios.cards import ACTION_DECK, Card
from rules.helios.position import Position, Seat, StackedCard
from rules.helios.state import TURNS, Phase

YOU, VEGA, RIGEL = range(3)
CELLS = {
    "-2,-2": 27,
    "-2,0": 29,
    "-2,2": 31,
    "0,-3": 44,
    "0,-2": 45,
    "0,0": 47,
    "1,1": 57,
    "2,-4": 61,
    "2,-3": 62,
    "2,-1": 64,
    "3,-4": 70,
    "3,-1": 73,
    "4,-4": 78,
    "4,-2": 80,
}
"""Hotspots name a hex by its number. This table avoids reading the map at start-up."""


def hexes(names: str) -> list[Hashable]:
    return [("hex", CELLS[name]) for name in names.split()]


def stacked(*numbers: int) -> list[Hashable]:
    """Cards on the stack, by the numbers that the screen gives them."""
    return [("stack", number - 1) for number in numbers]


def held(card: Card) -> list[Hashable]:
    return [("card", card)]


def draws(cards: str) -> list[str]:
    return [f"chance: draw {card}" for card in cards.split()]


def player(ship: str, *, military: int, technology: int, colonies: str, hand: str) -> Seat:
    return Seat(
        ship=ship,
        military=military,
        technology=technology,
        faction=None,
        colonies=colonies.split(),
        hand=hand.split(),
        deck=[],
        spent=[],
        jettisoned=[],
        new_damage=0,
        ruse=True,
        recon=True,
    )


def position(
    round: int, players: Sequence[Seat], order: list[int], turns: Sequence[str], resolved: int = 0
) -> Position:
    """Each of `turns` is a card from every seat in `order`: "Recon", or "(Blast)" for face down."""
    plays = [play for turn in turns for play in zip(order, turn.split(), strict=True)]
    stack = [
        StackedCard(seat=seat, card=play.strip("()"), face_down="(" in play)
        for seat, play in plays
        if play != Card.RECON.title
    ]
    return Position(
        round=round,
        phase=Phase.OPERATIONS if len(turns) == TURNS else Phase.PLANNING,
        turns_taken=len(plays),
        cards_resolved=resolved,
        initiative=order,
        first_initiative=order,
        military_arrivals=order,
        players=[
            _after(each, [play for who, play in plays if who == seat])
            for seat, each in enumerate(players)
        ],
        stack=stack,
    )


def _after(seat: Seat, plays: list[str]) -> Seat:
    """Whatever is neither played nor in the hand is in the deck."""
    out = Counter(seat.hand + [play.strip("()") for play in plays])
    deck = Counter(card.title for card in ACTION_DECK) - out
    ruse = not any("(" in play for play in plays)
    return replace(seat, deck=list(deck.elements()), ruse=ruse, recon=Card.RECON.title not in plays)
