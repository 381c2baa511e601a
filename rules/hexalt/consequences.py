"""What the coach can say of a turn. `scenes/hexalt/reasons.py` puts it into words."""

from collections import Counter
from collections.abc import Hashable, Iterator

from rules.core.consequences import WASTED, Consequence, Line, Link
from rules.core.events import Event
from rules.hexalt import events as ev
from rules.hexalt.contract import HexaltState
from rules.hexalt.scoring import height_glory

_MARBLE = 4
"""What a marble is worth in glory, apart from the bounty."""


class _Against(Consequence):
    rival: int

    @property
    def topic(self) -> Hashable:
        return type(self).__name__, self.rival


class Eliminates(_Against):
    count: int
    glory: int


class KnocksOut(_Against): ...


class Sinks(_Against): ...


class Lowers(_Against):
    """The glory that the rival's marbles are due falls, though none is eliminated."""

    old: int
    new: int


class Earns(Consequence):
    """The mover's marbles score at least this much as its next turn begins."""

    glory: int


class Stacks(Consequence):
    height: int


class Lands(Consequence):
    count: int


class BuildsReactor(Consequence): ...


class Collects(Consequence):
    count: int


class Exalts(Consequence): ...


class Primes(Consequence): ...


class Domes(Consequence): ...


class LosesMarble(Consequence):
    rival: int


def consequences(line: Line[HexaltState]) -> Iterator[Consequence]:
    seat, before, moved, turn = line.seat, line.before, line.moved, line.seat
    victims: Counter[int] = Counter()
    for link, event in line.linked_events():
        match event:
            case ev.TurnBegan():
                turn = event.seat
            case ev.Eliminated() if event.seat == seat != turn:
                yield LosesMarble(Link.LATER, -_MARBLE - before.house.bounty, turn)
            case ev.Eliminated() if event.seat != seat == turn:
                victims[event.seat] += 1
            case ev.HeightScored(glory=most) if event.seat == seat:
                yield from (Earns(Link.DIRECT, glory, glory) for glory in range(1, most + 1))
            case _ if turn == seat:
                yield from _effects(link, event, seat)
    for rival in set(range(len(before.players))) - {seat}:
        old, new = height_glory(before, rival), height_glory(moved, rival)
        if count := victims[rival]:
            glory = count * before.house.bounty
            yield Eliminates(Link.CERTAIN, glory + count * _MARBLE, rival, count, glory)
        elif new < old:
            yield Lowers(Link.CERTAIN, old - new, rival, old, new)
    if (count := _ashore(moved, seat) - _ashore(before, seat)) > 0:
        yield Lands(Link.CERTAIN, 0.9 * count, count)


def _effects(link: Link, event: Event, seat: int) -> Iterator[Consequence]:
    match event:
        case ev.KnockedOut(rival) if rival != seat:
            yield KnocksOut(link, _MARBLE, rival)
        case ev.BoatSunk(rival):
            yield Sinks(link, 1, rival)
        case ev.Built(height=height) if height > 1:
            yield Stacks(link, 0.7 * height, height)
        case ev.ReactorBuilt():
            yield BuildsReactor(link, 3)
        case ev.UraniumCollected(count=count):
            yield Collects(link, count, count)
        case ev.Exalted():
            yield Exalts(link, 4)
        case ev.Primed():
            yield Primes(link, 5)
        case ev.Domed():
            yield Domes(link, 1.5)
        case ev.Waited():
            yield WASTED


def _ashore(state: HexaltState, seat: int) -> int:
    return sum(state.heights[cell] > 0 for cell in state.marbles_of(seat))
