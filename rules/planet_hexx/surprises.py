"""Events, and the windows in which a surprise can answer what has just happened."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from rules.core.events import Events, Voice
from rules.core.steps import asking
from rules.planet_hexx.abilities import NO_SWAP, Cause, doing
from rules.planet_hexx.actions import PASS, Action, Verb
from rules.planet_hexx.cards import By, Card, Cue, Deed, without
from rules.planet_hexx.events import Acted, Lost, Played, Resolved, Surprised
from rules.planet_hexx.reach import may_swap
from rules.planet_hexx.table import HexxStep, Table
from rules.planet_hexx.wording import trigger_text


class Happening(NamedTuple):
    """Something that the active player did."""

    cue: Cue
    amount: int = 0
    tile: int | None = None
    card: int | None = None
    victim: int | None = None


def spend_action(table: Table, deed: Deed, events: Events) -> None:
    table.turn = table.turn.spent()
    if events is not None:
        events.append(Acted(table.active, deed))


def pay(table: Table, seat: int, data: int, events: Events) -> None:
    table.players[seat].data -= data
    if data and events is not None:
        events.append(Lost(seat, data, paid=True))


def play_event(table: Table, cause: Cause, events: Events) -> None:
    """Pay any cost, resolve the text, and then discard it."""
    seat, design = cause.seat, table.card(cause.card)
    table.players[seat].give_up(cause.card)
    table.in_play += (cause.card,)
    if events is not None:
        events.append((Surprised if design.surprise else Played)(seat, design))
    pay(table, seat, design.cost, events)
    table.then(*doing(design.effects, cause), PutAway(seat, cause.card))


def event_refusal(table: Table, seat: int, card: int) -> str | None:
    design = table.card(card)
    if design.is_map:
        return f"{design.name} is a map hex: place it in the galaxy."
    if design.surprise:
        return surprise_refusal(table, seat, card, None)
    if design.only_swaps and not any(may_swap(table, seat, r) for r in table.rivals(seat)):
        return NO_SWAP
    return _cost_refusal(table, seat, design)


def surprise_refusal(table: Table, seat: int, card: int, happening: Happening | None) -> str | None:
    """Why a seat may not play a hex as a surprise now. It may be asked out of turn."""
    design = table.card(card)
    if design.surprise is None:
        return f"{design.name} is not a surprise: it can be played only as an action of your turn."
    if seat in table.turn.surprised:
        return "You may play only one surprise in each rival’s turn."
    if seat == table.active and not table.turn.actions:
        return "On your own turn a surprise costs an action, and you have none left."
    if happening is None or card not in answers(table, seat, happening):
        return f"{design.name} is a surprise. It waits until {trigger_text(design.surprise)}."
    return _cost_refusal(table, seat, design)


def _cost_refusal(table: Table, seat: int, design: Card) -> str | None:
    data = table.players[seat].data
    if data < design.cost:
        return f"{design.name} costs {design.cost} data, and you have {data}."
    return None


def answers(table: Table, seat: int, happening: Happening) -> list[int]:
    """The pack's surprises whose text would apply, in this seat's hand."""
    if happening.victim not in (None, seat):
        return []
    if table.players[seat].ship != happening.tile and happening.cue is Cue.MEETS:
        return []
    barred = By.RIVAL if seat == table.active else By.YOU
    return [card for card, by in _fitting(table, happening) if by is not barred]


def _fitting(table: Table, happening: Happening) -> list[tuple[int, By]]:
    """The surprises that answer such a happening, each with who must have caused it."""
    cue, amount, _, played, _ = happening
    return [
        (card, surprise.by)
        for card, surprise in table.pack.surprises[cue]
        if surprise.least <= amount
        and (surprise.most is None or amount <= surprise.most)
        and (
            surprise.type is None
            or (played is not None and surprise.type is table.card(played).type)
        )
    ]


def _unaccounted(table: Table, card: int) -> bool:
    """Whether any copy of a design is not face up in the discards or in a file."""
    filed = sum(player.uploads.count(card) for player in table.players)
    return filed + table.discards.count(card) < table.card(card).copies


@dataclass(frozen=True, slots=True)
class PutAway(HexxStep):
    card: int

    def begin(self, table: Table, events: Events) -> bool:
        table.in_play = without(table.in_play, self.card)
        table.discards += (self.card,)
        if events is not None:
            events.append(Resolved(self.seat, table.card(self.card)))
        return False


@dataclass(frozen=True, slots=True)
class Announce(HexxStep):
    """Asks round the table, from the active player, if any surprise in the pack could answer."""

    happening: Happening

    def begin(self, table: Table, events: Events) -> bool:
        happening = self.happening
        if _fitting(table, happening):
            seats = table.in_order(self.seat)
            table.then(*[Window(s, happening) for s in seats if answers(table, s, happening)])
        return False


@dataclass(frozen=True, slots=True)
class Window(HexxStep):
    """Whether it opens hangs only on what everyone knows, and never on the seat's hand."""

    happening: Happening

    reaction: ClassVar[bool] = True

    def playable(self, table: Table) -> list[int]:
        """The surprises that the seat could play, if it held them."""
        cards = answers(table, self.seat, self.happening)
        return [c for c in cards if not surprise_refusal(table, self.seat, c, self.happening)]

    def begin(self, table: Table, events: Events) -> bool:
        possible = any(_unaccounted(table, card) for card in self.playable(table))
        return possible and bool(table.players[self.seat].hand)

    def actions(self, table: Table) -> list[Action]:
        hand = table.players[self.seat].hand
        return [PASS, *(Action(Verb.SURPRISE, c) for c in self.playable(table) if c in hand)]

    def resolve(self, table: Table, action: Action, events: Events) -> None:
        if action == PASS:
            return
        if self.seat == table.active:
            spend_action(table, Deed.EVENT, events)
        else:
            table.turn = table.turn._replace(surprised=(*table.turn.surprised, self.seat))
        tile, card = self.happening.tile, self.happening.card
        play_event(table, Cause(self.seat, action.target, tile, table.active, card), events)

    def prompt(self, table: Table, voice: Voice) -> str:
        price = " It costs an action" if self.seat == table.active else ""
        question = f"{voice.who(table.active)} {self._deed(table, voice)}. Surprise?{price}"
        return asking(voice, self.seat, question, "deciding whether to spring a surprise")

    def refusal(self, table: Table, action: Action) -> str:
        if action.verb is Verb.FLY and self.happening.cue is not Cue.ROLLS:
            return "That Move is over."
        held = action.target in table.players[self.seat].hand
        if action.verb in (Verb.SURPRISE, Verb.EVENT) and held:
            reason = surprise_refusal(table, self.seat, action.target, self.happening)
            return reason or "Play it as a surprise."
        return "Play a surprise from your hand, or let the moment pass."

    def _deed(self, table: Table, voice: Voice) -> str:
        cue, amount, _, card, _ = self.happening
        name = "" if card is None else table.card(card).name
        return {
            Cue.ROLLS: f"rolled {amount}",
            Cue.PLACES: f"placed {name}",
            Cue.COLLECTS: f"collected {amount} data",
            Cue.UPLOADS: f"uploaded {name}",
            Cue.PLAYS: f"played {name}",
            Cue.MEETS: f"stopped on {voice.whose(self.seat)} hex",
            Cue.ROBS: f"cost {voice.whom(self.seat)} {amount} data",
        }[cue]
