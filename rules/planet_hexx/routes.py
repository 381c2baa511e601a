"""Whole routes for the current Move, so that a click or a bot can choose a destination."""

from typing import NamedTuple

from rules.planet_hexx import reach
from rules.planet_hexx.actions import PASS, Action, Verb
from rules.planet_hexx.effects import Boost, Discount, Effect, Gain, Lose, Who
from rules.planet_hexx.pack import Icon
from rules.planet_hexx.state import Flight, GameState

_MOST_ROUTES = 600
"""A pack full of Through hexes has more paths than are worth listing. Any can be flown by hand."""


class Route(NamedTuple):
    path: tuple[int, ...]
    """The tiles from where the ship is now to where it ends."""
    left: int
    """The movement that is not used."""
    data: int
    """What tolls and Through effects add to the store on the way, or take from it."""
    discount: int
    through: tuple[int, ...]
    """The tiles whose Through effects fire."""
    open_ended: bool = False
    """The last Through effect cannot be predicted, so the route ends just after it."""


def search(state: GameState, seat: int, flight: Flight) -> list[Route]:
    """The shortest route to each tile by way of each set of Through hexes, shortest first."""
    player, designs = state.players[seat], state.galaxy.designs
    routes = [Route(flight.path[-1:], flight.left, 0, 0, ())]
    seen: set[tuple[int, tuple[int, ...]]] = set()
    for route in routes:
        tile = route.path[-1]
        under_way = len(route.path) + len(flight.path) > 2
        if route.left <= 0 or route.open_ended or (under_way and designs[tile].is_planet):
            continue
        effects = designs[tile].on(Icon.THROUGH) if under_way else []
        through = tuple(sorted((*route.through, tile))) if effects else route.through
        funds = player.data + route.data
        for near, fare in reach.next_tiles(state, tile, player.landed, funds, flight):
            if (near, through) in seen or near in route.path or near in flight.path:
                continue
            seen.add((near, through))
            path = (*route.path, near)
            onward = Route(path, route.left - 1, route.data - fare, route.discount, through)
            for effect in effects:
                onward = _passed(onward, effect, player.data)
            routes.append(onward)
        if len(routes) > _MOST_ROUTES:
            break
    return routes


def _passed(route: Route, effect: Effect, store: int) -> Route:
    match effect:
        case Boost(change):
            return route._replace(left=max(route.left + change, 0))
        case Gain(data):
            return route._replace(data=route.data + data)
        case Lose(data, Who.YOU):
            return route._replace(data=max(route.data - data, -store))
        case Discount(data):
            return route._replace(discount=max(route.discount, data))
    return route._replace(open_ended=True)


def destinations(state: GameState) -> dict[int, list[Route]]:
    """For each tile that the flying ship can end on, its routes, the most profitable first."""
    assert state.flight is not None
    found: dict[int, list[Route]] = {}
    routes = search(state, state.active, state.flight)
    for route in sorted(routes, key=lambda route: -route.data - route.discount):
        found.setdefault(route.path[-1], []).append(route)
    return found


def plan(state: GameState, route: Route, *, stop: bool = True) -> tuple[Action, ...]:
    """The actions that fly a route. With `stop`, they also end a Move that could go on."""
    flight, player = state.flight, state.players[state.active]
    assert flight is not None
    steps = tuple(Action(Verb.FLY, tile) for tile in route.path[1:])
    end, flown = route.path[-1], {*flight.path, *route.path}
    if steps and (not stop or route.open_ended or not route.left or state.design(end).is_planet):
        return steps
    onward = reach.next_tiles(state, end, player.landed, player.data + route.data, flight)
    return (*steps, PASS) if any(tile not in flown for tile, _ in onward) else steps
