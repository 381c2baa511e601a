"""The Compiler Stack: which turn gave each card, and a card that can do nothing."""

from rules.core.events import Events
from rules.helios.cards import Card
from rules.helios.events import Fizzled
from rules.helios.state import GameState


def turns(state: GameState) -> list[int]:
    """The turn that stacked each card, counting all seats' from 0. A sixth action comes after."""
    order, found, turn = state.initiative, [], 0
    for card in state.stack:
        while turn in state.empty_turns or order[turn % len(order)] != card.seat:
            turn += 1
        found.append(turn)
        turn += 1
    return found


def fizzle(state: GameState, seat: int, card: Card, found: str, events: Events) -> None:
    """The card can do nothing. `found` finishes the sentence "It found ..."."""
    state.restack(state.stack[state.turned - 1]._replace(fizzled=True))
    if events is not None:
        events.append(Fizzled(seat, card, found))
