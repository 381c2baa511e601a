"""What a challenge can count in Helios Expanse."""

from rules.core.language import N_
from rules.core.stats import standing, tally, times
from rules.helios import events, scoring
from rules.helios.state import GameState

_ATTACKS = events.Invaded, events.Blasted, events.Broadsided


def _whole_sectors(state: GameState, seat: int) -> int:
    sectors, own = state.board.sectors, state.players[seat].colonies
    return len({*sectors.values()} - {name for cell, name in sectors.items() if cell not in own})


STATS = (
    standing("colonies", N_("Colonies"), lambda state, seat: len(state.players[seat].colonies)),
    standing("sectors", N_("Sectors"), scoring.sectors_held),
    standing("whole_sectors", N_("Whole sectors"), _whole_sectors),
    standing("military", N_("Military"), lambda state, seat: state.players[seat].military),
    standing("technology", N_("Technology"), lambda state, seat: state.players[seat].technology),
    standing("damage", N_("Damage"), lambda state, seat: state.players[seat].damage),
    times("invasions", N_("Invasions"), events.Invaded),
    times("blasts", N_("Blasts"), events.Blasted),
    times("attacks", N_("Attacks"), *_ATTACKS),
    times("colonies_lost", N_("Colonies lost"), events.ColonyLost),
    times("fizzles", N_("Cards that fizzled"), events.Fizzled),
    tally(
        "hits",
        N_("Blasts taken"),
        lambda event, seat: isinstance(event, events.Blasted) and event.target == seat,
    ),
)
