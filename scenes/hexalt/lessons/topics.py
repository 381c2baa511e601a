"""The headings of rules.md, and which of them explains a moment of play."""

from enum import StrEnum

from rules.core.events import Event
from rules.hexalt import events, reactors
from rules.hexalt.state import HexaltView
from rules.hexalt.table import EXALT_COST, Phase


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
    table = view.table
    if table.phase is Phase.OVER:
        return Topic.WINNING
    if any(map(table.is_primed, range(len(table.players)))):
        return Topic.LAUNCH
    if reactors.overheating(table):
        return Topic.REACTORS
    if table.mover.sunk or not table.marbles_of(table.turn):
        return Topic.BOATS
    if table.mover.uranium >= EXALT_COST or table.exalted_of(table.turn) is not None:
        return Topic.EXALTING
    return Topic.TURN
