"""The headings of rules.md, and which of them explains a moment of play."""

from rules.core.contract import OVER
from rules.core.events import Event
from rules.planet_hexx import events, placing
from rules.planet_hexx.contract import HexxView
from rules.planet_hexx.data import OfferCubes
from rules.planet_hexx.flight import Steer
from rules.planet_hexx.hand import DiscardHexes
from rules.planet_hexx.setup import ChooseSide
from rules.planet_hexx.surprises import Window
from rules.planet_hexx.turns import Act

GOAL, TURN, PLACING, FLYING = "How to win", "Your turn", "Placing hexes", "Flying"
DATA, UPLOADING, EVENTS, SURPRISES = "Collecting data", "Uploading", "Events", "Surprises"
ICONS, HOUSE_RULES = "Icons on hexes", "House rules"

_EXPLAINS: dict[str, tuple[type, ...]] = {
    GOAL: (
        ChooseSide,
        events.MissionChosen,
        events.RolledForFirst,
        events.WentFirst,
        events.MissionAccomplished,
    ),
    PLACING: (
        placing.Site,
        placing.PlaceFree,
        placing.PickShift,
        placing.Resite,
        placing.PickRotate,
        placing.Reface,
        events.Placed,
        events.Shifted,
        events.Rotated,
    ),
    FLYING: (
        Steer,
        events.Flew,
        events.Stopped,
        events.Landed,
        events.Jumped,
        events.TurnedAway,
        events.Boosted,
    ),
    DATA: (OfferCubes, events.Collected, events.Restocked),
    UPLOADING: (events.Uploaded, events.Discounted),
    SURPRISES: (Window, events.Surprised),
    ICONS: (events.Triggered,),
    TURN: (Act, DiscardHexes, events.TurnBegan, events.Drew, events.Discarded, events.Reshuffled),
    HOUSE_RULES: (events.TimeRanOut,),
}


def topic(event: Event | None, view: HexxView) -> str:
    if event is None and view.actor == OVER:
        return GOAL
    subject, state = event or view.step, view.state
    if heading := next((h for h, kinds in _EXPLAINS.items() if isinstance(subject, kinds)), None):
        return heading
    if state.flight:
        return FLYING
    if state.in_play:
        return EVENTS
    return ICONS if event is None else TURN  # any other question comes from a hex's ability
