"""Mission Operations: what each card does when it comes up."""

from dataclasses import dataclass
from functools import cache
from typing import ClassVar

from rules.core.events import Events, Voice
from rules.core.steps import asking
from rules.helios.actions import PASS, Action, Verb
from rules.helios.blast import Blast
from rules.helios.cards import Card, playable, removed
from rules.helios.colonies import Settle
from rules.helios.events import CardNamed, CardTurned, Declined
from rules.helios.flight import Fly
from rules.helios.invasion import Invade
from rules.helios.table import HeliosStep, Order, Table
from rules.helios.tracks import STUDIES, Study


def effect(table: Table, seat: int, card: Card) -> HeliosStep:
    return _effect(seat, card, table.players[seat].movement)


@cache
def _effect(seat: int, card: Card, movement: int) -> HeliosStep:
    match card:
        case Card.TRAINING | Card.RESEARCH:
            return Study(seat, card)
        case Card.TERRAFORM:
            return Settle(seat, card)
        case Card.INVASION:
            return Invade(seat)
        case Card.BLAST:
            return Blast(seat)
        case Card.RUSE:
            return SecretOp(seat)
        case _:
            return Fly(seat, card, movement)


def turn_card(table: Table, events: Events) -> None:
    seat, card, face_down, _ = table.stack[table.turned]
    table.turned += 1
    if face_down:
        table.restack(Order(seat, card))
    if events is not None:
        events.append(CardTurned(seat, card, face_down))
    table.then(effect(table, seat, card))


@dataclass(frozen=True, slots=True)
class SecretOp(HeliosStep):
    """Ganymede's Ruse has come up, and becomes a card from the hand."""

    reaction: ClassVar[bool] = True

    def actions(self, table: Table) -> list[Action]:
        hand = table.players[self.seat].hand
        return [*(Action(Verb.PLAY, card) for card in playable(hand)), PASS]

    def resolve(self, table: Table, action: Action, events: Events) -> None:
        if action == PASS:
            if events is not None:
                events.append(Declined(self.seat, Card.RUSE))
            return
        player, card = table.players[self.seat], Card(action.target)
        player.hand = removed(player.hand, card)
        table.restack(Order(self.seat, card))
        if events is not None:
            events.append(CardNamed(self.seat, card, sixth=False))
        table.then(effect(table, self.seat, card))

    def prompt(self, table: Table, voice: Voice) -> str:
        question = "Your Ruse: choose a card from your hand to run now"
        if self.actions(table) == [PASS]:
            question = "Your Ruse finds no action card in your hand"
        return asking(voice, self.seat, question, "choosing what Ruse becomes")

    def refusal(self, table: Table, action: Action) -> str | None:
        return "Ruse becomes an action card from your hand."


@dataclass(frozen=True, slots=True)
class SixthAction(HeliosStep):
    """The Emirates may play Training or Research if it was never drawn."""

    reaction: ClassVar[bool] = True

    def actions(self, table: Table) -> list[Action]:
        deck = table.players[self.seat].deck
        return [*(Action(Verb.PLAY, card) for card in STUDIES if card in deck), PASS]

    def resolve(self, table: Table, action: Action, events: Events) -> None:
        if action == PASS:
            return
        player, card = table.players[self.seat], Card(action.target)
        player.deck = removed(player.deck, card)
        table.stack += (Order(self.seat, card),)
        table.turned += 1
        if events is not None:
            events.append(CardNamed(self.seat, card, sixth=True))
        table.then(Study(self.seat, card))

    def prompt(self, table: Table, voice: Voice) -> str:
        question = "Sixth action: play Training or Research from your deck"
        if self.actions(table) == [PASS]:
            question = "No sixth action: your deck holds no Training or Research"
        return asking(voice, self.seat, question, "looking for a sixth action")

    def refusal(self, table: Table, action: Action) -> str | None:
        return "The sixth action is a Training or Research that is still in your deck."
