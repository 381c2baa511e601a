"""From effects to the steps that carry them out, and the event cards that bring more of them."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import ClassVar, assert_never

from rules.core.events import Events, Voice
from rules.core.steps import asking
from rules.red_planet import launchpad, pack, surface
from rules.red_planet.actions import RESEARCH, SKIP, Action, Verb
from rules.red_planet.events import CardPlayed, Drew, Kept
from rules.red_planet.pack import ActionCard, Effect, Mission, is_instant
from rules.red_planet.parts import Part
from rules.red_planet.production import Take
from rules.red_planet.table import Phase, RedStep, Table, without

CARDS_OFFERED = 2


def carry_out(table: Table, seat: int, effects: Iterable[Effect]) -> None:
    table.then(*[step_for(len(table.docks), seat, effect) for effect in effects])


@lru_cache(maxsize=1024)
def step_for(docks: int, seat: int, effect: Effect) -> RedStep:
    match effect:
        case pack.Embark(times):
            return launchpad.Boarding(seat, times)
        case pack.Recruit():
            return launchpad.Recruiting(seat, docks)
        case pack.Replace():
            return launchpad.Replacing(seat)
        case pack.Sabotage():
            return launchpad.Sabotaging(seat)
        case pack.Redirect():
            return launchpad.Redirecting(seat)
        case pack.Move(times):
            return surface.Moving(seat, times)
        case pack.Swap():
            return surface.Picking(seat)
        case pack.Shoot():
            return surface.Shooting(seat)
        case pack.Reinforce(times):
            return surface.Reinforcing(seat, times)
        case pack.Prospect():
            return surface.Prospecting(seat)
        case pack.Gain(resource, times):
            return Take(seat, resource, times)
        case pack.Research():
            return Researching(seat)
        case _:
            assert_never(effect)


@dataclass(frozen=True, slots=True)
class Researching(Part):
    verb: ClassVar[Verb] = Verb.RESEARCH
    deed: ClassVar[str] = "draw events"
    doing: ClassVar[str] = "reaching for the event deck"

    def options(self, table: Table) -> list[Action]:
        return [RESEARCH] if table.event_deck else []

    def lack(self, table: Table) -> str:
        return "no event left to draw"

    def question(self, table: Table) -> str:
        return "Draw 2 events, and keep 1"

    def perform(self, table: Table, action: Action, events: Events) -> None:
        table.then(*[Draw(self.seat)] * min(CARDS_OFFERED, len(table.event_deck)), Keep(self.seat))

    def objection(self, table: Table, action: Action) -> str:
        return "Events come off the top of the deck."


@dataclass(frozen=True, slots=True)
class Draw(RedStep):
    chance: ClassVar[str] = "event"

    def actions(self, table: Table) -> list[Action]:
        deck, cards = table.event_deck, table.board.cards
        if table.phase is Phase.SETUP:
            return [_drawing(card) for card in deck if isinstance(cards[card], Mission)]
        return list(map(_drawing, deck))

    def resolve(self, table: Table, action: Action, events: Events) -> None:
        table.event_deck = without(table.event_deck, action.target)
        table.players[self.seat].offered += (action.target,)
        table.tell(events, Drew, self.seat, action.target)


@cache
def _drawing(card: int) -> Action:
    return Action(Verb.DRAW, card)


@dataclass(frozen=True, slots=True)
class Keep(RedStep):
    def actions(self, table: Table) -> list[Action]:
        return [Action(Verb.KEEP, card) for card in table.players[self.seat].offered]

    def resolve(self, table: Table, action: Action, events: Events) -> None:
        player, card = table.players[self.seat], action.target
        starting = table.phase is Phase.SETUP
        rest, player.offered = without(player.offered, card), ()
        if starting:
            (player.returned,) = rest
            table.event_deck = tuple(sorted(table.event_deck + rest))
        else:
            player.discarded += rest
        player.cards += (card,)
        table.tell(events, Kept, self.seat, card, starting)
        if is_instant(table.board.cards[card]):
            _play(table, self.seat, card, events)

    def prompt(self, table: Table, voice: Voice) -> str:
        if table.phase is Phase.SETUP:
            return asking(voice, self.seat, "Keep one secret mission", "choosing a mission")
        return asking(voice, self.seat, "Keep one event", "choosing an event")

    def refusal(self, table: Table, action: Action) -> str:
        return "Keep one of the cards that you drew."


@dataclass(frozen=True, slots=True)
class ActionWindow(RedStep):
    """The moment for an action card. Whether it opens depends only on what all can see."""

    reaction: ClassVar[bool] = True

    def begin(self, table: Table, events: Events) -> bool:
        if len(table.players[self.seat].cards) < 2:  # the first is known to be a mission
            return False
        cards = table.board.cards
        used = sum(isinstance(cards[c], ActionCard) for p in table.players for c in p.played)
        return used < len(table.board.pack.actions)

    def actions(self, table: Table) -> list[Action]:
        held, cards = table.players[self.seat].cards, table.board.cards
        return [*(Action(Verb.PLAY, c) for c in held if isinstance(cards[c], ActionCard)), SKIP]

    def resolve(self, table: Table, action: Action, events: Events) -> None:
        if action.verb is Verb.PLAY:
            _play(table, self.seat, action.target, events)

    def prompt(self, table: Table, voice: Voice) -> str:
        question = "Play an action card before your character acts?"
        if voice.listener == self.seat and len(self.actions(table)) == 1:
            question = "You hold no action card: carry on"
        return asking(voice, self.seat, question, "getting ready")

    def refusal(self, table: Table, action: Action) -> str:
        if action.verb is not Verb.PLAY:
            return "First play an action card, or skip that."
        if action.target in table.players[self.seat].cards:
            return "That card is not played: it scores at the end of the game."
        return "You do not hold that card."


def _play(table: Table, seat: int, card: int, events: Events) -> None:
    player, face = table.players[seat], table.board.cards[card]
    assert not isinstance(face, Mission)
    player.cards = without(player.cards, card)
    player.played += (card,)
    table.tell(events, CardPlayed, seat, card)
    carry_out(table, seat, face.effects)
