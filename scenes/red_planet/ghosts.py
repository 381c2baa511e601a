"""The turn that a hint plans, as ghosts on the launchpad and on Mars."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import takewhile

from pygame import Vector2

from engine.ui import theme
from rules.core.events import Event
from rules.red_planet import events as ev
from rules.red_planet.board import PHOBOS, UNKNOWN
from rules.red_planet.state import GameState
from scenes.core.ghosts import ALPHA, Ghost, Motion
from scenes.red_planet import pieces
from scenes.red_planet.context import DrawContext
from scenes.red_planet.places import on_route
from scenes.red_planet.tallies import present

_WIDTH = 44
_CURVE_POINTS = 8


def ghosts(ctx: DrawContext, state: GameState, events: Sequence[Event]) -> Iterator[Ghost]:
    """They stop at the first draw, because the line has only guessed that card."""
    ui, places, colour = ctx.ui, ctx.places, state.pending[-1].seat
    figure = pieces.outlined(pieces.astronaut(ui, colour, _WIDTH), ui.px(2), theme.WHITE)
    astronaut = partial(ui.stamp, figure, alpha=ALPHA)
    cross = partial(ui.icon, "close", size=_WIDTH, colour=theme.WARNING)

    def zone(number: int) -> Vector2:
        """Under a zone's parties, or beside the last if they fill two rows, to hide no count."""
        chips = [ctx.chip(number, seat) for seat in present(ctx.zones[number])]
        if chips and chips[-1].y > chips[0].y:
            return chips[-1].midright + Vector2(_WIDTH / 2, 0)
        foot = chips[0].unionall(chips).midbottom if chips else ctx.above_parties(number)
        return Vector2(foot) + Vector2(0, _WIDTH * 0.66)

    def ship(dock: int) -> Vector2:
        return Vector2(places.docks[dock].center)

    def course(dock: int, to: int) -> list[Vector2]:
        if to == UNKNOWN:
            return [ship(dock)]
        route = *places.course(dock, to)[:2], zone(to)
        return [on_route(route, n / _CURVE_POINTS) for n in range(_CURVE_POINTS + 1)]

    own = (event for event in events if event.seat == colour)
    shown = list(takewhile(lambda event: not isinstance(event, ev.Drew), own))
    rerouted = {event.dock for event in shown if isinstance(event, ev.Redirected)}
    for event in shown:
        match event:
            case ev.Boarded(_, dock) | ev.Replaced(_, dock) if dock in rerouted:
                yield Ghost([ship(dock)], astronaut)  # The ship gets one arrow, to its new zone.
            case ev.Boarded(_, dock, to) | ev.Replaced(_, dock, to):
                yield Ghost(course(dock, to), astronaut)
            case ev.Redirected(_, dock, _, to) | ev.Forced(_, dock, to):
                yield Ghost(course(dock, to))
            case ev.Moved(_, origin, to):
                yield Ghost([zone(origin), zone(to)], astronaut)
            case ev.Dropped(_, to):
                yield Ghost([zone(PHOBOS), zone(to)], astronaut)
            case ev.Swapped(zone=one, other_zone=other):
                yield from (Ghost([zone(one), zone(other)]), Ghost([zone(other), zone(one)]))
            case ev.Reinforced(_, at) | ev.Supplanted(_, at):
                yield Ghost([zone(at)], astronaut)
            case ev.Shot(_, at):
                yield Ghost([zone(at)], cross, Motion.ATTACK)
            case ev.Sabotaged(_, dock):
                yield Ghost([ship(dock)], cross, Motion.ATTACK)
