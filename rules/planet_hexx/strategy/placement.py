"""Rating the spots for a map hex, by how much they help its player and not the rivals."""

from functools import cached_property
from math import hypot

from rules.core.hexes import Hex, centre, distance, neighbours
from rules.planet_hexx.pack import EDGES, Icon
from rules.planet_hexx.reach import BEST_ROLL
from rules.planet_hexx.state import GameState
from rules.planet_hexx.strategy import heuristics
from rules.planet_hexx.strategy.distances import traits
from rules.planet_hexx.strategy.planner import Planner

_NEAR = 3
"""Spots further than this from the ship are not weighed in choosing what to place."""
_SPOTS = 6
"""At most this many of the nearest spots are weighed."""
_OUT_OF_REACH = BEST_ROLL + 1
_VISITS = 1.7
"""How many Moves a new planet is expected to improve."""
_PLENTY = 7
"""With this much data within reach, the ship is not short of it."""
_GIFT = 0.25
"""The share of a landing that is given away by placing a planet beside a rival."""


class Builder:
    def __init__(self, state: GameState, seat: int, planner: Planner, *, needs_data: bool) -> None:
        self._state, self._planner, self._needs_data = state, planner, needs_data
        self._player, self._galaxy = state.players[seat], state.galaxy
        self._rivals = [self._galaxy.cell(state.players[r].ship) for r in state.rivals(seat)]
        self._gain_by_roll = planner.prospects.gain_by_roll(self._player.ship, self._player.landed)
        self._gains: dict[tuple[float, int], float] = {}

    def best(self, card: int) -> float:
        """What placing a hex is worth, at the best spot near the ship."""
        design = self._state.card(card)
        blocked = self._blocked if design.avoids_planets else ()
        near = [(c, min(ways.values())) for c, ways in self._ways.items() if c not in blocked]
        spots = [self._at(card, cell, roll) for cell, roll in near[:_SPOTS] if roll <= _NEAR]
        return max(spots, default=0.0) + heuristics.benefit(design.on(Icon.ENTRY)).total

    def site(self, card: int, cell: Hex, turn: int) -> float:
        design = self._state.card(card)
        walls = frozenset() if design.has_gate else design.walls(turn)
        rolls = [roll for side, roll in self._ways.get(cell, {}).items() if side not in walls]
        roll = min(rolls, default=_OUT_OF_REACH)
        touching = [side for side, near in enumerate(neighbours(cell)) if near in self._galaxy.at]
        links = len(set(touching) - walls)
        tidiness = (links - roll - 2 * self._sprawl(cell)) / 100
        return self._at(card, cell, roll, walls) + self.data_near(cell) / 50 + tidiness

    def is_near(self, cell: Hex) -> bool:
        return cell in self._ways and min(self._ways[cell].values()) <= _NEAR

    def data_near(self, cell: Hex, besides: int | None = None) -> float:
        """How much data lies near a cell."""
        stocks, galaxy = self._state.stocks, self._galaxy
        return sum(
            min(stocks[planet].data, 4) / max(distance(cell, galaxy.cell(planet)), 1) ** 2
            for planet in self._planner.prospects.stocked
            if planet != besides
        )

    def _at(self, card: int, cell: Hex, roll: int, walls: frozenset[int] = frozenset()) -> float:
        design = self._state.card(card)
        if design.is_planet:
            landing = heuristics.pack_values(self._state.pack).landing[card]
            if design.lands_after and self._names.isdisjoint(design.lands_after):
                landing /= 10
            gift = sum([1 / max(distance(cell, ship), 2) for ship in self._rivals])
            return self.planet(landing, roll) - 2 * _GIFT * landing * gift / len(self._rivals)
        _, start_boost, boost, through, _, stop, upload, _ = traits(self._state.pack)[card]
        speed = heuristics.HEX_OF_MOVEMENT * start_boost
        use = stop.total + upload.total / 2 + through.total + speed
        room = any(
            side not in walls and near not in self._galaxy.at and near not in self._blocked
            for side, near in enumerate(neighbours(cell))
        )
        onward = self._bridge(roll + 1 - min(boost, 0)) if room else 0.0
        return (use + self._needs_space) * heuristics.odds(min(roll, _OUT_OF_REACH)) / 2 + onward

    def planet(self, landing: float, roll: int) -> float:
        """What a planet adds to the ship's next Moves, if it takes this roll to reach."""
        if not self._needs_data:
            return 0.0
        if (gain := self._gains.get((landing, roll))) is None:
            gains = self._gain_by_roll[roll - 1 :]
            better = sum([max(landing - now, 0) for now in gains]) / BEST_ROLL
            gain = _VISITS * better + self._shortage * min(landing, 1.5) / max(roll, 2)
            self._gains[landing, roll] = gain
        return gain

    def _bridge(self, roll: int) -> float:
        """The value of opening a spot, at this roll, for a planet in the hand."""
        landing, now = self._held_planet
        return max(self.planet(landing, roll) - now, 0) * 0.7

    @cached_property
    def _held_planet(self) -> tuple[float, float]:
        """The best landing in the hand, and what that planet is worth on the spots open now."""
        landings = heuristics.pack_values(self._state.pack).landing
        held = [landings[c] for c in self._player.hand if self._state.card(c).avoids_planets]
        landing = max(held, default=0.5)
        rolls = [min(ways.values()) for c, ways in self._ways.items() if c not in self._blocked]
        return landing, self.planet(landing, min(rolls, default=_OUT_OF_REACH))

    @cached_property
    def _shortage(self) -> float:
        ship, stocks = self._player.ship, self._state.stocks
        near = {hop.tile for hop in self._planner.distances.hops(ship) if hop.roll <= _NEAR + 1}
        supply = sum([min(stocks[tile].data, 4) for tile in (ship, *near)])
        return 2 * max(1 - supply / _PLENTY, 0)

    @cached_property
    def _needs_space(self) -> float:
        """A ship with no Space hex beside it needs one, to leave by and to upload from."""
        player, closes = self._player, self._state.closes
        hops = self._planner.distances.open_hops(player.ship, player.landed, closes)
        return 0.0 if any(hop.tile not in self._galaxy.planets for hop in hops) else 1.0

    @cached_property
    def _names(self) -> set[str]:
        return {design.name for design in self._galaxy.designs}

    @cached_property
    def _blocked(self) -> set[Hex]:
        return self._galaxy.planet_neighbours()

    def _sprawl(self, cell: Hex) -> float:
        """How far a cell is from the middle. Screens are wide, so height counts for more."""
        (x, y), (mid_x, mid_y) = centre(cell), self._middle
        return hypot(x - mid_x, 1.6 * (y - mid_y))

    @cached_property
    def _middle(self) -> tuple[float, float]:
        xs, ys = zip(*map(centre, self._galaxy.at), strict=True)
        return (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2

    @cached_property
    def _ways(self) -> dict[Hex, dict[int, int]]:
        """For each spot that the ship could fly to: the roll that enters it by each side."""
        galaxy, ship = self._galaxy, self._player.ship
        hops = self._planner.distances.hops(ship)
        stops = [(0, ship), *[(h.roll, h.tile) for h in hops if h.tile not in galaxy.planets]]
        ways: dict[Hex, dict[int, int]] = {}
        for roll, tile in stops:
            walls = () if galaxy.designs[tile].has_gate else galaxy.walls(tile)
            for side, cell in enumerate(neighbours(galaxy.cell(tile))):
                if cell not in galaxy.at and side not in walls:
                    ways.setdefault(cell, {}).setdefault((side + EDGES // 2) % EDGES, roll + 1)
        return ways
