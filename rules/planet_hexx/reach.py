"""Where a ship may go: barriers, closed planets, and the house rules against dead ends."""

from collections.abc import Iterator
from enum import Enum, auto

from rules.core.errors import listed
from rules.core.language import _
from rules.planet_hexx.board import BASE, COLONY, Edge
from rules.planet_hexx.effects import Destination, total_boost
from rules.planet_hexx.pack import ActionType, Icon
from rules.planet_hexx.state import COLONY_CUBES, Flight, GameState

BEST_ROLL = 6
_BEST_FLIGHT = Flight((), roll=BEST_ROLL)


class Relief(Enum):
    """How the house rule helps a ship that can reach no data."""

    REFILL = auto()
    """The colony is refilled."""
    DATA = auto()
    """The ship cannot reach the colony either, so it is given data."""


def after_landing(landed: tuple[int, ...], planet: int) -> tuple[int, ...]:
    return landed if landed[:1] == (planet,) else (planet, *landed[:1])


def closed_planets(state: GameState, seat: int) -> dict[int, str]:
    """Each planet that the seat may not land on, and why."""
    landed, galaxy = state.players[seat].landed, state.galaxy
    closed = (p for p in galaxy.planets if not galaxy.may_land(p, landed, state.closes))
    return {planet: _why_closed(state, landed, planet) for planet in closed}


def may_carry(state: GameState, seat: int, tile: int) -> bool:
    """Whether an effect may put the seat's ship on a tile. On a planet, that is a landing."""
    player = state.players[seat]
    if tile == player.ship or not state.design(tile).is_planet or state.legacy:
        return True
    return state.galaxy.may_land(tile, player.landed, state.closes)


def may_swap(state: GameState, seat: int, rival: int) -> bool:
    mine, theirs = state.players[seat].ship, state.players[rival].ship
    return may_carry(state, seat, theirs) and may_carry(state, rival, mine)


def _why_closed(state: GameState, landed: tuple[int, ...], planet: int) -> str:
    design = state.design(planet)
    if planet not in landed[: state.closes]:
        return _("You may land on {design} only straight after {choices}.").format(
            design=design.name, choices=listed(design.lands_after)
        )
    if planet == landed[0]:
        return (
            _("You last landed on {design}: visit another planet before you return.").format(
                design=design.name
            )
            if state.closes == 1
            else _(
                "You last landed on {design}: visit two other planets before you return."
            ).format(design=design.name)
        )
    return _("No bouncing: visit a third planet before you return to {design}.").format(
        design=design.name
    )


def fare(state: GameState, edge: Edge, tile: int, flight: Flight) -> int | None:
    """The data that it takes to enter a tile over an edge, or None if a barrier forbids it."""
    if edge is Edge.OPEN or flight.through_barriers:
        return 0
    if edge is Edge.BARRIER:
        return None
    design = state.design(tile)
    return 0 if 0 < design.run_up <= flight.roll else design.toll or None


def next_tiles(
    state: GameState, tile: int, landed: tuple[int, ...], data: int, flight: Flight
) -> Iterator[tuple[int, int]]:
    """Each tile that a ship could enter from this one, with its fare."""
    galaxy = state.galaxy
    for near, edge in galaxy.exits[tile].items():
        price = fare(state, edge, near, flight) if edge else 0
        if price is None or price > data:
            continue
        if not galaxy.designs[near].is_planet or galaxy.may_land(near, landed, state.closes):
            yield near, price


def start_boost(state: GameState, seat: int) -> int:
    """What the Start text under the seat's ship adds to the roll of a Move."""
    return total_boost(state.design(state.players[seat].ship).on(Icon.START, ActionType.MOVE))


def roll_to_leave(state: GameState, seat: int) -> int:
    """The lowest roll with which a Move takes the seat's ship anywhere, or 0 if none does."""
    player = state.players[seat]
    for roll in range(max(1 - start_boost(state, seat), 1), BEST_ROLL + 1):
        if any(next_tiles(state, player.ship, player.landed, player.data, Flight((), roll=roll))):
            return roll
    return 0


def reachable(state: GameState, seat: int, start: int) -> Iterator[int]:
    """The tiles that the seat could reach in any number of Moves with the best rolls.

    A tile may be yielded twice. The starting tile counts if the ship could leave it and come back.
    """
    player, galaxy, closes = state.players[seat], state.galaxy, state.closes
    designs, jumpers = galaxy.designs, galaxy.stop_jumps
    places = [(start, player.landed, player.data)]
    seen = {(start, player.landed[:closes])} if state.legacy else set()
    for tile, landed, data in places:
        closed = landed[:closes]
        for near, edge in galaxy.exits[tile].items():
            price = fare(state, edge, near, _BEST_FLIGHT) if edge else 0
            if price is None or price > data:
                continue
            history, key = landed, (near, closed)
            if designs[near].is_planet:
                if not galaxy.may_land(near, landed, closes):
                    continue
                history = after_landing(landed, near)
                key = near, history[:closes]
            if key not in seen:
                seen.add(key)
                places.append((near, history, data - price))
                yield near
            for there, memory in _stop_jumps(state, near, history) if near in jumpers else ():
                if (key := (there, memory[:closes])) not in seen:
                    seen.add(key)
                    places.append((there, memory, data - price))
                    yield there


def _stop_jumps(
    state: GameState, tile: int, landed: tuple[int, ...]
) -> list[tuple[int, tuple[int, ...]]]:
    """The tiles that stopping here can send a ship to, each with its last planets afterwards."""
    galaxy, found = state.galaxy, list[tuple[int, tuple[int, ...]]]()
    for icon, port in galaxy.designs[tile].stop_jumps:
        if icon is Icon.COLLECT and not state.stocks[tile].data:
            continue
        if port is None:
            found.append((tile, ()))
        elif port is Destination.TWIN:
            twins = galaxy.stop_jumps[tile]
            # A jump to a planet collects nothing, so it must not count as reaching its data.
            if state.legacy or not galaxy.designs[tile].is_planet:
                found += [(twin, landed) for twin in twins]
        elif port is Destination.SPACE:
            found += [(n, landed) for n, d in enumerate(galaxy.designs) if not d.is_planet]
        elif port is Destination.BASE:
            found.append((BASE, landed))
    return found


def ways_to_move(state: GameState, seat: int) -> tuple[bool, bool]:
    """Whether the seat's ship can fly at all, and whether it is stranded: cut off from the base."""
    galaxy, player = state.galaxy, state.players[seat]
    home = galaxy.home_space
    for near, edge in galaxy.exits[player.ship].items():
        if not edge and near in home:
            return True, False
    jumpers = [state.stocks[tile] for tile in galaxy.stop_jumps]
    funds = player.data * galaxy.has_toll
    key = player.ship, player.landed[: state.closes], funds, state.closes, *jumpers
    if (ways := galaxy.ways_to_move.get(key)) is None:
        plain = _has_plain_way_home(state, seat)
        ways = galaxy.ways_to_move[key] = (True, False) if plain else _ways_to_move(state, seat)
    return ways


def _has_plain_way_home(state: GameState, seat: int) -> bool:
    """Whether a route with no gate and no repeated tile leads home, as one nearly always does.

    Such a route cannot close its own planets, so this is much quicker than `reachable`.
    """
    player, galaxy = state.players[seat], state.galaxy
    home, designs, twins = galaxy.home_space, galaxy.designs, galaxy.twins
    tiles, seen = [player.ship], {player.ship, *player.landed[: state.closes]}
    for tile in tiles:
        for near, edge in galaxy.exits[tile].items():
            if edge or near in seen or designs[near].lands_after:
                continue
            ends = twins.get(near) or (near,)
            if not home.isdisjoint(ends):
                return True
            seen.update(ends)
            tiles += ends
    return False


def _ways_to_move(state: GameState, seat: int) -> tuple[bool, bool]:
    home, can_fly = state.galaxy.home_space, False
    ship = state.players[seat].ship
    at_home = ship in home
    for tile in reachable(state, seat, ship):
        if at_home or tile in home:
            return True, False
        can_fly = True
    return can_fly, not at_home


def relief(state: GameState, seat: int) -> Relief | None:
    """The help that is due as the seat's turn starts, or None if it can reach data."""
    starts = [state.players[seat].ship]
    if not state.legacy and ways_to_move(state, seat)[1]:
        starts.append(BASE)  # A stranded ship may return there.
    reaches_colony = False
    for start in starts:
        for tile in reachable(state, seat, start):
            if any(state.stocks[tile]):
                return None
            reaches_colony |= tile == COLONY
    if state.legacy:
        return Relief.REFILL if state.stocks[COLONY].data < COLONY_CUBES else None
    return Relief.REFILL if reaches_colony else Relief.DATA
