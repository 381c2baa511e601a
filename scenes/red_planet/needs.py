"""What a mission still needs, in words that name the resource or the zone."""

from typing import NamedTuple, assert_never

from rules.core.errors import listed
from rules.core.language import _, ngettext
from rules.red_planet import goals, pack
from rules.red_planet.pack import Mission, Resource
from rules.red_planet.state import GameState
from scenes.red_planet import words


class Need(NamedTuple):
    """Each wording is a noun phrase, for a sentence such as "It needs {need}."."""

    full: str
    brief: str
    """For a row that is too narrow for the names of zones."""


def need(state: GameState, seat: int, card: int) -> Need | None:
    """Return None unless the card is a mission that the seat has yet to meet."""
    face, made = state.board.cards[card], goals.progress(state, seat, card)
    if not isinstance(face, Mission) or made is None or made.met:
        return None
    short, names = made.need - made.have, state.board.zones
    astronauts = ngettext("{count} more astronaut", "{count} more astronauts", short).format(
        count=short
    )
    match measure := face.count:
        case pack.Tokens(resource):
            text = ngettext("{count} more {resource}", "{count} more {resource}", short)
            text = text.format(count=short, resource=resource.title)
            return Need(text, text)
        case pack.Sets():
            tokens = state.players[seat].tokens
            gaps = {r: made.need - tokens[r] for r in Resource if tokens[r] < made.need}
            full = ", ".join(words.amount(r, count) for r, count in gaps.items())
            return Need(
                full,
                ngettext("{count} more token", "{count} more tokens", sum(gaps.values())).format(
                    count=sum(gaps.values())
                ),
            )
        case pack.Lost():
            return Need(
                _("{short} more in the Memorial").format(short=short),
                _("{short} more lost").format(short=short),
            )
        case pack.Crowd():
            best = [z for z, counts in enumerate(state.astronauts) if counts[seat] == made.have]
            where = listed(names[zone] for zone in best) if len(best) < 3 else _("one zone")
            return Need(
                _("{short} more {where:phobos?on|in} {where}").format(short=short, where=where),
                astronauts,
            )
        case pack.Astronauts(zones):
            return Need(
                _("{short} more {where:phobos?on|in} {where}").format(
                    short=short, where=listed(zones or [_("any zone")])
                ),
                astronauts,
            )
        case pack.Zones():
            return Need(
                _zones(state, seat, measure, short),
                ngettext("{count} more zone", "{count} more zones", short).format(count=short),
            )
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
        return listed(
            (
                _("{count} {zone:phobos?on|in} {zone}").format(count=count, zone=name)
                for name, count in lacking.items()
            ),
            "and",
        )
    standing = {
        "present": ngettext("{count} astronaut", "{count} astronauts", measure.each).format(
            count=measure.each
        ),
        "leading": _("the lead"),
        "trailing": _("a place behind the leader"),
        "ruling": _("over half of the astronauts"),
    }[measure.standing]
    where = (
        _("{short} of {zones}").format(short=short, zones=listed(lacking, "and"))
        if measure.zones
        else ngettext("{count} more zone", "{count} more zones", short).format(count=short)
    )
    return _("{standing} in {where}").format(standing=standing, where=where)
