"""Where a ship may go: barriers, closed planets, and the house rules against dead ends."""

from collections.abc import Iterator
from functools import lru_cache

from rules.core.errors import listed
from rules.planet_hexx.cards import Icon
from rules.planet_hexx.effects import Forget, Jump, Port, Who
from rules.planet_hexx.galaxy import BASE, Edge, Galaxy
from rules.planet_hexx.table import Flight, Table

BEST_ROLL = 6


def after_landing(landed: tuple[int, ...], planet: int) -> tuple[int, ...]:
    return landed if landed[:1] == (planet,) else (planet, *landed[:1])


def closed_planets(table: Table, seat: int) -> dict[int, str]:
    """Each planet that the seat may not land on, and why."""
    landed, galaxy = table.players[seat].landed, table.galaxy
    closed = (p for p in galaxy.planets if not galaxy.may_land(p, landed, table.closes))
    return {planet: _why_closed(table, landed, planet) for planet in closed}


def _why_closed(table: Table, landed: tuple[int, ...], planet: int) -> str:
    design = table.design(planet)
    if planet not in landed[: table.closes]:
        return f"You may land on {design.name} only straight after {listed(design.lands_after)}."
    if planet == landed[0]:
        others = "another planet" if table.closes == 1 else "two other planets"
        return f"You last landed on {design.name}: visit {others} before you return."
    return f"No bouncing: visit a third planet before you return to {design.name}."


def fare(table: Table, edge: Edge, tile: int, flight: Flight) -> int | None:
    """The data that it takes to enter a tile over an edge, or None if a barrier forbids it."""
    if edge is Edge.OPEN or flight.through_barriers:
        return 0
    if edge is Edge.BARRIER:
        return None
    design = table.design(tile)
    return 0 if 0 < design.run_up <= flight.roll else design.toll or None


def ways_on(
    table: Table, tile: int, landed: tuple[int, ...], data: int, flight: Flight
) -> Iterator[tuple[int, int]]:
    """Each tile that a ship could enter from this one, with its fare."""
    galaxy = table.galaxy
    for near, edge in galaxy.exits[tile].items():
        price = fare(table, edge, near, flight) if edge else 0
        if price is None or price > data:
            continue
        if near not in galaxy.planets or galaxy.may_land(near, landed, table.closes):
            yield near, price


def reachable(table: Table, seat: int) -> Iterator[int]:
    """The tiles that the seat could fly to in any number of lucky Moves, some more than once."""
    player = table.players[seat]
    lucky = Flight((), roll=BEST_ROLL)
    places = [(player.ship, player.landed, player.data)]
    seen = {(player.ship, player.landed[: table.closes])}
    for tile, landed, data in places:
        for near, price in ways_on(table, tile, landed, data, lucky):
            history = after_landing(landed, near) if table.design(near).is_planet else landed
            for there, memory in ((near, history), *_side_doors(table, near, history)):
                if (key := (there, memory[: table.closes])) not in seen:
                    seen.add(key)
                    places.append((there, memory, data - price))
                    yield there


def _side_doors(
    table: Table, tile: int, landed: tuple[int, ...]
) -> Iterator[tuple[int, tuple[int, ...]]]:
    """Where else, and with what planets closed, a ship can be for having stopped on a tile."""
    design, galaxy = table.design(tile), table.galaxy
    if not design.abilities:
        return
    for effect in design.on(Icon.STOP) + design.on(Icon.COLLECT) * bool(table.stocks[tile].data):
        match effect:
            case Forget():
                yield tile, ()
            case Jump(Port.BASE, Who.YOU):
                yield BASE, landed
            case Jump(Port.SPACE, Who.YOU):
                yield from ((n, landed) for n, d in enumerate(galaxy.designs) if not d.is_planet)
            case Jump(Port.TWIN, Who.YOU):
                yield from ((n, landed) for n, d in enumerate(galaxy.designs) if d is design)


def can_move(table: Table, seat: int) -> bool:
    return next(reachable(table, seat), None) is not None


def stranded(table: Table, seat: int) -> bool:
    home = _home_waters(table.galaxy)
    return table.players[seat].ship not in home and home.isdisjoint(reachable(table, seat))


@lru_cache(maxsize=16)
def _home_waters(galaxy: Galaxy) -> frozenset[int]:
    """The Space hexes from which any ship can fly to the base. They spare most searches."""
    tiles = [BASE]
    for tile in tiles:
        for near, edge in galaxy.exits[tile].items():
            if edge is Edge.OPEN and near not in galaxy.planets and near not in tiles:
                tiles.append(near)
    return frozenset(tiles)


def starved(table: Table, seat: int) -> bool:
    return not any(table.stocks[tile].data for tile in reachable(table, seat))
