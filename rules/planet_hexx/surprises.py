"""Event hexes, and the windows in which a surprise can answer what has just happened."""

from typing import NamedTuple

from rules.core.events import NOBODY, Events, Voice
from rules.core.language import _
from rules.core.piles import without
from rules.planet_hexx.abilities import NO_SWAP, Cause, effect_steps
from rules.planet_hexx.actions import PASS, Action, Verb
from rules.planet_hexx.card_text import trigger_text
from rules.planet_hexx.events import Acted, Lost, Played, Resolved, Surprised
from rules.planet_hexx.pack import By, Card, Trigger
from rules.planet_hexx.reach import may_swap
from rules.planet_hexx.state import GameState, HexxStep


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
    if design.only_swaps and not any(may_swap(state, seat, r) for r in state.rivals(seat)):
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


def answers(state: GameState, seat: int, occurrence: Occurrence) -> list[int]:
    """The pack's surprises that this seat could answer with, if it held them."""
    if occurrence.victim not in (None, seat):
        return []
    if state.players[seat].ship != occurrence.tile and occurrence.trigger is Trigger.MEETS:
        return []
    barred = By.RIVAL if seat == state.active else By.YOU
    return [card for card, by in _fitting(state, occurrence) if by is not barred]


def _fitting(state: GameState, occurrence: Occurrence) -> list[tuple[int, By]]:
    """The surprises whose trigger matches, each with who must have caused it."""
    trigger, amount, _tile, played, _victim = occurrence
    key = trigger, amount, played
    if (fitting := state.pack.fitting.get(key)) is None:
        kind = None if played is None else state.card(played).type
        fitting = state.pack.fitting[key] = [
            (card, surprise.by)
            for card, surprise in state.pack.surprises[trigger]
            if surprise.least <= amount
            and (surprise.most is None or amount <= surprise.most)
            and surprise.type in (None, kind)
        ]
    return fitting


def _may_be_held(state: GameState, card: int) -> bool:
    """Whether any copy of a design could be in a hand, being in no file and not discarded."""
    filed = sum(player.uploads.count(card) for player in state.players)
    return filed + state.discards.count(card) < state.card(card).copies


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
        occurrence = self.occurrence
        if _fitting(state, occurrence):
            seats = state.in_order(self.seat)
            state.then(*[Window(s, occurrence) for s in seats if answers(state, s, occurrence)])
        return False


class Window(HexxStep):
    """A chance to play a surprise. Whether it opens depends only on public information."""

    occurrence: Occurrence

    reaction = True

    def playable(self, state: GameState) -> list[int]:
        """The surprises that the seat could play, if it held them."""
        cards = answers(state, self.seat, self.occurrence)
        return [c for c in cards if not surprise_refusal(state, self.seat, c, self.occurrence)]

    def begin(self, state: GameState, events: Events) -> bool:
        possible = any(_may_be_held(state, card) for card in self.playable(state))
        return possible and bool(state.players[self.seat].hand)

    def actions(self, state: GameState) -> list[Action]:
        hand = state.players[self.seat].hand
        return [PASS, *(Action(Verb.SURPRISE, c) for c in self.playable(state) if c in hand)]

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
