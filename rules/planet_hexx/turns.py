"""A turn: up to three actions, and then back to six hexes in hand."""

from dataclasses import dataclass

from rules.core.events import NOBODY, Events, Voice, plural
from rules.core.steps import asking
from rules.planet_hexx import reach
from rules.planet_hexx.abilities import Cause, happen, triggering
from rules.planet_hexx.actions import (
    EVENTS,
    MOVE,
    PASS,
    PLACES,
    REFRESHES,
    RESCUE,
    UPLOADS,
    Action,
    Verb,
)
from rules.planet_hexx.cards import Cue, Deed, Icon
from rules.planet_hexx.data import LANDED, collect_refusal, gain, restock
from rules.planet_hexx.effects import Actions
from rules.planet_hexx.events import ActionsChanged, EndedEarly, RoundBegan, TimeRanOut, TurnBegan
from rules.planet_hexx.flight import RollToMove
from rules.planet_hexx.galaxy import BASE, COLONY
from rules.planet_hexx.hand import NOT_IN_HAND, DiscardHexes, DrawHexes, discard
from rules.planet_hexx.jumps import carry
from rules.planet_hexx.placing import pick_up, place_refusal
from rules.planet_hexx.surprises import Announce, Happening, event_refusal, play_event, spend_action
from rules.planet_hexx.table import (
    COLONY_CUBES,
    HAND,
    LAST_ROUND,
    RELIEF_DATA,
    Flight,
    HexxStep,
    Table,
    Turn,
    shared,
)
from rules.planet_hexx.uploading import upload, upload_refusal

_WITH_A_HEX = (Verb.PLACE, Verb.UPLOAD, Verb.REFRESH, Verb.EVENT, Verb.SURPRISE)
_FRESH = Turn()
_DEEDS = {Verb(deed): deed for deed in Deed} | {Verb.RESCUE: Deed.MOVE}


@dataclass(frozen=True, slots=True)
class BeginTurn(HexxStep):
    def begin(self, table: Table, events: Events) -> bool:
        table.active = self.seat
        if events is not None:
            if self.seat == table.first:
                events.append(RoundBegan(NOBODY, table.round))
            events.append(TurnBegan(self.seat))
        match reach.relief(table, self.seat):
            case reach.Relief.REFILL:
                missing = COLONY_CUBES - table.stocks[COLONY].data
                restock(table, self.seat, COLONY, missing, events, relief=True)
            case reach.Relief.DATA:
                gain(table, self.seat, RELIEF_DATA, events, relief=True)
        table.then(shared(Act, self.seat))
        return False


@dataclass(frozen=True, slots=True)
class Act(HexxStep):
    def begin(self, table: Table, events: Events) -> bool:
        if not table.turn.actions:
            self._end(table)
        return table.turn.actions > 0

    def actions(self, table: Table) -> list[Action]:
        player, galaxy, cards = table.players[self.seat], table.galaxy, table.pack.cards
        can_fly, stranded = reach.ways_to_move(table, self.seat)
        actions = [MOVE] * can_fly + [RESCUE] * stranded
        on_space = not galaxy.designs[player.ship].is_planet
        purse = player.data + table.turn.discount
        for card in dict.fromkeys(player.hand):
            design = cards[card]
            if design.is_map:
                if not design.is_aloof or galaxy.has_room(design):
                    actions.append(PLACES[card])
            elif not design.surprise and not event_refusal(table, self.seat, card):
                actions.append(EVENTS[card])
            if on_space and design.upload_cost <= purse and design.type in player.needs:
                actions.append(UPLOADS[card])
            actions.append(REFRESHES[card])
        actions.append(PASS)
        return actions

    def resolve(self, table: Table, action: Action, events: Events) -> None:
        seat, ship = self.seat, table.players[self.seat].ship
        if action == PASS:
            unused, table.turn = table.turn.actions, table.turn._replace(actions=0)
            if events is not None:
                events.append(EndedEarly(seat, unused))
            self._end(table)
            return
        deed = _DEEDS[action.verb]
        spend_action(table, deed, events)
        if action == MOVE:
            table.flight = Flight((ship,))
        start = triggering(table, seat, ship, Icon.START, None if action == RESCUE else deed)
        table.then(self)
        if start:
            table.then(*start, Perform(seat, action))
        else:
            _perform(table, seat, action, events)

    def prompt(self, table: Table, voice: Voice) -> str:
        left = plural(table.turn.actions, "action")
        return asking(voice, self.seat, f"Your turn: {left} left", f"choosing, with {left} left")

    def refusal(self, table: Table, action: Action) -> str | None:
        seat, player = self.seat, table.players[self.seat]
        verb, target, _ = action
        if verb in _WITH_A_HEX and target not in player.hand:
            inert = "An uploaded hex stays in your file, and its text is ignored."
            return inert if target in player.uploads else NOT_IN_HAND
        match verb:
            case Verb.PLACE:
                return place_refusal(table, target)
            case Verb.UPLOAD:
                return upload_refusal(table, seat, target)
            case Verb.EVENT | Verb.SURPRISE:
                return event_refusal(table, seat, target)
            case Verb.MOVE:
                return "Your ship has no hex that it may enter. Place one beside it."
            case Verb.RESCUE:
                return "Only a ship with no legal path to the base may return there for a Move."
            case Verb.COLLECT:
                return collect_refusal(table, seat)
            case Verb.FLY if table.turn.just_landed:
                return LANDED
            case Verb.FLY:
                return "Take a Move action first, and roll the die."
            case Verb.PICK if 0 <= target < len(table.stocks):
                once = "An entry action fires only once, when its hex is first placed."
                return once if table.design(target).on(Icon.ENTRY) else None
        return None

    def _end(self, table: Table) -> None:
        seat = self.seat
        spare = len(table.players[seat].hand) - HAND
        refill = shared(DiscardHexes if spare > 0 else DrawHexes, seat, abs(spare))
        table.then(refill, shared(Next, seat))


@dataclass(frozen=True, slots=True)
class Perform(HexxStep):
    """An action that waited for a Start ability. It is lost if that has made it impossible."""

    action: Action

    def begin(self, table: Table, events: Events) -> bool:
        if self.action == MOVE or self.action in Act(self.seat).actions(table):
            _perform(table, self.seat, self.action, events)
        return False


def _perform(table: Table, seat: int, action: Action, events: Events) -> None:
    card = action.target
    match action.verb:
        case Verb.REFRESH:
            discard(table, seat, card, events, refresh=True)
            table.then(shared(DrawHexes, seat, 1))
        case Verb.MOVE:
            table.then(shared(RollToMove, seat))
        case Verb.PLACE:
            table.then(pick_up(table, seat, card))
        case Verb.UPLOAD:
            upload(table, seat, card, events)
        case Verb.RESCUE:
            carry(table, seat, BASE, events, rescue=True)
        case _:
            table.then(Announce(seat, Happening(Cue.PLAYS, card=card)))
            play_event(table, Cause(seat, card), events)


@dataclass(frozen=True, slots=True)
class Next(HexxStep):
    def begin(self, table: Table, events: Events) -> bool:
        table.turn = _FRESH
        seat = (self.seat + 1) % len(table.players)
        if seat == table.first and table.round == LAST_ROUND:
            if events is not None:
                events.append(TimeRanOut(NOBODY))
            return False
        table.round += seat == table.first
        table.then(shared(BeginTurn, seat))
        return False


@happen.register
def _actions(effect: Actions, table: Table, cause: Cause, seat: int, events: Events) -> None:
    """Each hex grants once a turn, which is also why no pack can make a turn endless."""
    turn = table.turn
    if effect.change > 0 and cause.here is not None and table.card(cause.card).is_map:
        if cause.here in turn.granted:
            return
        turn = turn._replace(granted=(*turn.granted, cause.here))
    elif effect.change > 0:
        if cause.card in turn.granted_off_map:
            return
        turn = turn._replace(granted_off_map=(*turn.granted_off_map, cause.card))
    change = max(effect.change, -turn.actions)
    table.turn = turn._replace(actions=turn.actions + change)
    if change and events is not None:
        events.append(ActionsChanged(table.active, change))
