"""The headings of rules.md, and which of them explains a moment of play."""

from enum import StrEnum

from rules.core.events import Event
from rules.hexalt import events, reactors
from rules.hexalt.contract import HexaltView
from rules.hexalt.state import EXALT_COST, Phase


class Topic(StrEnum):
    WINNING = "Winning"
    TURN = "A turn"
    BOATS = "Boats"
    PUSHING = "Walking and pushing"
    BUILDING = "Building"
    REACTORS = "Reactors and uranium"
    DOMES = "Domes"
    EXALTING = "The exalted marble"
    LAUNCH = "The launch"


_EXPLAINED: dict[Topic, tuple[type[Event], ...]] = {
    Topic.WINNING: (events.GloryWon, events.KnockedOut, events.GameEnded, events.LastRoundBegan),
    Topic.BOATS: (events.Placed, events.Sailed, events.Unsunk, events.Overboard),
    Topic.PUSHING: (events.Walked, events.Pushed, events.Drowned),
    Topic.BUILDING: (events.Built,),
    Topic.REACTORS: (
        events.ReactorBuilt,
        events.UraniumMade,
        events.UraniumCollected,
        events.Overheated,
    ),
    Topic.DOMES: (events.Domed, events.DomeLifted, events.DomeBroken),
    Topic.EXALTING: (events.Exalted, events.Primed),
    Topic.LAUNCH: (
        events.Launched,
        events.LaunchHeld,
        events.Crushed,
        events.TileShattered,
        events.BoatSunk,
        events.Landed,
        events.Returned,
    ),
}


def topic(event: Event | None, view: HexaltView) -> Topic:
    if event is not None:
        return next((t for t, kinds in _EXPLAINED.items() if isinstance(event, kinds)), Topic.TURN)
    state = view.state
    if state.phase is Phase.OVER:
        return Topic.WINNING
    if any(map(state.is_primed, range(len(state.players)))):
        return Topic.LAUNCH
    if reactors.overheating(state):
        return Topic.REACTORS
    if state.mover.sunk or not state.marbles_of(state.turn):
        return Topic.BOATS
    if state.mover.uranium >= EXALT_COST or state.exalted_of(state.turn) is not None:
        return Topic.EXALTING
    return Topic.TURN
