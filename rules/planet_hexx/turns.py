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
from rules.planet_hexx.state import (
    COLONY_CUBES,
    HAND,
    LAST_ROUND,
    RELIEF_DATA,
    Flight,
    GameState,
    HexxStep,
    Turn,
    shared,
)
from rules.planet_hexx.surprises import Announce, Happening, event_refusal, play_event, spend_action
from rules.planet_hexx.uploading import upload, upload_refusal

_WITH_A_HEX = (Verb.PLACE, Verb.UPLOAD, Verb.REFRESH, Verb.EVENT, Verb.SURPRISE)
_FRESH = Turn()
_DEEDS = {Verb(deed): deed for deed in Deed}


@dataclass(frozen=True, slots=True)
class BeginTurn(HexxStep):
    def begin(self, state: GameState, events: Events) -> bool:
        state.active = self.seat
        if events is not None:
            if self.seat == state.first:
                events.append(RoundBegan(NOBODY, state.round))
            events.append(TurnBegan(self.seat))
        match reach.relief(state, self.seat):
            case reach.Relief.REFILL:
                missing = COLONY_CUBES - state.stocks[COLONY].data
                restock(state, self.seat, COLONY, missing, events, relief=True)
            case reach.Relief.DATA:
                gain(state, self.seat, RELIEF_DATA, events, relief=True)
        state.then(shared(Act, self.seat))
        return False


@dataclass(frozen=True, slots=True)
class Act(HexxStep):
    def begin(self, state: GameState, events: Events) -> bool:
        if not state.turn.actions:
            self._end(state)
        return state.turn.actions > 0

    def actions(self, state: GameState) -> list[Action]:
        player, galaxy, cards = state.players[self.seat], state.galaxy, state.pack.cards
        can_fly, stranded = reach.ways_to_move(state, self.seat)
        actions = [MOVE] * can_fly + [RESCUE] * stranded
        on_space = not galaxy.designs[player.ship].is_planet
        purse = player.data + state.turn.discount
        for card in dict.fromkeys(player.hand):
            design = cards[card]
            if design.is_map:
                if not design.is_aloof or galaxy.has_room(design):
                    actions.append(PLACES[card])
            elif not design.surprise and not event_refusal(state, self.seat, card):
                actions.append(EVENTS[card])
            if on_space and design.upload_cost <= purse and design.type in player.needs:
                actions.append(UPLOADS[card])
            actions.append(REFRESHES[card])
        actions.append(PASS)
        return actions

    def resolve(self, state: GameState, action: Action, events: Events) -> None:
        seat, ship = self.seat, state.players[self.seat].ship
        if action == PASS:
            unused, state.turn = state.turn.actions, state.turn._replace(actions=0)
            if events is not None:
                events.append(EndedEarly(seat, unused))
            self._end(state)
            return
        spend_action(state, events)
        if action == MOVE:
            state.flight = Flight((ship,))
        start = triggering(state, seat, ship, Icon.START, _DEEDS.get(action.verb))
        state.then(self)
        if start:
            state.then(*start, Perform(seat, action))
        else:
            _perform(state, seat, action, events)

    def prompt(self, state: GameState, voice: Voice) -> str:
        left = plural(state.turn.actions, "action")
        return asking(voice, self.seat, f"Your turn: {left} left", f"choosing, with {left} left")

    def refusal(self, state: GameState, action: Action) -> str | None:
        seat, player = self.seat, state.players[self.seat]
        verb, target, _ = action
        if verb in _WITH_A_HEX and target not in player.hand:
            inert = "An uploaded hex stays in your file, and its text is ignored."
            return inert if target in player.uploads else NOT_IN_HAND
        match verb:
            case Verb.PLACE:
                return place_refusal(state, target)
            case Verb.UPLOAD:
                return upload_refusal(state, seat, target)
            case Verb.EVENT | Verb.SURPRISE:
                return event_refusal(state, seat, target)
            case Verb.MOVE:
                return "Your ship has no hex that it may enter. Place one beside it."
            case Verb.RESCUE:
                return "Only a ship with no legal path to the base may return there for a Move."
            case Verb.COLLECT:
                return collect_refusal(state, seat)
            case Verb.FLY if state.turn.just_landed:
                return LANDED
            case Verb.FLY:
                return "Take a Move action first, and roll the die."
            case Verb.PICK if 0 <= target < len(state.stocks):
                once = "An entry action fires only once, when its hex is first placed."
                return once if state.design(target).on(Icon.ENTRY) else None
        return None

    def _end(self, state: GameState) -> None:
        seat = self.seat
        spare = len(state.players[seat].hand) - HAND
        refill = shared(DiscardHexes if spare > 0 else DrawHexes, seat, abs(spare))
        state.then(refill, shared(Next, seat))


@dataclass(frozen=True, slots=True)
class Perform(HexxStep):
    """An action that waited for a Start ability. It is lost if that has made it impossible."""

    action: Action

    def begin(self, state: GameState, events: Events) -> bool:
        if self.action == MOVE or self.action in Act(self.seat).actions(state):
            _perform(state, self.seat, self.action, events)
        return False


def _perform(state: GameState, seat: int, action: Action, events: Events) -> None:
    card = action.target
    match action.verb:
        case Verb.REFRESH:
            discard(state, seat, card, events, refresh=True)
            state.then(shared(DrawHexes, seat, 1))
        case Verb.MOVE:
            state.then(shared(RollToMove, seat))
        case Verb.PLACE:
            state.then(pick_up(state, seat, card))
        case Verb.UPLOAD:
            upload(state, seat, card, events)
        case Verb.RESCUE:
            carry(state, seat, BASE, events, rescue=True)
        case _:
            state.then(Announce(seat, Happening(Cue.PLAYS, card=card)))
            play_event(state, Cause(seat, card), events)


@dataclass(frozen=True, slots=True)
class Next(HexxStep):
    def begin(self, state: GameState, events: Events) -> bool:
        state.turn = _FRESH
        seat = (self.seat + 1) % len(state.players)
        if seat == state.first and state.round == LAST_ROUND:
            if events is not None:
                events.append(TimeRanOut(NOBODY))
            return False
        state.round += seat == state.first
        state.then(shared(BeginTurn, seat))
        return False


@happen.register
def _actions(effect: Actions, state: GameState, cause: Cause, seat: int, events: Events) -> None:
    """Each hex grants once a turn, which is also why no pack can make a turn endless."""
    turn = state.turn
    if effect.change > 0 and cause.here is not None and state.card(cause.card).is_map:
        if cause.here in turn.granted:
            return
        turn = turn._replace(granted=(*turn.granted, cause.here))
    elif effect.change > 0:
        if cause.card in turn.granted_off_map:
            return
        turn = turn._replace(granted_off_map=(*turn.granted_off_map, cause.card))
    change = max(effect.change, -turn.actions)
    state.turn = turn._replace(actions=turn.actions + change)
    if change and events is not None:
        events.append(ActionsChanged(state.active, change))
