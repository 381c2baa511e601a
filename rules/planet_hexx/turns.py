"""A turn: up to three actions, and then drawing or discarding to six hexes."""

from rules.core.events import NOBODY, Events, Voice
from rules.core.language import _, ngettext
from rules.planet_hexx import reach
from rules.planet_hexx.abilities import Cause, ability_steps, apply_effect, fizzle
from rules.planet_hexx.actions import (
    EVENTS,
    HAND_VERBS,
    MOVE,
    PASS,
    PLACES,
    REFRESHES,
    RESCUE,
    UPLOADS,
    Action,
    Verb,
)
from rules.planet_hexx.board import BASE
from rules.planet_hexx.data import LANDED, collect_refusal, give_relief
from rules.planet_hexx.effects import Actions
from rules.planet_hexx.events import (
    ActionsChanged,
    EndedEarly,
    Obstacle,
    RoundBegan,
    TimeRanOut,
    TurnBegan,
)
from rules.planet_hexx.flight import RollToMove
from rules.planet_hexx.hand import NOT_IN_HAND, DiscardHexes, DrawHexes, discard
from rules.planet_hexx.jumps import carry
from rules.planet_hexx.pack import ActionType, Icon, Trigger
from rules.planet_hexx.placing import pick_up, place_refusal
from rules.planet_hexx.state import HAND, LAST_ROUND, Flight, GameState, HexxStep, Turn, shared
from rules.planet_hexx.surprises import event_refusal, play_event, spend_action, surprise_steps
from rules.planet_hexx.uploading import upload, upload_refusal

_FRESH = Turn()
_START = Icon.START  # Looking up an enum's member is slow in Python 3.11.
_MOVES = {
    (False, False): (),
    (True, False): (MOVE,),
    (False, True): (RESCUE,),
    (True, True): (MOVE, RESCUE),
}
"""The actions that each answer of `reach.ways_to_move` allows."""
_ACTION_TYPES = {Verb(kind): kind for kind in ActionType} | {Verb.RESCUE: None}


class BeginTurn(HexxStep):
    def begin(self, state: GameState, events: Events) -> bool:
        state.active = self.seat
        if events is not None:
            if self.seat == state.first:
                events.append(RoundBegan(NOBODY, state.round))
            events.append(TurnBegan(self.seat))
        if relief := reach.relief(state, self.seat):
            give_relief(state, self.seat, relief, events)
        state.pending.append(shared(Act, self.seat))
        return False


class Act(HexxStep):
    secret = True

    def begin(self, state: GameState, events: Events) -> bool:
        if state.turn.actions:
            return True
        self._end(state)
        return False

    def actions(self, state: GameState) -> list[Action]:
        player, galaxy, cards = state.players[self.seat], state.galaxy, state.pack.cards
        actions = [*_MOVES[reach.ways_to_move(state, self.seat)]]
        on_space = not galaxy.designs[player.ship].is_planet
        funds, previous = player.data + state.turn.discount, None
        for card in player.hand:
            if card == previous:  # A hand is sorted, so copies lie together.
                continue
            previous, design = card, cards[card]
            if design.is_map:
                if galaxy.planet_spots or not design.avoids_planets:
                    actions.append(PLACES[card])
            elif (
                not design.surprise
                and design.cost <= player.data
                and (not design.only_swaps or reach.can_swap(state, self.seat))
            ):
                actions.append(EVENTS[card])
            if on_space and design.upload_cost <= funds and design.type in player.needs:
                actions.append(UPLOADS[card])
            actions.append(REFRESHES[card])
        actions.append(PASS)
        return actions

    def open_actions(self, state: GameState) -> list[Action]:
        return [*_MOVES[reach.ways_to_move(state, self.seat)], PASS]

    def resolve(self, state: GameState, action: Action, events: Events) -> None:
        seat, ship = self.seat, state.players[self.seat].ship
        if action == PASS:
            unused, state.turn = state.turn.actions, state.turn.with_actions(0)
            if events is not None:
                events.append(EndedEarly(seat, unused))
            self._end(state)
            return
        spend_action(state, events)
        if action == MOVE:
            state.flight = Flight((ship,))
        state.pending.append(self)
        if start := ability_steps(state, seat, ship, _START, _ACTION_TYPES[action.verb]):
            state.then(*start, Perform(seat, action, ship))
        else:
            _perform(state, seat, action, events)

    def prompt(self, state: GameState, voice: Voice) -> str:
        count = state.turn.actions
        doing = ngettext(
            "{name} is choosing, with {count} action left",
            "{name} is choosing, with {count} actions left",
            count,
        )
        return voice.ask(
            self.seat,
            ngettext(
                "Your turn: {count} action left", "Your turn: {count} actions left", count
            ).format(count=count),
            doing,
            count=count,
        )

    def refusal(self, state: GameState, action: Action) -> str | None:
        seat, player = self.seat, state.players[self.seat]
        verb, target, _unused = action
        if verb in HAND_VERBS and target not in player.hand:
            inert = _("An uploaded hex stays in your file, and its text is ignored.")
            return inert if target in player.uploads else NOT_IN_HAND
        match verb:
            case Verb.PLACE:
                return place_refusal(state, target)
            case Verb.UPLOAD:
                return upload_refusal(state, seat, target)
            case Verb.EVENT | Verb.SURPRISE:
                return event_refusal(state, seat, target)
            case Verb.MOVE:
                return _("Your ship has no hex that it may enter. Place one beside it.")
            case Verb.RESCUE:
                return _("Only a ship with no legal path to the base may return there for a Move.")
            case Verb.COLLECT:
                return collect_refusal(state, seat)
            case Verb.FLY if state.turn.just_landed:
                return LANDED
            case Verb.FLY:
                return _("Take a Move action first, and roll the die.")
            case Verb.PICK if 0 <= target < len(state.stocks):
                once = _("An entry action fires only once, when its hex is first placed.")
                return once if state.design(target).on(Icon.ENTRY) else None
        return None

    def _end(self, state: GameState) -> None:
        seat = self.seat
        state.pending.append(shared(NextTurn, seat))
        if spare := len(state.players[seat].hand) - HAND:
            state.pending.append(shared(DiscardHexes if spare > 0 else DrawHexes, seat, abs(spare)))


class Perform(HexxStep):
    """An action that waited for a Start ability. It is lost if that has made it impossible."""

    action: Action
    tile: int

    def begin(self, state: GameState, events: Events) -> bool:
        if self.action == MOVE or self.action in Act(self.seat).actions(state):
            _perform(state, self.seat, self.action, events)
        else:
            cause = Cause(self.seat, state.galaxy.tiles[self.tile].card, self.tile)
            fizzle(state, cause, self.seat, Obstacle.ACTION_SPOILED, events)
        return False


def _perform(state: GameState, seat: int, action: Action, events: Events) -> None:
    card = action.target
    match action.verb:
        case Verb.REFRESH:
            discard(state, seat, card, events, refresh=True)
            state.pending.append(shared(DrawHexes, seat, 1))
        case Verb.MOVE:
            state.then(shared(RollToMove, seat))
        case Verb.PLACE:
            state.then(pick_up(state, seat, card))
        case Verb.UPLOAD:
            upload(state, seat, card, events)
        case Verb.RESCUE:
            carry(state, seat, BASE, events, rescue=True)
        case _:
            state.then(*surprise_steps(state, seat, Trigger.PLAYS, card=card))
            play_event(state, Cause(seat, card), events)


class NextTurn(HexxStep):
    def begin(self, state: GameState, events: Events) -> bool:
        state.turn = _FRESH
        seat = (self.seat + 1) % len(state.players)
        if seat == state.first and state.round == LAST_ROUND:
            if events is not None:
                events.append(TimeRanOut(NOBODY))
            return False
        state.round += seat == state.first
        state.pending.append(shared(BeginTurn, seat))
        return False


@apply_effect.register
def _actions(effect: Actions, state: GameState, cause: Cause, seat: int, events: Events) -> None:
    """Each hex grants actions once a turn, so no pack can make a turn endless."""
    turn = state.turn
    if effect.change > 0 and cause.here is not None and state.card(cause.card).is_map:
        if cause.here in turn.granted:
            fizzle(state, cause, seat, Obstacle.ONCE_A_TURN, events)
            return
        turn = turn._replace(granted=(*turn.granted, cause.here))
    elif effect.change > 0:
        if cause.card in turn.granted_off_map:
            fizzle(state, cause, seat, Obstacle.ONCE_A_TURN, events)
            return
        turn = turn._replace(granted_off_map=(*turn.granted_off_map, cause.card))
    change = max(effect.change, -turn.actions)
    state.turn = turn.with_actions(turn.actions + change)
    if not change:
        fizzle(state, cause, state.active, Obstacle.NO_ACTIONS, events)
    elif events is not None:
        events.append(ActionsChanged(state.active, change))
