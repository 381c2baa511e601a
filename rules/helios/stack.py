"""What the mechanisms share about a card that is resolving."""

from rules.core.events import Events
from rules.helios.cards import Card
from rules.helios.events import Fizzled
from rules.helios.table import Table


def fizzle(table: Table, seat: int, card: Card, found: str, events: Events) -> None:
    """The card can do nothing. `found` finishes the sentence "It found ..."."""
    table.restack(table.stack[table.turned - 1]._replace(fizzled=True))
    if events is not None:
        events.append(Fizzled(seat, card, found))
