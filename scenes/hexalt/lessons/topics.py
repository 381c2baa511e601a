"""The headings of rules.md, and which of them explains a moment of play."""

from enum import StrEnum

from rules.core.events import Event
from rules.hexalt import events as ev
from rules.hexalt import reactors
from rules.hexalt.board import NOWHERE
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
    Topic.WINNING: (
        ev.HeightScored,
        ev.BountyScored,
        ev.KnockedOut,
        ev.GameEnded,
        ev.LastRoundBegan,
    ),
    Topic.BOATS: (ev.Placed, ev.Sailed, ev.Unsunk, ev.Overboard),
    Topic.PUSHING: (ev.Walked, ev.Pushed, ev.Drowned),
    Topic.BUILDING: (ev.Built,),
    Topic.REACTORS: (ev.ReactorBuilt, ev.UraniumMade, ev.UraniumCollected, ev.Overheated),
    Topic.DOMES: (ev.Domed, ev.DomeLifted, ev.DomeBroken),
    Topic.EXALTING: (ev.Exalted, ev.Primed),
    Topic.LAUNCH: (
        ev.Launched,
        ev.LaunchHeld,
        ev.Crushed,
        ev.TileShattered,
        ev.BoatSunk,
        ev.Landed,
        ev.Returned,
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
    could_launch = state.mover.uranium >= EXALT_COST and state.mover.reactor != NOWHERE
    if could_launch or state.exalted_of(state.turn) is not None:
        return Topic.EXALTING
    return Topic.TURN
