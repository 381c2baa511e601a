"""Event hexes, and the windows in which a surprise can answer what has just happened."""

from typing import NamedTuple

from rules.core.events import NOBODY, Events, Voice
from rules.core.language import _
from rules.core.piles import without
from rules.planet_hexx.abilities import NO_SWAP, Cause, effect_steps
from rules.planet_hexx.actions import PASS, SURPRISES, Action, Verb
from rules.planet_hexx.card_text import trigger_text
from rules.planet_hexx.events import Acted, Lost, Played, Resolved, Surprised
from rules.planet_hexx.pack import Card, Pile, Trigger
from rules.planet_hexx.reach import can_swap
from rules.planet_hexx.state import GameState, HexxStep

_MEETS = Trigger.MEETS  # Looking up an enum's member is slow in Python 3.11.


class Occurrence(NamedTuple):
    """Something that the active player did."""

    trigger: Trigger
    amount: int = 0
    tile: int | None = None
    card: int | None = None
    victim: int | None = None


def spend_action(state: GameState, events: Events) -> None:
    state.turn = state.turn.spent()
    if events is not None:
        events.append(Acted(state.active))


def pay(state: GameState, seat: int, data: int, events: Events) -> None:
    state.players[seat].data -= data
    if data and events is not None:
        events.append(Lost(seat, data, paid=True))


def play_event(state: GameState, cause: Cause, events: Events) -> None:
    """Pay any cost, resolve the text, and then discard it."""
    seat, design = cause.seat, state.card(cause.card)
    state.players[seat].remove_card(cause.card)
    state.in_play += (cause.card,)
    if events is not None:
        events.append((Surprised if design.surprise else Played)(seat, design))
    pay(state, seat, design.cost, events)
    state.then(*effect_steps(design.effects, cause), DiscardEvent(seat, cause.card))


def event_refusal(state: GameState, seat: int, card: int) -> str | None:
    design = state.card(card)
    if design.is_map:
        return _("{design} is a map hex: place it in the galaxy.").format(design=design.name)
    if design.surprise:
        return surprise_refusal(state, seat, card, None)
    if design.only_swaps and not can_swap(state, seat):
        return NO_SWAP
    return _cost_refusal(state, seat, design)


def surprise_refusal(
    state: GameState, seat: int, card: int, occurrence: Occurrence | None
) -> str | None:
    """Why a seat may not play a hex as a surprise now. It may be asked out of turn."""
    design = state.card(card)
    if design.surprise is None:
        return _(
            "{design} is not a surprise: it can be played only as an action of your turn."
        ).format(design=design.name)
    if seat in state.turn.surprised:
        return _("You may play only one surprise in each rival’s turn.")
    if seat == state.active and not state.turn.actions:
        return _("On your own turn a surprise costs an action, and you have none left.")
    if occurrence is None or card not in answers(state, seat, occurrence):
        return _("{design} is a surprise. It waits until {trigger}.").format(
            design=design.name, trigger=trigger_text(design.surprise)
        )
    return _cost_refusal(state, seat, design)


def _cost_refusal(state: GameState, seat: int, design: Card) -> str | None:
    data = state.players[seat].data
    if data < design.cost:
        return _("{design} costs {cost} data, and you have {data}.").format(
            design=design.name, cost=design.cost, data=data
        )
    return None


def answers(state: GameState, seat: int, occurrence: Occurrence) -> Pile:
    """The pack's surprises that this seat could answer with, if it held them."""
    trigger, amount, tile, card, victim = occurrence
    if victim is not None and victim != seat:
        return ()
    if trigger is _MEETS and state.players[seat].ship != tile:
        return ()
    own, rivals = state.pack.fitting[trigger, amount, card]
    return own if seat == state.active else rivals


def surprise_steps(
    state: GameState,
    seat: int,
    trigger: Trigger,
    amount: int = 0,
    tile: int | None = None,
    card: int | None = None,
    victim: int | None = None,
) -> list[HexxStep]:
    """The step that offers surprises after an occurrence, if the pack has any that fit it."""
    if not any(state.pack.fitting[trigger, amount, card]):
        return []
    return [OfferSurprises(seat, Occurrence(trigger, amount, tile, card, victim))]


def _may_be_held(state: GameState, card: int) -> bool:
    """Whether any copy of a design could be in a hand, being in no file and not discarded."""
    loose = state.pack.cards[card].copies - state.discards.count(card)
    for player in state.players:
        loose -= player.uploads.count(card)
    return loose > 0


class DiscardEvent(HexxStep):
    card: int

    def begin(self, state: GameState, events: Events) -> bool:
        state.in_play = without(state.in_play, self.card)
        state.discards += (self.card,)
        if events is not None:
            events.append(Resolved(self.seat, state.card(self.card)))
        return False


class OfferSurprises(HexxStep):
    """Opens a window for each seat, in turn order, that any surprise in the pack would suit."""

    occurrence: Occurrence

    def begin(self, state: GameState, events: Events) -> bool:
        for seat in reversed(state.in_order(self.seat)):
            if answers(state, seat, self.occurrence):
                state.pending.append(Window(seat, self.occurrence))
        return False


class Window(HexxStep):
    """A chance to play a surprise. Whether it opens depends only on public information."""

    occurrence: Occurrence

    reaction = True

    def playable(self, state: GameState) -> list[int]:
        """The surprises that the seat could play, if it held them."""
        seat, turn = self.seat, state.turn
        if seat in turn.surprised or (seat == state.active and not turn.actions):
            return []
        cards, data = state.pack.cards, state.players[seat].data
        return [card for card in answers(state, seat, self.occurrence) if cards[card].cost <= data]

    def begin(self, state: GameState, events: Events) -> bool:
        for card in self.playable(state):
            if _may_be_held(state, card):
                return bool(state.players[self.seat].hand)
        return False

    def actions(self, state: GameState) -> list[Action]:
        hand = state.players[self.seat].hand
        return [PASS, *[SURPRISES[card] for card in self.playable(state) if card in hand]]

    def open_actions(self, state: GameState) -> list[Action]:
        return [PASS]

    def reactors(self, state: GameState) -> list[int]:
        seats: list[int] = []
        for step in reversed(state.pending):
            if not isinstance(step, Window) or step.occurrence != self.occurrence:
                break
            if step.begin(state, None):
                seats.append(step.seat)
        return seats

    def resolve(self, state: GameState, action: Action, events: Events) -> None:
        if action == PASS:
            return
        if self.seat == state.active:
            spend_action(state, events)
        else:
            state.turn = state.turn._replace(surprised=(*state.turn.surprised, self.seat))
        tile, card = self.occurrence.tile, self.occurrence.card
        play_event(state, Cause(self.seat, action.target, tile, state.active, card), events)

    def prompt(self, state: GameState, voice: Voice) -> str:
        if voice.listener == NOBODY:
            what = self._describe(state, voice)
            return _("{what} Does anyone have a surprise?").format(what=what)
        ask = _("Surprise? It costs an action") if self.seat == state.active else _("Surprise?")
        question = f"{self._describe(state, voice)} {ask}"
        return voice.ask(self.seat, question, _("{name} is deciding whether to spring a surprise"))

    def refusal(self, state: GameState, action: Action) -> str:
        if action.verb is Verb.FLY and self.occurrence.trigger is not Trigger.ROLLS:
            return _("That Move is over.")
        held = action.target in state.players[self.seat].hand
        if action.verb in (Verb.SURPRISE, Verb.EVENT) and held:
            reason = surprise_refusal(state, self.seat, action.target, self.occurrence)
            return reason or _("Play it as a surprise.")
        return _("Play a surprise from your hand, or let it pass.")

    def _describe(self, state: GameState, voice: Voice) -> str:
        trigger, amount, _tile, card, _victim = self.occurrence
        # Only a rival can meet or rob a seat. These two are told from that seat's side.
        if trigger in (Trigger.MEETS, Trigger.ROBS):
            yours, theirs = _("{rival} stopped on your hex."), _("{rival} stopped on {name}’s hex.")
            if trigger is Trigger.ROBS:
                yours = _("{rival} cost you {amount} data.")
                theirs = _("{rival} cost {name} {amount} data.")
            rival = voice.names[state.active]
            return voice.say(self.seat, yours, theirs, rival=rival, amount=amount)
        yours, theirs = {
            Trigger.ROLLS: (_("You rolled {amount}."), _("{name} rolled {amount}.")),
            Trigger.PLACES: (_("You placed {card}."), _("{name} placed {card}.")),
            Trigger.COLLECTS: (
                _("You collected {amount} data."),
                _("{name} collected {amount} data."),
            ),
            Trigger.UPLOADS: (_("You uploaded {card}."), _("{name} uploaded {card}.")),
            Trigger.PLAYS: (_("You played {card}."), _("{name} played {card}.")),
        }[trigger]
        name = "" if card is None else state.card(card).name
        return voice.say(state.active, yours, theirs, amount=amount, card=name)
