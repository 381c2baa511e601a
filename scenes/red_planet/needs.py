"""What a mission still needs, in words that name the resource or the zone."""

from typing import NamedTuple, assert_never

from rules.core.errors import listed
from rules.core.events import plural
from rules.red_planet import goals, pack
from rules.red_planet.pack import Mission, Resource
from rules.red_planet.state import GameState


class Need(NamedTuple):
    """Each wording finishes "Needs ..."."""

    full: str
    brief: str
    """For a row that is too narrow for the names of zones."""


def need(state: GameState, seat: int, card: int) -> Need | None:
    """Return None unless the card is a mission that the seat has yet to meet."""
    face, made = state.board.cards[card], goals.progress(state, seat, card)
    if not isinstance(face, Mission) or made is None or made.met:
        return None
    short, names = made.need - made.have, state.board.zones
    astronauts = plural(short, "more astronaut")
    match measure := face.count:
        case pack.Tokens(resource):
            text = f"{short} more {resource.title}"
            return Need(text, text)
        case pack.Sets():
            tokens = state.players[seat].tokens
            gaps = {r: made.need - tokens[r] for r in Resource if tokens[r] < made.need}
            full = ", ".join(f"{count} {r.title}" for r, count in gaps.items())
            return Need(full, plural(sum(gaps.values()), "more token"))
        case pack.Lost():
            return Need(f"{short} more in the Memorial", f"{short} more lost")
        case pack.Crowd():
            best = [z for z, counts in enumerate(state.astronauts) if counts[seat] == made.have]
            where = listed(names[zone] for zone in best) if len(best) < 3 else "one zone"
            return Need(f"{short} more in {where}", astronauts)
        case pack.Astronauts(zones):
            return Need(f"{short} more in {listed(zones or ['any zone'])}", astronauts)
        case pack.Zones():
            return Need(_zones(state, seat, measure, short), plural(short, "more zone"))
        case _:
            assert_never(measure)


def _zones(state: GameState, seat: int, measure: pack.Zones, short: int) -> str:
    region = state.board.region(measure.zones)
    lacking = {
        state.board.zones[zone]: measure.each - state.astronauts[zone][seat]
        for zone in region
        if not goals.holds(measure, state.astronauts[zone], seat)
    }
    if measure.standing == "present" and len(lacking) == short:
        return listed((f"{count} in {name}" for name, count in lacking.items()), "and")
    standing = {
        "present": plural(measure.each, "astronaut"),
        "leading": "the lead",
        "trailing": "a place behind the leader",
        "ruling": "over half of the astronauts",
    }[measure.standing]
    where = f"{short} of {listed(lacking, 'and')}" if measure.zones else plural(short, "more zone")
    return f"{standing} in {where}"
