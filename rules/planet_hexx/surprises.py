"""Events, and the windows in which a surprise can answer what has just happened."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from rules.core.events import Events, Voice
from rules.core.steps import asking
from rules.planet_hexx.abilities import NO_SWAP, Cause, doing
from rules.planet_hexx.actions import PASS, Action, Verb
from rules.planet_hexx.cards import By, Card, Cue, without
from rules.planet_hexx.events import Acted, Lost, Played, Resolved, Surprised
from rules.planet_hexx.reach import may_swap
from rules.planet_hexx.state import GameState, HexxStep
from rules.planet_hexx.wording import trigger_text


class Happening(NamedTuple):
    """Something that the active player did."""

    cue: Cue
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
    state.players[seat].give_up(cause.card)
    state.in_play += (cause.card,)
    if events is not None:
        events.append((Surprised if design.surprise else Played)(seat, design))
    pay(state, seat, design.cost, events)
    state.then(*doing(design.effects, cause), PutAway(seat, cause.card))


def event_refusal(state: GameState, seat: int, card: int) -> str | None:
    design = state.card(card)
    if design.is_map:
        return f"{design.name} is a map hex: place it in the galaxy."
    if design.surprise:
        return surprise_refusal(state, seat, card, None)
    if design.only_swaps and not any(may_swap(state, seat, r) for r in state.rivals(seat)):
        return NO_SWAP
    return _cost_refusal(state, seat, design)


def surprise_refusal(
    state: GameState, seat: int, card: int, happening: Happening | None
) -> str | None:
    """Why a seat may not play a hex as a surprise now. It may be asked out of turn."""
    design = state.card(card)
    if design.surprise is None:
        return f"{design.name} is not a surprise: it can be played only as an action of your turn."
    if seat in state.turn.surprised:
        return "You may play only one surprise in each rival’s turn."
    if seat == state.active and not state.turn.actions:
        return "On your own turn a surprise costs an action, and you have none left."
    if happening is None or card not in answers(state, seat, happening):
        return f"{design.name} is a surprise. It waits until {trigger_text(design.surprise)}."
    return _cost_refusal(state, seat, design)


def _cost_refusal(state: GameState, seat: int, design: Card) -> str | None:
    data = state.players[seat].data
    if data < design.cost:
        return f"{design.name} costs {design.cost} data, and you have {data}."
    return None


def answers(state: GameState, seat: int, happening: Happening) -> list[int]:
    """The pack's surprises whose text would apply, in this seat's hand."""
    if happening.victim not in (None, seat):
        return []
    if state.players[seat].ship != happening.tile and happening.cue is Cue.MEETS:
        return []
    barred = By.RIVAL if seat == state.active else By.YOU
    return [card for card, by in _fitting(state, happening) if by is not barred]


def _fitting(state: GameState, happening: Happening) -> list[tuple[int, By]]:
    """The surprises that answer such a happening, each with who must have caused it."""
    cue, amount, _, played, _ = happening
    return [
        (card, surprise.by)
        for card, surprise in state.pack.surprises[cue]
        if surprise.least <= amount
        and (surprise.most is None or amount <= surprise.most)
        and (
            surprise.type is None
            or (played is not None and surprise.type is state.card(played).type)
        )
    ]


def _unaccounted(state: GameState, card: int) -> bool:
    """Whether any copy of a design is not face up in the discards or in a file."""
    filed = sum(player.uploads.count(card) for player in state.players)
    return filed + state.discards.count(card) < state.card(card).copies


@dataclass(frozen=True, slots=True)
class PutAway(HexxStep):
    card: int

    def begin(self, state: GameState, events: Events) -> bool:
        state.in_play = without(state.in_play, self.card)
        state.discards += (self.card,)
        if events is not None:
            events.append(Resolved(self.seat, state.card(self.card)))
        return False


@dataclass(frozen=True, slots=True)
class Announce(HexxStep):
    """Asks round the table, from the active player, if any surprise in the pack could answer."""

    happening: Happening

    def begin(self, state: GameState, events: Events) -> bool:
        happening = self.happening
        if _fitting(state, happening):
            seats = state.in_order(self.seat)
            state.then(*[Window(s, happening) for s in seats if answers(state, s, happening)])
        return False


@dataclass(frozen=True, slots=True)
class Window(HexxStep):
    """Whether it opens hangs only on what everyone knows, and never on the seat's hand."""

    happening: Happening

    reaction: ClassVar[bool] = True

    def playable(self, state: GameState) -> list[int]:
        """The surprises that the seat could play, if it held them."""
        cards = answers(state, self.seat, self.happening)
        return [c for c in cards if not surprise_refusal(state, self.seat, c, self.happening)]

    def begin(self, state: GameState, events: Events) -> bool:
        possible = any(_unaccounted(state, card) for card in self.playable(state))
        return possible and bool(state.players[self.seat].hand)

    def actions(self, state: GameState) -> list[Action]:
        hand = state.players[self.seat].hand
        return [PASS, *(Action(Verb.SURPRISE, c) for c in self.playable(state) if c in hand)]

    def resolve(self, state: GameState, action: Action, events: Events) -> None:
        if action == PASS:
            return
        if self.seat == state.active:
            spend_action(state, events)
        else:
            state.turn = state.turn._replace(surprised=(*state.turn.surprised, self.seat))
        tile, card = self.happening.tile, self.happening.card
        play_event(state, Cause(self.seat, action.target, tile, state.active, card), events)

    def prompt(self, state: GameState, voice: Voice) -> str:
        price = " It costs an action" if self.seat == state.active else ""
        question = f"{voice.who(state.active)} {self._deed(state, voice)}. Surprise?{price}"
        return asking(voice, self.seat, question, "deciding whether to spring a surprise")

    def refusal(self, state: GameState, action: Action) -> str:
        if action.verb is Verb.FLY and self.happening.cue is not Cue.ROLLS:
            return "That Move is over."
        held = action.target in state.players[self.seat].hand
        if action.verb in (Verb.SURPRISE, Verb.EVENT) and held:
            reason = surprise_refusal(state, self.seat, action.target, self.happening)
            return reason or "Play it as a surprise."
        return "Play a surprise from your hand, or let the moment pass."

    def _deed(self, state: GameState, voice: Voice) -> str:
        cue, amount, _, card, _ = self.happening
        name = "" if card is None else state.card(card).name
        return {
            Cue.ROLLS: f"rolled {amount}",
            Cue.PLACES: f"placed {name}",
            Cue.COLLECTS: f"collected {amount} data",
            Cue.UPLOADS: f"uploaded {name}",
            Cue.PLAYS: f"played {name}",
            Cue.MEETS: f"stopped on {voice.whose(self.seat)} hex",
            Cue.ROBS: f"cost {voice.whom(self.seat)} {amount} data",
        }[cue]
