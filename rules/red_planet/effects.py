"""The step for each effect, and the steps that draw, keep and play event cards."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import assert_never

from rules.core.events import Events, Voice
from rules.core.language import N_, _
from rules.core.piles import without
from rules.red_planet import discoveries, launchpad, pack, surface
from rules.red_planet.actions import RESEARCH, SKIP, Action, Verb
from rules.red_planet.characters import CHARACTERS
from rules.red_planet.events import CardPlayed, Drew, Kept, Recalled
from rules.red_planet.pack import ActionCard, Effect, Mission, ZoneDiscovery, is_instant
from rules.red_planet.parts import Part
from rules.red_planet.production import Take
from rules.red_planet.state import GameState, Phase, RedStep

CARDS_OFFERED = 2
_BOARDINGS = {
    "any": launchpad.Boarding,
    "different": launchpad.BoardingApart,
    "same": launchpad.BoardingTogether,
}


def push_effects(state: GameState, seat: int, effects: Iterable[Effect]) -> None:
    state.then(*[step_for(len(state.docks), seat, effect) for effect in effects])


@lru_cache(maxsize=1024)
def step_for(docks: int, seat: int, effect: Effect) -> RedStep:
    match effect:
        case pack.Embark(times, ships):
            return _BOARDINGS[ships](seat, times)
        case pack.Recruit():
            return launchpad.Recruiting(seat, docks)
        case pack.Replace():
            return launchpad.Replacing(seat)
        case pack.Infiltrate():
            return launchpad.Infiltrating(seat)
        case pack.Force():
            return launchpad.Forcing(seat)
        case pack.Sabotage():
            return launchpad.Sabotaging(seat)
        case pack.Redirect(launched):
            return launchpad.Redirecting(seat, launched)
        case pack.Move(times):
            return surface.Moving(seat, times)
        case pack.Roam(times):
            return surface.Roaming(seat, times)
        case pack.Drop(times):
            return surface.Dropping(seat, times)
        case pack.Swap():
            return surface.Picking(seat)
        case pack.Shoot(outer):
            return surface.Shooting(seat, outer)
        case pack.Reinforce(times):
            return surface.Reinforcing(seat, times)
        case pack.Prospect():
            return surface.Prospecting(seat)
        case pack.Gain(resource, times):
            return Take(seat, resource, times)
        case pack.Research():
            return Researching(seat)
        case pack.Investigate():
            return Investigating(seat)
        case pack.Recall():
            return Recalling(seat)
        case _:
            assert_never(effect)


class Recalling(RedStep):
    def begin(self, state: GameState, events: Events) -> bool:
        player = state.players[self.seat]
        spent, player.hand = tuple(player.spent), CHARACTERS
        state.emit(events, Recalled, self.seat, spent)
        return False


class Researching(Part):
    verb = Verb.RESEARCH
    restriction = N_("For now you may only draw events, or skip that.")
    waste = N_("You will give up this chance to draw events.")
    doing = N_("{name} is drawing event cards")
    question = N_("Draw 2 events, and keep 1")

    def begin(self, state: GameState, events: Events) -> bool:
        return not state.is_neutral(self.seat) and Part.begin(self, state, events)

    def options(self, state: GameState) -> list[Action]:
        return [RESEARCH] if state.event_deck else []

    def perform(self, state: GameState, action: Action, events: Events) -> None:
        state.then(*[Draw(self.seat)] * min(CARDS_OFFERED, len(state.event_deck)), Keep(self.seat))


class Investigating(Researching):
    other_verb = Verb.PEEK
    restriction = N_("For now you may only draw an event or look at a discovery, or skip that.")
    waste = N_("You will give up this chance to draw an event or look at a discovery.")
    doing = N_("{name} is doing research")

    def options(self, state: GameState) -> list[Action]:
        zones = discoveries.unseen_zones(state, self.seat)
        return Researching.options(self, state) + [Action(Verb.PEEK, zone) for zone in zones]

    def ask(self, state: GameState) -> str:
        if not discoveries.unseen_zones(state, self.seat):
            return _("Draw an event")
        if not state.event_deck:
            return _("Look at a face-down discovery")
        return _("Draw an event, or look at a face-down discovery")

    def perform(self, state: GameState, action: Action, events: Events) -> None:
        if action.verb is Verb.PEEK:
            discoveries.peek(state, self.seat, action.target, events)
        else:
            state.then(Draw(self.seat), Receive(self.seat))

    def why_illegal(self, state: GameState, action: Action) -> str:
        if action.verb is Verb.RESEARCH:
            return _("No event card is left to draw.")
        return _("That zone has no discovery that you have not seen.")


class Draw(RedStep):
    chance = "event"

    def actions(self, state: GameState) -> list[Action]:
        deck, cards = state.event_deck, state.board.cards
        if state.phase is Phase.SETUP:
            return [_drawing(card) for card in deck if isinstance(cards[card], Mission)]
        return list(map(_drawing, deck))

    def resolve(self, state: GameState, action: Action, events: Events) -> None:
        state.event_deck = without(state.event_deck, action.target)
        state.players[self.seat].offered += (action.target,)
        state.emit(events, Drew, self.seat, action.target)


@cache
def _drawing(card: int) -> Action:
    return Action(Verb.DRAW, card)


class Keep(RedStep):
    secret = simultaneous = True

    def actions(self, state: GameState) -> list[Action]:
        return [Action(Verb.KEEP, card) for card in state.players[self.seat].offered]

    def resolve(self, state: GameState, action: Action, events: Events) -> None:
        player, card = state.players[self.seat], action.target
        rest = without(player.offered, card)
        if state.phase is Phase.SETUP:
            (player.returned,) = rest
            state.event_deck = tuple(sorted(state.event_deck + rest))
        else:
            player.discarded += rest
        _keep(state, self.seat, card, events)

    def prompt(self, state: GameState, voice: Voice) -> str:
        if state.phase is Phase.SETUP:
            return voice.ask(
                self.seat, _("Keep one secret mission"), _("{name} is choosing a mission")
            )
        return voice.ask(self.seat, _("Keep one event"), _("{name} is choosing an event"))

    def refusal(self, state: GameState, action: Action) -> str:
        return _("Keep one of the cards that you drew.")


class Receive(RedStep):
    """Keep the one card that was drawn."""

    def begin(self, state: GameState, events: Events) -> bool:
        _keep(state, self.seat, state.players[self.seat].offered[0], events)
        return False


class ActionWindow(RedStep):
    """The chance to play an action card. Whether it is offered depends only on public facts."""

    reaction = True

    def begin(self, state: GameState, events: Events) -> bool:
        if len(state.players[self.seat].cards) < 2:  # The first is known to be a mission.
            return False
        cards = state.board.cards
        used = sum(isinstance(cards[c], ActionCard) for p in state.players for c in p.played)
        return used < len(state.board.pack.actions)

    def actions(self, state: GameState) -> list[Action]:
        held, cards = state.players[self.seat].cards, state.board.cards
        return [*(Action(Verb.PLAY, c) for c in held if isinstance(cards[c], ActionCard)), SKIP]

    def open_actions(self, state: GameState) -> list[Action]:
        return [SKIP]

    def resolve(self, state: GameState, action: Action, events: Events) -> None:
        if action.verb is Verb.PLAY:
            _play(state, self.seat, action.target, events)

    def prompt(self, state: GameState, voice: Voice) -> str:
        question = _("Play an action card before your character acts?")
        if voice.listener == self.seat and len(self.actions(state)) == 1:
            question = _("You hold no action card: carry on")
        return voice.ask(self.seat, question, _("{name} may play an action card"))

    def refusal(self, state: GameState, action: Action) -> str:
        if action.verb is not Verb.PLAY:
            return _("First play an action card, or skip that.")
        if action.target in state.players[self.seat].cards:
            return _("That card is not played: it scores at the end of the game.")
        return _("You do not hold that card.")


def _keep(state: GameState, seat: int, card: int, events: Events) -> None:
    player, face = state.players[seat], state.board.cards[card]
    if isinstance(face, ZoneDiscovery):
        player.offered = (card,)
        state.then(discoveries.Placing(seat))
        return
    chosen = len(player.offered) > 1
    player.offered, player.cards = (), (*player.cards, card)
    state.emit(events, Kept, seat, card, state.phase is Phase.SETUP, chosen)
    if is_instant(face):
        _play(state, seat, card, events)


def _play(state: GameState, seat: int, card: int, events: Events) -> None:
    player, face = state.players[seat], state.board.cards[card]
    assert not isinstance(face, Mission | ZoneDiscovery)
    player.cards = without(player.cards, card)
    player.played += (card,)
    state.emit(events, CardPlayed, seat, face)
    push_effects(state, seat, face.effects)
