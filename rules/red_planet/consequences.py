"""What the coach can say of a move. `scenes/red_planet/reasons.py` puts it into words."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import field, replace
from itertools import dropwhile, takewhile

from rules.core.consequences import WASTED, Consequence, Line, Link
from rules.core.events import Event
from rules.red_planet import events as ev
from rules.red_planet import goals
from rules.red_planet.actions import Verb
from rules.red_planet.board import UNKNOWN, ZONES
from rules.red_planet.contract import RedPlanetState
from rules.red_planet.pack import ActionCard, Discovery, Mission
from rules.red_planet.production import leaders
from rules.red_planet.queries import after_landing, on_the_way
from rules.red_planet.state import PRODUCTIONS

_LEAD = 3
"""Roughly the points that the lead in a zone is worth."""
_VAGUE = 0.6
"""What a consequence is worth without its details, as a share of its worth with them."""
_ZONE_FIELDS = "zone", "origin", "other_zone", "old"
_DEEDS: dict[type[Event], float] = {
    ev.Boarded: 0.5,
    ev.Moved: 0.6,
    ev.Dropped: 0.8,
    ev.Recalled: 1.2,
    **dict.fromkeys((ev.Shot, ev.Replaced, ev.Supplanted, ev.Sabotaged, ev.Swapped), 2),
    **dict.fromkeys((ev.Redirected, ev.Forced, ev.Drew, ev.Peeked), 2),
}
"""The events by which a character is described, each with its worth."""


class Acts(Consequence):
    """What the mover does on the turn of the chosen character."""

    character: str
    deed: type[Event]
    count: int
    zone: str = ""
    """If not empty, it does all of that in this zone."""


class Plays(Consequence):
    """The mover plays an action card on the chosen character's turn."""

    character: str
    card: str

    @property
    def topic(self) -> Hashable:
        return Acts.__name__


class InZone(Consequence):
    zone: str
    waiting: bool = field(default=False, kw_only=True)
    """Its counts may include astronauts on ships that could wait for rounds yet."""

    @property
    def topic(self) -> Hashable:
        return self.zone


class Leads(InZone):
    """The mover leads the zone alone once the ships have landed."""


class LeadsBy(Leads):
    own: int
    best: int
    """The most that any other colour has there."""
    already: bool
    """Whether the mover was in the lead before."""


class Mines(LeadsBy):
    points: int


class Contests(InZone):
    """The mover gains ground, without taking the lead alone."""

    own: int
    best: int


class Unseats(InZone):
    rival: int


class Presses(Unseats):
    """The rival keeps the lead, by a smaller margin."""

    theirs: int
    best: int


class Crowds(InZone):
    """The mover's neutral colour gains astronauts where the rival has some."""

    rival: int
    own: int
    theirs: int


class Spares(InZone):
    """The mover's neutral colour enters a zone where the mover has nobody."""


class Places(InZone):
    """The mover puts a discovery on the zone."""

    card: str
    own: int
    best: int


class Peeks(InZone): ...


class Draws(Consequence):
    count: int


class Lands(Consequence):
    """Astronauts of the mover's land in the zone this round."""

    zone: str
    count: int


class LosesLead(InZone): ...


class Boards(Consequence):
    count: int


class Destroys(Consequence):
    rival: int
    count: int


class LosesAstronauts(Consequence): ...


class Gains(Consequence):
    resource: str
    count: int
    points: int


class Advances(Consequence):
    """A secret card comes nearer to its full points."""

    card: str
    have: int
    need: int
    points: int
    """What it would score then."""

    @property
    def topic(self) -> Hashable:
        return Advances, self.card


class Keeps(Consequence):
    card: str
    points: int
    """The most that it can score."""
    met: bool


class Monopolises(Consequence):
    points: int


def consequences(line: Line[RedPlanetState]) -> Iterator[Consequence]:
    seat, before, after = line.seat, line.before, line.after
    choosing, linked = line.plies[0].action.verb is Verb.CHOOSE, list(line.linked_events())
    if choosing:
        linked = list(dropwhile(lambda pair: not _begins_turn(pair[1], seat), linked))[1:]
    turn = list(takewhile(lambda pair: not pair[1].opens_turn, linked))
    events = [event for _, event in turn]
    # A character is described by its deeds. What they achieve is told only if others achieve less.
    yield from _deeds(line, events) if choosing else _effects(line, turn)
    touched = set() if choosing else {zone for event in events for zone in _zones(event)}
    produced = {event.zone: event for _, event in linked if isinstance(event, ev.Produced)}
    for zone in ZONES:
        link = Link.DIRECT if zone in touched else Link.LATER
        waits = before.board.edition.ships_wait and before.round not in PRODUCTIONS
        waiting = waits and (choosing or _has_waiting_crew(line.moved, zone))
        for each in (*_standing(line, zone, link, produced.get(zone)), *_neutral(line, zone, link)):
            yield replace(each, waiting=waiting and each.worth > 0)
    ships = [ship for _, e in linked if isinstance(e, ev.Landed) for _, ship in e.ships]
    for zone, count in Counter(s.zone for s in ships for owner in s.crew if owner == seat).items():
        yield Lands(Link.LATER, 0.1 * count, before.board.zones[zone], count)
    for card in before.players[seat].cards:
        old, new = (goals.progress(state, seat, card) for state in (before, after))
        if old and new and not old.met and new.have > old.have:
            worth, name = 1 + max(new.points - old.points, 0), before.board.cards[card].name
            yield Advances(Link.LATER, worth, name, new.have, new.need, new.points)
    if after.players[seat].lost > before.players[seat].lost:
        yield LosesAstronauts(Link.LATER, -1)
    if points := after.players[seat].monopoly:
        yield Monopolises(Link.LATER, points, points)


def _has_waiting_crew(state: RedPlanetState, zone: int) -> bool:
    return on_the_way(state, zone) != on_the_way(state, zone, certain=True)


def _counts(line: Line[RedPlanetState], state: RedPlanetState, zone: int) -> tuple[int, ...]:
    """Each colour's astronauts in a zone or bound for it, unless they may miss a production."""
    if line.before.round not in PRODUCTIONS:
        return after_landing(state, zone)
    return (
        after_landing(state, zone, certain=True) if state is line.before else state.astronauts[zone]
    )


def _begins_turn(event: Event, seat: int) -> bool:
    return isinstance(event, ev.TurnBegan) and event.seat == seat


def _zones(event: Event) -> set[int]:
    """The zones whose astronauts an event changes, now or once its ship lands."""
    if isinstance(event, ev.DiscoveryPlaced | ev.Peeked):
        return set()
    fields = vars(event)
    zones = {event.ship.zone} if isinstance(event, ev.Sabotaged) else set()
    return (zones | {fields[name] for name in _ZONE_FIELDS if name in fields}) - {UNKNOWN, None}


def _deeds(line: Line[RedPlanetState], events: Sequence[Event]) -> Iterator[Consequence]:
    board = line.before.board
    character = board.characters[line.plies[0].action.target].name
    for deed, worth in _DEEDS.items():
        # Boarding a ship of unknown destination may direct it, which is no deed of its own.
        if done := [e for e in events if type(e) is deed and vars(e).get("old") != UNKNOWN]:
            count, zones = len(done), {vars(event).get("zone", UNKNOWN) for event in done}
            yield Acts(Link.DIRECT, _VAGUE * worth * count, character, deed, count)
            if deed is ev.Boarded and len(zones) == 1 and UNKNOWN not in zones:
                yield Acts(
                    Link.DIRECT, worth * count, character, deed, count, board.zones[min(zones)]
                )
    for event in events:
        if isinstance(event, ev.CardPlayed) and isinstance(event.card, ActionCard):
            yield Plays(Link.DIRECT, _LEAD, character, event.card.name)
    if not any(type(event) in _DEEDS for event in events):
        yield WASTED


def _effects(
    line: Line[RedPlanetState], turn: Sequence[tuple[Link, Event]]
) -> Iterator[Consequence]:
    seat, board, victims = line.seat, line.before.board, Counter[tuple[Link, int]]()
    # What research finds is unknown, but that it happens is certain once it is part of the move.
    last = line.plies[line.planned - 1].action.verb
    research = Link.CERTAIN if last in (Verb.RESEARCH, Verb.PEEK) else Link.DIRECT
    for link, event in turn:
        match event:
            case ev.Shot(victim=victim) | ev.Replaced(victim=victim) | ev.Supplanted(victim=victim):
                victims[link, victim] += 1
            case ev.Sabotaged(ship=ship):
                victims.update((link, victim) for victim in ship.crew)
            case ev.Gained(owner, resource, count) if owner == seat:
                points = count * board.edition.prices[resource]
                yield Gains(link, points, resource.title, count, points)
            case ev.Kept(card=card) if link is Link.CERTAIN:
                face, made = board.cards[card], goals.progress(line.moved, seat, card)
                if made and isinstance(face, Mission | Discovery):
                    most = face.points if isinstance(face, Mission) else face.limit
                    yield Keeps(link, most / 2, face.name, most, made.met)
            case ev.DiscoveryPlaced(_, zone, card) if link is Link.CERTAIN:
                counts, name = line.before.astronauts[zone], board.cards[card].name
                yield Places(
                    link, 1, board.zones[zone], name, counts[seat], _best_other(counts, seat)
                )
            case ev.Peeked(owner, zone) if owner == seat:
                yield Peeks(research, 1, board.zones[zone])
            case ev.Declined() if link is Link.CERTAIN and len(line.before.actions()) > 1:
                yield WASTED
    if links := [link for link, e in turn if isinstance(e, ev.Boarded) and e.seat == seat]:
        yield Boards(links[-1], 0.1 * len(links), len(links))
    if drawn := sum(isinstance(e, ev.Drew) and e.seat == seat for _, e in turn):
        yield Draws(research, 0.5 * drawn, drawn)
    for (link, rival), count in victims.items():
        if rival != seat and rival in line.before.seats:
            yield Destroys(link, 1.2 * count, rival, count)


def _standing(
    line: Line[RedPlanetState], zone: int, link: Link, produced: ev.Produced | None
) -> Iterator[InZone]:
    """How the contest for a zone has changed by the end of the round."""
    seat, board = line.seat, line.before.board
    old, new = _counts(line, line.before, zone), _counts(line, line.after, zone)
    name, own, best = board.zones[zone], new[seat], _best_other(new, seat)
    already, gained = leaders(old) == (seat,), own - best > old[seat] - _best_other(old, seat)
    if own > best:
        worth = _LEAD / (2 if already else 1)
        if not already:
            yield Leads(link, _VAGUE * worth, name)
        if gained:
            yield LeadsBy(link, worth, name, own, best, already)
        if gained and produced and produced.leaders == (seat,):
            points = produced.each * board.edition.prices[produced.resource]
            yield Mines(link, worth + points, name, own, best, already, points)
    elif already:
        yield LosesLead(Link.LATER, -_LEAD, name)
    elif gained and own:
        yield Contests(link, _LEAD / (2 + best - own), name, own, best)
    rival, *tied = leaders(old) or (seat,)
    if not tied and rival != seat and rival in line.before.seats:
        theirs, second = new[rival], _best_other(new, rival)
        if theirs <= second:
            yield Unseats(link, _LEAD / 2.5, name, rival)
        elif theirs - second < old[rival] - _best_other(old, rival):
            yield Presses(link, _LEAD / 10, name, rival, theirs, second)


def _neutral(line: Line[RedPlanetState], zone: int, link: Link) -> Iterator[InZone]:
    """Where a move that is made for a neutral colour adds to that colour."""
    before, colour = line.before, line.before.pending[-1].seat
    if link is not Link.DIRECT or not before.is_neutral(colour):
        return
    old, new = _counts(line, before, zone), _counts(line, line.after, zone)
    if new[colour] > old[colour]:
        name, rival = before.board.zones[zone], 1 - line.seat
        if new[rival]:
            yield Crowds(link, _LEAD / 8, name, rival, new[colour], new[rival])
        if not new[line.seat]:
            yield Spares(link, _LEAD / 15, name)


def _best_other(counts: Sequence[int], seat: int) -> int:
    return max(count for colour, count in enumerate(counts) if colour != seat)
