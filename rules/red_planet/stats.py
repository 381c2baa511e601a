"""What a challenge can count in Mission: Red Planet."""

from functools import partial

from rules.core.events import Event
from rules.core.language import N_
from rules.core.stats import Stat, standing, tally
from rules.red_planet import events, goals, pack
from rules.red_planet.pack import PHOBOS_NAME, Resource


def _as_on_cards(key: str, label: str, measure: pack.Measure) -> Stat:
    return standing(key, label, partial(goals.count, measure=measure))


def _victims(event: Event, seat: int) -> int:
    if event.seat != seat:
        return 0
    if isinstance(event, events.Sabotaged):
        return sum(owner != seat for owner in event.ship.crew)
    return isinstance(event, events.Shot | events.Replaced | events.Supplanted)


def _mission_met(event: Event, seat: int) -> bool:
    if not isinstance(event, events.CardScored) or event.seat != seat:
        return False
    return isinstance(event.card, pack.Mission) and event.points > 0


STATS = (
    _as_on_cards("zones", N_("Zones with your astronauts"), pack.Zones()),
    _as_on_cards("zones_led", N_("Zones that you lead"), pack.Zones(standing="leading")),
    _as_on_cards("phobos", N_("Astronauts on Phobos"), pack.Astronauts((PHOBOS_NAME,))),
    _as_on_cards("ice", N_("Ice tokens"), pack.Tokens(Resource.ICE)),
    _as_on_cards("celerium", N_("Celerium tokens"), pack.Tokens(Resource.CELERIUM)),
    _as_on_cards("sylvanite", N_("Sylvanite tokens"), pack.Tokens(Resource.SYLVANITE)),
    _as_on_cards("sets", N_("Sets of all three resources"), pack.Sets()),
    _as_on_cards("lost", N_("Astronauts in the Memorial"), pack.Lost()),
    tally("victims", N_("Rival astronauts destroyed"), _victims),
    tally("missions", N_("Missions met"), _mission_met),
)
