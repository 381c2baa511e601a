"""What a challenge can count in Mission to Planet Hexx."""

from collections.abc import Sequence

from rules.core.events import Event
from rules.core.language import N_
from rules.core.stats import Stat, standing, tally, times
from rules.planet_hexx import events
from rules.planet_hexx.contract import HexxView


def _planets(view: HexxView, log: Sequence[Event]) -> int:
    landings = (e for e in log if isinstance(e, events.Landed) and e.seat == view.seat)
    return len({(landing.card.name, landing.copy) for landing in landings})


def _orange(event: Event, seat: int) -> int:
    return event.cubes.orange if isinstance(event, events.Collected) and event.seat == seat else 0


def _stolen(event: Event, seat: int) -> int:
    return event.data if isinstance(event, events.Stole) and event.seat == seat else 0


STATS = (
    standing("data", N_("Data"), lambda state, seat: state.players[seat].data),
    Stat("planets", N_("Different planets visited"), _planets, only_rises=True),
    tally("orange", N_("Orange cubes collected"), _orange),
    tally("stolen", N_("Data taken from rivals"), _stolen),
    times("placed", N_("Hexes placed"), events.Placed),
    times("events", N_("Events played"), events.Played),
    times("surprises", N_("Surprises sprung"), events.Surprised),
)
