"""What the coach can say of a move. `scenes/helios/reasons.py` puts it into words."""

from collections.abc import Hashable, Iterator

from rules.core.consequences import WASTED, Consequence, Line, Link
from rules.core.events import Event
from rules.helios import events as ev
from rules.helios import scoring
from rules.helios.cards import Card
from rules.helios.contract import HeliosState
from rules.helios.levels import ADVANCED, Track, Unlock
from rules.helios.state import Phase

_TWO_COLONIES = 3
"""A gain of this many points takes more than one colony, so it is told as a total."""


class _Colony(Consequence):
    sector: str

    @property
    def topic(self) -> Hashable:
        return self.sector


class Settles(_Colony):
    card: str
    points: int


class FliesToSettle(Settles):
    flight: str


class DeploysAt(_Colony):
    """A rise in Military lets Deploy settle."""

    level: int


class Captures(Settles):
    rival: int


class CapturesAt(_Colony):
    """A rise in Military decides an invasion."""

    rival: int
    level: int


class Expands(Consequence):
    """Colonies and sectors score at least this much more by the end of the round."""

    points: int


class Rises(Consequence):
    card: str
    track: Track
    level: int
    unlock: Card | Unlock | None

    @property
    def topic(self) -> Hashable:
        return Rises, self.track


class Draws(Consequence):
    count: int


class Repairs(Consequence):
    """A Damage card is jettisoned."""


class Damages(Consequence):
    rival: int


class Spoils(Consequence):
    rival: int
    card: str


class Parks(Consequence):
    """The round ends with the ship on a free planet."""

    sector: str


class Supreme(Consequence): ...


class Damaged(Consequence):
    rival: int


class _Invaded(Consequence):
    sector: str

    @property
    def topic(self) -> Hashable:
        return _Invaded


class Saves(_Invaded): ...


class LosesColony(_Invaded): ...


_Caused = tuple[Link, Card, Event]


def consequences(line: Line[HeliosState]) -> Iterator[Consequence]:
    seat, after, caused = line.seat, line.after, list(_with_causes(line))
    yield from _colonies(line, caused)
    for link, card, event in caused:
        yield from _effects(line, link, card, event)
    gain = scoring.territory(after, seat) - scoring.territory(line.before, seat)
    yield from (
        Expands(Link.LATER, 0.8 * points, points) for points in range(_TWO_COLONIES, gain + 1)
    )
    if after.phase is not Phase.OVER and after.unoccupied(ship := after.players[seat].ship, seat):
        flown = [link for link, _, e in caused if isinstance(e, ev.Flew) and e.seat == seat]
        link = Link.LATER if flown[-1:] in ([], [Link.LATER]) else Link.DIRECT
        yield Parks(link, 0.5, after.board.sectors[ship])


def _with_causes(line: Line[HeliosState]) -> Iterator[_Caused]:
    """Each event with the card that causes it. The move's own is the one stacked, or running."""
    stack, turned = line.before.stack, line.before.turned
    card, own, stacked = stack[turned - 1].card if turned else Card.RECON, True, False
    for link, event in line.linked_events():
        match event:
            case ev.Played():
                own, stacked = False, stacked or link is Link.CERTAIN
            case ev.CardTurned():
                card, own, turned = event.card, stacked and turned == len(stack), turned + 1
            case ev.CardNamed():
                card, own = event.card, own and (link is Link.CERTAIN or not event.sixth)
            case ev.Reconnoitred() | ev.FactionTaken():
                own &= link is Link.CERTAIN
        yield link if own else Link.LATER, card, event


def _colonies(line: Line[HeliosState], caused: list[_Caused]) -> Iterator[Consequence]:
    """Each new colony, and the part that the move's own flight or Training has in it."""
    flight, rise, invasion = "", None, None
    for link, card, event in caused:
        if event.seat != line.seat:
            continue
        match event:
            case ev.Flew():
                flight = "" if link is Link.LATER else card.title
            case ev.Rose(track=Track.MILITARY):
                rise = None if link is Link.LATER else event
            case ev.Invaded():
                invasion = event
            case ev.Settled(_, planet, sector, points) if invasion and invasion.planet == planet:
                rival, margin = invasion.defender, invasion.attack.total - invasion.defence.total
                yield Captures(link, points + 1, sector, card.title, points, rival)
                if rise and margin <= rise.new - rise.old:
                    yield CapturesAt(Link.DIRECT, points + 1.2, sector, rival, rise.new)
            case ev.Settled(_, _, sector, points):
                yield Settles(link, points, sector, card.title, points)
                if flight and link is Link.LATER:
                    yield FliesToSettle(
                        Link.DIRECT, points + 0.1, sector, card.title, points, flight
                    )
                if rise and card is Card.DEPLOY and rise.old < ADVANCED[card][1] <= rise.new:
                    yield DeploysAt(Link.DIRECT, points + 0.5, sector, rise.new)


def _effects(
    line: Line[HeliosState], link: Link, card: Card, event: Event
) -> Iterator[Consequence]:
    seat, sectors, direct = line.seat, line.before.board.sectors, link is not Link.LATER
    if event.seat != seat:
        match event:
            case ev.Blasted(rival, target, damaged=True) if target == seat:
                yield Damaged(Link.LATER, -1, rival)
            case ev.Fizzled(rival, Card.TERRAFORM | Card.INVASION):
                yield Spoils(Link.LATER, 0.8, rival, card.title)
            case ev.GameEnded(supreme=supreme) if seat in supreme:
                yield Supreme(Link.LATER, 1)
        return
    match event:
        case ev.Rose(track=track, new=level):
            unlock = next(iter(event.unlocked), None)
            # No rival can stop Training or Research, once it is on the stack.
            link = Link.CERTAIN if direct and card is not Card.RECON else link
            yield Rises(link, 0.5 + level / 10, card.title, track, level, unlock)
        case ev.Reconnoitred(cards=count) if direct and count:
            yield Draws(link, 0.3, count)
        case ev.Jettisoned(card=Card.DAMAGE):
            yield Repairs(link, 1)
        case ev.Blasted(target=rival, damaged=True):
            yield Damages(link, 0.7, rival)
        case ev.Retreated(planet=planet) | ev.Braced(planet=planet, held=True) if direct:
            yield Saves(link, 1, sectors[planet])
        case ev.ColonyLost(planet=planet, points=points):
            yield LosesColony(Link.LATER, -points, sectors[planet])
        case ev.Fizzled() | ev.Declined() | ev.Stayed() if direct:
            yield WASTED
