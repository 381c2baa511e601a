"""Mission Operations: what each card does when it comes up."""

from functools import cache

from rules.core.events import Events, Voice
from rules.core.language import _
from rules.core.piles import without
from rules.helios.actions import PASS, Action, Verb
from rules.helios.blast import Blast
from rules.helios.cards import Card, playable
from rules.helios.colonies import Settle
from rules.helios.events import CardNamed, CardTurned, Declined
from rules.helios.flight import Fly
from rules.helios.invasion import Invade
from rules.helios.state import GameState, HeliosStep, StackEntry
from rules.helios.tracks import TRACK_CARDS, RaiseTrack


def effect(state: GameState, seat: int, card: Card) -> HeliosStep:
    return _effect(seat, card, state.players[seat].movement)


@cache
def _effect(seat: int, card: Card, movement: int) -> HeliosStep:
    match card:
        case Card.TRAINING | Card.RESEARCH:
            return RaiseTrack(seat, card)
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


def turn_card(state: GameState, events: Events) -> None:
    seat, card, face_down, _ = state.stack[state.turned]
    state.turned += 1
    if face_down:
        state.restack(StackEntry(seat, card))
    if events is not None:
        events.append(CardTurned(seat, card, face_down))
    state.then(effect(state, seat, card))


class SecretOp(HeliosStep):
    """When Ganymede's stacked Ruse runs, it is replaced with a card from the hand."""

    reaction = True

    def actions(self, state: GameState) -> list[Action]:
        hand = state.players[self.seat].hand
        return [*(Action(Verb.PLAY, card) for card in playable(hand)), PASS]

    def open_actions(self, state: GameState) -> list[Action]:
        return [PASS]

    def resolve(self, state: GameState, action: Action, events: Events) -> None:
        if action == PASS:
            if events is not None:
                events.append(Declined(self.seat, Card.RUSE))
            return
        player, card = state.players[self.seat], Card(action.target)
        player.hand = without(player.hand, card)
        state.restack(StackEntry(self.seat, card))
        if events is not None:
            events.append(CardNamed(self.seat, card, sixth=False))
        state.then(effect(state, self.seat, card))

    def prompt(self, state: GameState, voice: Voice) -> str:
        question = _("Your Ruse: choose a card from your hand to run now")
        if self.actions(state) == [PASS]:
            question = _("Your Ruse finds no action card in your hand")
        return voice.ask(self.seat, question, _("{name} is choosing what Ruse becomes"))

    def refusal(self, state: GameState, action: Action) -> str | None:
        return _("Ruse becomes an action card from your hand.")


class SixthAction(HeliosStep):
    """The Emirates may play Training or Research if it was never drawn."""

    reaction = True

    def actions(self, state: GameState) -> list[Action]:
        deck = state.players[self.seat].deck
        return [*(Action(Verb.PLAY, card) for card in TRACK_CARDS if card in deck), PASS]

    def open_actions(self, state: GameState) -> list[Action]:
        return [PASS]

    def resolve(self, state: GameState, action: Action, events: Events) -> None:
        if action == PASS:
            return
        player, card = state.players[self.seat], Card(action.target)
        player.deck = without(player.deck, card)
        state.stack += (StackEntry(self.seat, card),)
        state.turned += 1
        if events is not None:
            events.append(CardNamed(self.seat, card, sixth=True))
        state.then(RaiseTrack(self.seat, card))

    def prompt(self, state: GameState, voice: Voice) -> str:
        question = _("Sixth action: play Training or Research from your deck")
        if self.actions(state) == [PASS]:
            question = _("No sixth action: your deck holds no Training or Research")
        return voice.ask(self.seat, question, _("{name} is looking for a sixth action"))

    def refusal(self, state: GameState, action: Action) -> str | None:
        return _("The sixth action is a Training or Research that is still in your deck.")
