"""Discoveries that lie on zones: placing them, looking at them and turning them up."""

from rules.core.events import NOBODY, Events, Voice
from rules.core.language import _
from rules.red_planet.actions import Action, Verb
from rules.red_planet.events import (
    DiscoveryDiscarded,
    DiscoveryPlaced,
    DiscoveryRevealed,
    Peeked,
)
from rules.red_planet.pack import ZoneDiscovery, ZoneEffect
from rules.red_planet.state import HIDDEN, GameState, Placed, RedStep


def known_effect(state: GameState, zone: int) -> ZoneEffect | None:
    """The effect of the zone's discovery, if it has one and this state does not hide it."""
    placed = state.discoveries[zone]
    if placed is None or placed.card == HIDDEN:
        return None
    face = state.board.cards[placed.card]
    assert isinstance(face, ZoneDiscovery)
    return face.effect


class Placing(RedStep):
    """The discovery is the seat's one `offered` card."""

    secret = True

    def begin(self, state: GameState, events: Events) -> bool:
        if self.actions(state):
            return True
        player = state.players[self.seat]
        (card,), player.offered = player.offered, ()
        player.played += (card,)
        state.emit(events, DiscoveryDiscarded, self.seat, state.board.cards[card])
        return False

    def actions(self, state: GameState) -> list[Action]:
        return [Action(Verb.PLACE, z) for z in state.board.outer if not state.discoveries[z]]

    def open_actions(self, state: GameState) -> list[Action]:
        return self.actions(state)

    def resolve(self, state: GameState, action: Action, events: Events) -> None:
        player = state.players[self.seat]
        (card,), player.offered = player.offered, ()
        state.discoveries[action.target] = Placed(card, (self.seat,))
        state.emit(events, DiscoveryPlaced, self.seat, action.target, card)

    def prompt(self, state: GameState, voice: Voice) -> str:
        question = _("Put the discovery face down on an outer zone")
        return state.asking(voice, self.seat, question, _("{name} is placing a discovery"))

    def refusal(self, state: GameState, action: Action) -> str:
        if action.verb is not Verb.PLACE:
            return _("First put the discovery on an outer zone.")
        if action.target in state.board.outer:
            return _("That zone has a discovery already.")
        return _("A discovery goes on an outer zone of Mars, never in the centre or on Phobos.")


def unseen_zones(state: GameState, seat: int) -> list[int]:
    return [
        z for z, placed in enumerate(state.discoveries) if placed and seat not in placed.seen_by
    ]


def peek(state: GameState, seat: int, zone: int, events: Events) -> None:
    placed = state.discoveries[zone]
    assert placed is not None
    state.discoveries[zone] = Placed(placed.card, (*placed.seen_by, seat))
    state.emit(events, Peeked, seat, zone, placed.card)


def turn_up_all(state: GameState, events: Events) -> None:
    for zone, placed in enumerate(state.discoveries):
        if placed:
            state.discoveries[zone] = placed._replace(face_up=True)
            state.emit(events, DiscoveryRevealed, NOBODY, zone, state.board.cards[placed.card])
