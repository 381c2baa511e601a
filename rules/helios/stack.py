"""What the mechanisms share about a card that is resolving."""

from rules.core.events import Events, Voice
from rules.helios.cards import Card
from rules.helios.events import Fizzled
from rules.helios.table import Table


def fizzle(table: Table, seat: int, card: Card, found: str, events: Events) -> None:
    """The card can do nothing. `found` finishes the sentence "It found ..."."""
    table.restack(table.stack[table.turned - 1]._replace(fizzled=True))
    if events is not None:
        events.append(Fizzled(seat, card, found))


def asking(voice: Voice, seat: int, question: str, doing: str) -> str:
    """A prompt: the question for the seat itself, and for everyone else what it is doing."""
    return question if voice.listener == seat else f"{voice.who(seat)} is {doing}"
