"""The headings of rules.md, and which of them explains a moment of play."""

from rules.core.contract import OVER
from rules.core.events import Event
from rules.planet_hexx import events as ev
from rules.planet_hexx import placing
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

_PICKS = placing.PlaceFree, placing.PickShift, placing.PickRotate
_SPOTS = placing.ChooseSpot, placing.MoveTile, placing.TurnTile
_EXPLAINS: dict[str, tuple[type, ...]] = {
    GOAL: (ChooseSide, ev.MissionChosen, ev.RolledForFirst, ev.WentFirst, ev.MissionAccomplished),
    PLACING: (*_PICKS, *_SPOTS, ev.Placed, ev.Shifted, ev.Rotated),
    FLYING: (Steer, ev.Flew, ev.Stopped, ev.Landed, ev.Jumped, ev.TurnedAway, ev.Boosted),
    DATA: (OfferCubes, ev.Collected, ev.Restocked),
    UPLOADING: (ev.Uploaded, ev.Discounted),
    SURPRISES: (Window, ev.Surprised),
    ICONS: (ev.Triggered,),
    TURN: (Act, DiscardHexes, ev.TurnBegan, ev.Drew, ev.Discarded, ev.Reshuffled),
    HOUSE_RULES: (ev.TimeRanOut,),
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
    return ICONS if event is None else TURN  # Any other question comes from an ability.
