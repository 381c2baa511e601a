"""Where a map hex does its player the most good, and its rivals the least."""

from functools import cached_property
from math import hypot

from rules.core.hexes import Hex, centre, distance, neighbours
from rules.planet_hexx.cards import EDGES, Icon
from rules.planet_hexx.reach import BEST_ROLL
from rules.planet_hexx.state import GameState
from rules.planet_hexx.strategy import worth
from rules.planet_hexx.strategy.chart import traits
from rules.planet_hexx.strategy.planner import Planner

_NEAR = 3
"""Spots further than this from the ship are not weighed in choosing what to place."""
_SPOTS = 6
"""Nor are more than this many of the nearest."""
_OUT_OF_REACH = BEST_ROLL + 1
_VISITS = 1.7
"""How many Moves a new planet is expected to improve."""
_PLENTY = 7
"""With this much data within reach, more is worth nothing for its own sake."""
_GIFT = 0.25
"""The share of a landing that is given away by placing a planet beside a rival."""


class Builder:
    def __init__(self, state: GameState, seat: int, planner: Planner, *, hungry: bool) -> None:
        self._table, self._planner, self._hungry = state, planner, hungry
        self._player, self._galaxy = state.players[seat], state.galaxy
        self._rivals = [self._galaxy.cell(state.players[r].ship) for r in state.rivals(seat)]
        self._takings = planner.prospects.takings(self._player.ship, self._player.landed)
        self._gains: dict[tuple[float, int], float] = {}

    def best(self, card: int) -> float:
        """What placing a hex is worth, at the best spot near the ship."""
        design = self._table.card(card)
        shunned = self._shunned if design.is_aloof else ()
        near = [(c, min(ways.values())) for c, ways in self._ways.items() if c not in shunned]
        spots = [self._at(card, cell, roll) for cell, roll in near[:_SPOTS] if roll <= _NEAR]
        return max(spots, default=0.0) + worth.boon(design.on(Icon.ENTRY)).total

    def site(self, card: int, cell: Hex, turn: int) -> float:
        design = self._table.card(card)
        walls = frozenset() if design.has_gate else design.walls(turn)
        rolls = [roll for side, roll in self._ways.get(cell, {}).items() if side not in walls]
        roll = min(rolls, default=_OUT_OF_REACH)
        touching = [side for side, near in enumerate(neighbours(cell)) if near in self._galaxy.at]
        links = len(set(touching) - walls)
        tidiness = (links - roll - 2 * self._sprawl(cell)) / 100
        return self._at(card, cell, roll, walls) + self.riches(cell) / 50 + tidiness

    def is_near(self, cell: Hex) -> bool:
        return cell in self._ways and min(self._ways[cell].values()) <= _NEAR

    def riches(self, cell: Hex, besides: int | None = None) -> float:
        """How much data lies near a cell."""
        stocks, galaxy = self._table.stocks, self._galaxy
        return sum(
            min(stocks[planet].data, 4) / max(distance(cell, galaxy.cell(planet)), 1) ** 2
            for planet in self._planner.prospects.stocked
            if planet != besides
        )

    def _at(self, card: int, cell: Hex, roll: int, walls: frozenset[int] = frozenset()) -> float:
        design = self._table.card(card)
        if design.is_planet:
            landing = worth.catalogue(self._table.pack).landing[card]
            if design.lands_after and self._names.isdisjoint(design.lands_after):
                landing /= 10
            gift = sum([1 / max(distance(cell, ship), 2) for ship in self._rivals])
            return self.planet(landing, roll) - 2 * _GIFT * landing * gift / len(self._rivals)
        _, launch, tailwind, through, _, stop, uplink, _ = traits(self._table.pack)[card]
        use = stop.total + uplink.total / 2 + through.total + worth.HEX_OF_MOVEMENT * launch
        room = any(
            side not in walls and near not in self._galaxy.at and near not in self._shunned
            for side, near in enumerate(neighbours(cell))
        )
        onward = self._bridge(roll + 1 - min(tailwind, 0)) if room else 0.0
        return (use + self._wants_berth) * worth.odds(min(roll, _OUT_OF_REACH)) / 2 + onward

    def planet(self, landing: float, roll: int) -> float:
        """What a planet so far off adds to the ship's next Moves."""
        if not self._hungry:
            return 0.0
        if (gain := self._gains.get((landing, roll))) is None:
            better = sum([max(landing - now, 0) for now in self._takings[roll - 1 :]]) / BEST_ROLL
            gain = _VISITS * better + self._shortage * min(landing, 1.5) / max(roll, 2)
            self._gains[landing, roll] = gain
        return gain

    def _bridge(self, roll: int) -> float:
        """What it is worth to open a spot so far off for a planet in the hand."""
        landing, now = self._held_planet
        return max(self.planet(landing, roll) - now, 0) * 0.7

    @cached_property
    def _held_planet(self) -> tuple[float, float]:
        """The best landing in the hand, and what its planet is worth with the spots there are."""
        landings = worth.catalogue(self._table.pack).landing
        held = [landings[card] for card in self._player.hand if self._table.card(card).is_aloof]
        landing = max(held, default=0.5)
        rolls = [min(ways.values()) for c, ways in self._ways.items() if c not in self._shunned]
        return landing, self.planet(landing, min(rolls, default=_OUT_OF_REACH))

    @cached_property
    def _shortage(self) -> float:
        ship, stocks = self._player.ship, self._table.stocks
        near = {hop.tile for hop in self._planner.chart.hops(ship) if hop.roll <= _NEAR + 1}
        supply = sum([min(stocks[tile].data, 4) for tile in (ship, *near)])
        return 2 * max(1 - supply / _PLENTY, 0)

    @cached_property
    def _wants_berth(self) -> float:
        """A ship with no Space hex beside it needs one, to leave by and to upload from."""
        hops = self._planner.chart.open_hops(
            self._player.ship, self._player.landed, self._table.closes
        )
        return 0.0 if any(hop.tile not in self._galaxy.planets for hop in hops) else 1.0

    @cached_property
    def _names(self) -> set[str]:
        return {design.name for design in self._galaxy.designs}

    @cached_property
    def _shunned(self) -> set[Hex]:
        return self._galaxy.orbits()

    def _sprawl(self, cell: Hex) -> float:
        """How far a cell is from the middle. Tables are wide, so height counts for more."""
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
        hops = self._planner.chart.hops(ship)
        stops = [(0, ship), *[(h.roll, h.tile) for h in hops if h.tile not in galaxy.planets]]
        ways: dict[Hex, dict[int, int]] = {}
        for roll, tile in stops:
            walls = () if galaxy.designs[tile].has_gate else galaxy.walls(tile)
            for side, cell in enumerate(neighbours(galaxy.cell(tile))):
                if cell not in galaxy.at and side not in walls:
                    ways.setdefault(cell, {}).setdefault((side + EDGES // 2) % EDGES, roll + 1)
        return ways
