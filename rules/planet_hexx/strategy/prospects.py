"""The data in a galaxy, and the expected gain of a Move from each tile."""

from functools import lru_cache

from rules.core.hexes import distance
from rules.planet_hexx.reach import BEST_ROLL
from rules.planet_hexx.state import GameState, Stock
from rules.planet_hexx.strategy import heuristics
from rules.planet_hexx.strategy.distances import Distances, distances_of
from rules.planet_hexx.strategy.heuristics import Benefit

_PULL = 0.03
"""The value of being one hex nearer to data that is out of reach."""
_FAR = 12
_VISITS = 3
"""At most this many landings on one planet are counted."""


class Prospects:
    """These are the same for every seat, and are cached until a cube or a hex moves."""

    def __init__(self, distances: Distances, stocks: tuple[Stock, ...], closes: int) -> None:
        self.distances, self.closes, self._stocks = distances, closes, stocks
        self.stocked = [planet for planet in distances.galaxy.planets if stocks[planet].data]
        self.prizes = [traits.stop for traits in distances.traits]
        """What ending a Move on each tile brings."""
        self.gains = [traits.stop_total for traits in distances.traits]
        self.landings = dict.fromkeys(self.stocked, 0)
        """How many landings each planet has cubes for."""
        for planet in self.stocked:
            self.prizes[planet] = self._landing(planet)
            self.gains[planet] = self.prizes[planet].total
        self._incomes: dict[tuple[int, tuple[int, ...]], float] = {}

    def gain_by_roll(self, tile: int, landed: tuple[int, ...]) -> list[float]:
        """For each roll, the most that one Move from a tile can bring."""
        best = [0.0] * BEST_ROLL
        for roll, there, data, _ in self.distances.open_hops(tile, landed, self.closes):
            if (gain := self.gains[there] + data) > best[-1]:
                best[roll - 1 :] = [gain] * (BEST_ROLL + 1 - roll)
        return best

    def income(self, tile: int, landed: tuple[int, ...]) -> float:
        """What a Move from a tile brings on average, or else a little for being nearer to data."""
        landed = landed[: self.closes]
        if (income := self._incomes.get((tile, landed))) is None:
            income = sum(self.gain_by_roll(tile, landed)) / BEST_ROLL
            if not income:
                cell = self.distances.galaxy.cell
                ways = [distance(cell(tile), cell(p)) for p in self.stocked if p not in landed]
                income = _PULL * (_FAR - min([_FAR, *ways]))
            self._incomes[tile, landed] = income
        return income

    def round_trip(self, tile: int, landed: tuple[int, ...]) -> float:
        """What two Moves from a tile bring on average."""
        best, richest = [self.income(tile, landed)] * BEST_ROLL, -1.0
        for roll, there, data, _ in self.distances.open_hops(tile, landed, self.closes):
            gain = self.gains[there] + data
            if gain > richest or (gain == richest > 0):
                richest, planet = gain, self.distances.traits[there].planet
                gain += self.income(there, (there, *landed) if planet else landed)
                if gain > best[-1]:
                    best[roll - 1 :] = [gain] * (BEST_ROLL + 1 - roll)
        return sum(best) / BEST_ROLL

    def supply(self, tile: int) -> float:
        """The data that a few landings on each planet would bring, the nearest counting most."""
        rolls = {hop.tile: hop.roll for hop in reversed(self.distances.hops(tile))} | {tile: 2}
        return sum(
            self.gains[planet] * landings * heuristics.odds(rolls[planet]) ** 2
            for planet, landings in self.landings.items()
            if planet in rolls
        )

    def _landing(self, planet: int) -> Benefit:
        design, traits = self.distances.galaxy.designs[planet], self.distances.traits[planet]
        stop, collect, stock = traits.stop, traits.collect, self._stocks[planet]
        data = stock.best(design.collect).data
        self.landings[planet] = min(stock.data // max(data, 1), _VISITS)
        if design.collect_roll:
            chance = heuristics.odds(design.collect_roll)
            return stop._replace(other=stop.other + chance * (data + collect.total))
        return Benefit(
            data + collect.data + stop.data,
            collect.actions + stop.actions,
            max(collect.discount, stop.discount),
            collect.other + stop.other,
        )


_prospects = lru_cache(maxsize=64)(Prospects)


def prospects_of(state: GameState) -> Prospects:
    return _prospects(distances_of(state.galaxy), tuple(state.stocks), state.closes)
