"""What the coach can say of a move. `scenes/planet_hexx/reasons.py` puts it into words."""

from collections.abc import Hashable, Iterator

from rules.core.consequences import WASTED, Consequence, Line, Link
from rules.core.events import Event
from rules.core.hexes import distance
from rules.planet_hexx import events as ev
from rules.planet_hexx.actions import Verb
from rules.planet_hexx.contract import HexxState
from rules.planet_hexx.pack import EDGES
from rules.planet_hexx.state import ACTIONS
from rules.planet_hexx.uploading import checklist

_UPLOAD = 4
"""What an upload is worth, in data."""


class Uploads(Consequence):
    card: str
    count: int
    edges: int = EDGES


class _Data(Consequence):
    data: int

    @property
    def topic(self) -> Hashable:
        return _Data


class Collects(_Data):
    planet: str


class Gains(_Data):
    """At least this much comes in during the turn."""


class Steals(_Data):
    rival: int


class Costs(Consequence):
    rival: int
    data: int


class Hinders(Consequence):
    """A rival's Move loses hexes, or its turn loses actions."""

    rival: int
    count: int
    actions: bool


class Boosts(Consequence):
    count: int
    actions: bool


class Discounts(Consequence):
    data: int


class Places(Consequence):
    card: str
    data: int
    hexes: int
    """How far it lies from the mover's ship."""


class Restocks(Consequence):
    planet: str
    count: int


class Salvages(Consequence):
    card: str


class Discards(Consequence):
    """The hex has no empty edge to go on."""

    card: str


class Finds(Consequence):
    """A hex is drawn that fills a gap in the file, for which the hand held nothing."""


class Readies(Consequence):
    """The turn ends with all that it takes to upload this hex."""

    card: str


class Pays(Consequence):
    """Data is lost to a hex or a rival."""


def consequences(line: Line[HexxState]) -> Iterator[Consequence]:
    seat, after, gained, guessed = line.seat, line.after, 0, False
    for link, event in line.linked_events():
        # What is done with a hex that has only been guessed is no reason to draw.
        link = Link.LATER if guessed else link
        if isinstance(event, ev.TurnBegan):
            break
        yield from (_own if event.seat == seat else _rivals)(line, link, event)
        match event:
            case ev.Drew() if event.seat == seat:
                guessed = True
            case ev.Collected() if event.seat == seat:
                gained += event.cubes.data
            case ev.Gained() | ev.Stole() if event.seat == seat:
                gained += event.data
    yield from (Gains(Link.DIRECT, 0.8 * data, data) for data in range(1, gained + 1))
    held = set(line.before.players[seat].hand).intersection(after.players[seat].hand)
    ready = [card for card in sorted(held) if checklist(after, seat, card).ready]
    if ready and after.pending and line.before.active == seat:
        yield Readies(Link.DIRECT, 0.9, after.card(ready[0]).name)


def _own(line: Line[HexxState], link: Link, event: Event) -> Iterator[Consequence]:
    before = line.before
    player = before.players[line.seat]
    match event:
        case ev.Uploaded(card=card, count=count):
            # The upload that the move itself makes is told before those that follow it.
            yield Uploads(link, _UPLOAD + (link is Link.CERTAIN) + count / 10, card.name, count)
        case ev.Collected(name=name, cubes=cubes):
            yield Collects(link, cubes.data + 0.5, cubes.data, name)
        case ev.Stole(victim=rival, data=data):
            yield Steals(link, 1.5 * data, data, rival)
        case ev.Boosted(change=count) | ev.ActionsChanged(change=count) if count > 0:
            actions = isinstance(event, ev.ActionsChanged)
            yield Boosts(link, count * (0.6 if actions else 0.3), count, actions)
        case ev.Discounted(data=data):
            yield Discounts(link, 0.8 * data, data)
        case ev.Placed(name=name, tile=tile) | ev.Shifted(name=name, tile=tile) if (
            link is Link.CERTAIN
        ):
            cell, data = line.moved.galaxy.cell, line.moved.stocks[tile].data
            hexes = distance(cell(tile), cell(line.moved.players[line.seat].ship))
            if hexes:  # A ship rides along with the hex that it is on.
                yield Places(link, 0.5 + data / 3, name, data, hexes)
        case ev.Restocked(name=name, cubes=count):
            yield Restocks(link, count / 4, name, count)
        case ev.Salvaged(card=card):
            yield Salvages(link, 1, card.name)
        case ev.Discarded(card=card) if link is Link.CERTAIN and card.type not in player.needs:
            yield Discards(link, 0.3, card.name)
        case ev.Drew(card=card) if card and card.type in player.needs and link is not Link.LATER:
            held = [before.card(each).type for each in player.hand].count(card.type)
            if held < player.needs.count(card.type):
                refreshed = line.plies[0].action.verb is Verb.REFRESH
                yield Finds(link if refreshed else Link.LATER, 2)
        case ev.Lost(paid=False, data=data):
            yield Pays(Link.LATER, -data)
        case ev.EndedEarly(unused=unused) if link is Link.CERTAIN and unused >= ACTIONS - 1:
            yield WASTED


def _rivals(line: Line[HexxState], link: Link, event: Event) -> Iterator[Consequence]:
    match event:
        case ev.Lost(rival, data, paid=False):
            yield Costs(link, 0.7 * data, rival, data)
        case ev.Boosted(rival, count) | ev.ActionsChanged(rival, count) if count < 0:
            actions = isinstance(event, ev.ActionsChanged)
            yield Hinders(link, -count * (1 if actions else 0.3), rival, -count, actions)
        case ev.Stole(victim=victim, data=data) if victim == line.seat:
            yield Pays(Link.LATER, -data)
