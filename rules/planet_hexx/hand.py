"""Drawing, discarding and salvaging hexes."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar

from rules.core.events import NOBODY, Events, Voice, plural
from rules.core.steps import asking
from rules.planet_hexx.abilities import Cause, happen
from rules.planet_hexx.actions import DISCARDS, DRAWS, SALVAGES, Action, Verb
from rules.planet_hexx.cards import Pile, added, without
from rules.planet_hexx.effects import Copy, Discard, Draw, Salvage
from rules.planet_hexx.events import Discarded, Drew, Reshuffled, Salvaged
from rules.planet_hexx.table import HAND, HexxStep, Table, shared

NOT_IN_HAND = "That hex is not in your hand."


def discard(table: Table, seat: int, card: int, events: Events, *, refresh: bool = False) -> None:
    table.players[seat].give_up(card)
    table.discards += (card,)
    if events is not None:
        events.append(Discarded(seat, table.card(card), refresh))


def _salvage(table: Table, seat: int, card: int, events: Events) -> None:
    player = table.players[seat]
    table.discards = without(table.discards[::-1], card)[::-1]
    player.hand, player.shown = added(player.hand, card), added(player.shown, card)
    if events is not None:
        events.append(Salvaged(seat, table.card(card)))


@lru_cache(maxsize=1)
def _copies(deck: Pile) -> Counter[int]:
    """A draw's actions and its weights are asked for one after the other."""
    return Counter(deck)


@dataclass(frozen=True, slots=True)
class DrawHexes(HexxStep):
    count: int
    chance: ClassVar[str] = "draw"

    def begin(self, table: Table, events: Events) -> bool:
        if self.count > 0 and table.discards and not table.deck:
            table.deck, table.discards = tuple(sorted(table.discards)), ()
            if events is not None:
                events.append(Reshuffled(NOBODY))
        return self.count > 0 and bool(table.deck)

    def actions(self, table: Table) -> list[Action]:
        return list(map(DRAWS.__getitem__, _copies(table.deck)))

    def weights(self, table: Table) -> list[int]:
        return list(_copies(table.deck).values())

    def resolve(self, table: Table, action: Action, events: Events) -> None:
        player, card = table.players[self.seat], action.target
        table.deck, player.hand = without(table.deck, card), added(player.hand, card)
        if events is not None:
            events.append(Drew(self.seat, table.card(card)))
        if self.count > 1:
            table.then(shared(DrawHexes, self.seat, self.count - 1))


@dataclass(frozen=True, slots=True)
class DiscardHexes(HexxStep):
    count: int
    cause: Cause | None = None
    """None at the end of a turn."""

    def begin(self, table: Table, events: Events) -> bool:
        return self.count > 0 and bool(table.players[self.seat].hand)

    def actions(self, table: Table) -> list[Action]:
        return DISCARDS.each(table.players[self.seat].hand)

    def resolve(self, table: Table, action: Action, events: Events) -> None:
        discard(table, self.seat, action.target, events)
        table.then(DiscardHexes(self.seat, self.count - 1, self.cause))

    def prompt(self, table: Table, voice: Voice) -> str:
        why = table.card(self.cause.card).name if self.cause else f"Keep {HAND}"
        hexes = plural(min(self.count, len(table.players[self.seat].hand)), "hex", "hexes")
        return asking(voice, self.seat, f"{why}: discard {hexes}", f"discarding {hexes}")

    def refusal(self, table: Table, action: Action) -> str:
        return NOT_IN_HAND if action.verb is Verb.DISCARD else "First discard a hex from your hand."


@dataclass(frozen=True, slots=True)
class PickDiscard(HexxStep):
    cause: Cause

    def begin(self, table: Table, events: Events) -> bool:
        return bool(table.discards)

    def actions(self, table: Table) -> list[Action]:
        return SALVAGES.each(sorted(table.discards))

    def resolve(self, table: Table, action: Action, events: Events) -> None:
        _salvage(table, self.seat, action.target, events)

    def prompt(self, table: Table, voice: Voice) -> str:
        question = f"{table.card(self.cause.card).name}: take a hex from the discards"
        return asking(voice, self.seat, question, "searching the discards")

    def refusal(self, table: Table, action: Action) -> str:
        return "Take one of the hexes in the discard pile."


@happen.register
def _draw(effect: Draw, table: Table, cause: Cause, seat: int, events: Events) -> None:
    table.then(DrawHexes(seat, effect.hexes))


@happen.register
def _discard(effect: Discard, table: Table, cause: Cause, seat: int, events: Events) -> None:
    table.then(DiscardHexes(seat, effect.hexes, cause))


@happen.register
def _search(effect: Salvage, table: Table, cause: Cause, seat: int, events: Events) -> None:
    table.then(PickDiscard(seat, cause))


@happen.register
def _copy(effect: Copy, table: Table, cause: Cause, seat: int, events: Events) -> None:
    if cause.answers is not None and cause.answers in table.discards:
        _salvage(table, seat, cause.answers, events)
