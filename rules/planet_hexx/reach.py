"""Where a ship may go: barriers, closed planets, and the house rules against dead ends."""

from collections import defaultdict
from collections.abc import Iterator
from enum import Enum, auto
from functools import partial

from rules.core.errors import listed
from rules.core.language import _
from rules.planet_hexx.board import BASE, COLONY, Edge
from rules.planet_hexx.effects import Destination, total_boost
from rules.planet_hexx.pack import ActionType, Icon
from rules.planet_hexx.state import COLONY_CUBES, Flight, GameState

BEST_ROLL = 6
_BEST_FLIGHT = Flight((), roll=BEST_ROLL)
_CAN_FLY_HOME = True, False
"""The usual answer of `ways_to_move`."""

_Planets = tuple[int, ...]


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
    if tile == player.ship or tile not in state.galaxy.planets or state.legacy:
        return True
    return state.galaxy.may_land(tile, player.landed, state.closes)


def may_swap(state: GameState, seat: int, rival: int) -> bool:
    mine, theirs = state.players[seat].ship, state.players[rival].ship
    return may_carry(state, seat, theirs) and may_carry(state, rival, mine)


def can_swap(state: GameState, seat: int) -> bool:
    """Whether the seat's ship may swap places with any rival's."""
    return any(map(partial(may_swap, state, seat), state.rivals(seat)))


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
    return (tile for tile, _lasting in _search(state, seat, start))


def _search(state: GameState, seat: int, start: int) -> Iterator[tuple[int, bool]]:
    """Each reachable tile, and whether the way to it lasts: it depends on no data and no cubes."""
    player, galaxy, closes = state.players[seat], state.galaxy, state.closes
    designs, exits, jumpers = galaxy.designs, galaxy.exits, galaxy.stop_jumps
    places = [(start, player.landed[:closes], player.data, True)]
    # For each set of closed planets, the tiles that the ship has been on with it.
    seen: dict[_Planets, set[int]] = defaultdict(set)
    jumped: set[tuple[int, _Planets]] = set()
    if state.legacy:
        seen[player.landed[:closes]].add(start)
    for tile, closed, data, lasting in places:
        seen_now = seen[closed]
        for near, edge in exits[tile].items():
            left, lasts, after, been = data, lasting, closed, seen_now
            if edge:
                price = fare(state, edge, near, _BEST_FLIGHT)
                if price is None or price > data:
                    continue
                left, lasts = data - price, lasting and not price
            if designs[near].is_planet:
                if near in closed or not galaxy.may_land(near, closed, closes):
                    continue
                after = (near, closed[0]) if closed and closes > 1 else (near,)
                been = seen[after]
            if near not in been:
                been.add(near)
                places.append((near, after, left, lasts))
                yield near, lasts
            if near in jumpers and (near, after) not in jumped:
                jumped.add((near, after))
                for end, memory, always in _stop_jumps(state, near, after):
                    if end not in seen[memory]:
                        seen[memory].add(end)
                        places.append((end, memory, left, lasts and always))
                        yield end, lasts and always


def _stop_jumps(state: GameState, tile: int, closed: _Planets) -> list[tuple[int, _Planets, bool]]:
    """Where stopping here can send a ship, the planets then closed, and whether it always does."""
    galaxy = state.galaxy
    found: list[tuple[int, _Planets, bool]] = []
    for icon, port in galaxy.designs[tile].stop_jumps:
        always = icon is Icon.STOP
        if not (always or state.stocks[tile].data):
            continue
        if port is None:
            found.append((tile, (), always))
        elif port is Destination.TWIN:
            # A jump to a planet collects nothing, so it must not count as reaching its data.
            if state.legacy or not galaxy.designs[tile].is_planet:
                found += [(twin, closed, always) for twin in galaxy.stop_jumps[tile]]
        elif port is Destination.SPACE:
            found += [(n, closed, always) for n, d in enumerate(galaxy.designs) if not d.is_planet]
        elif port is Destination.BASE:
            found.append((BASE, closed, always))
    return found


def ways_to_move(state: GameState, seat: int) -> tuple[bool, bool]:
    """Whether the seat's ship can fly at all, and whether it is stranded: cut off from the base."""
    galaxy, player = state.galaxy, state.players[seat]
    place = player.ship, player.landed, state.closes
    if place in galaxy.homeward:
        return _CAN_FLY_HOME
    jumpers = [state.stocks[tile] for tile in galaxy.stop_jumps]
    key = place, player.data * galaxy.has_toll, *jumpers
    if (ways := galaxy.ways_to_move.get(key)) is None:
        ways, lasting = _ways_to_move(state, seat)
        galaxy.ways_to_move[key] = ways
        if lasting:
            galaxy.homeward.add(place)
    return ways


def _plainly_reachable(state: GameState, seat: int) -> Iterator[int]:
    """The tiles that a route with no gate and no repeated tile leads to.

    Such a route cannot close its own planets, so this is much quicker than `reachable`. It nearly
    always finds what is being looked for.
    """
    player, galaxy = state.players[seat], state.galaxy
    designs, exits, twins = galaxy.designs, galaxy.exits, galaxy.twins
    tiles, seen = [player.ship], {player.ship, *player.landed[: state.closes]}
    for tile in tiles:
        for near, edge in exits[tile].items():
            if edge or near in seen or designs[near].lands_after:
                continue
            yield near
            seen.add(near)
            tiles.append(near)
            if near in twins:
                yield from twins[near]
                seen.update(twins[near])
                tiles += twins[near]


def _ways_to_move(state: GameState, seat: int) -> tuple[tuple[bool, bool], bool]:
    """The answer of `ways_to_move`, and whether it rests on a way home that lasts."""
    home, can_fly = state.galaxy.home_space, False
    if not home.isdisjoint(_plainly_reachable(state, seat)):
        return _CAN_FLY_HOME, True
    ship = state.players[seat].ship
    at_home = ship in home
    for tile, lasting in _search(state, seat, ship):
        if at_home or tile in home:
            return _CAN_FLY_HOME, lasting
        can_fly = True
    return (can_fly, not at_home), False


def relief(state: GameState, seat: int) -> Relief | None:
    """The help that is due as the seat's turn starts, or None if it can reach data."""
    stocks = state.stocks
    for tile in _plainly_reachable(state, seat):
        if any(stocks[tile]):
            return None
    starts = [state.players[seat].ship]
    if not state.legacy and ways_to_move(state, seat)[1]:
        starts.append(BASE)  # A stranded ship may return there.
    reaches_colony = False
    for start in starts:
        for tile in reachable(state, seat, start):
            if any(stocks[tile]):
                return None
            reaches_colony |= tile == COLONY
    if state.legacy:
        return Relief.REFILL if stocks[COLONY].data < COLONY_CUBES else None
    return Relief.REFILL if reaches_colony else Relief.DATA
