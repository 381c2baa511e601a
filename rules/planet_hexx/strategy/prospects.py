"""The data that lies in a galaxy, and what a Move from each tile can hope to bring."""

from functools import lru_cache

from rules.core.hexes import distance
from rules.planet_hexx.reach import BEST_ROLL
from rules.planet_hexx.state import GameState, Stock
from rules.planet_hexx.strategy import worth
from rules.planet_hexx.strategy.chart import Chart, chart_of
from rules.planet_hexx.strategy.worth import Boon

_PULL = 0.03
"""What a hex nearer to distant data is worth."""
_FAR = 12
_VISITS = 3
"""More landings than this on one planet are not counted on."""


class Prospects:
    """The same for every seat, so one serves them all until a cube or a hex moves."""

    def __init__(self, chart: Chart, stocks: tuple[Stock, ...], closes: int) -> None:
        self.chart, self.closes, self._stocks = chart, closes, stocks
        self.stocked = [planet for planet in chart.galaxy.planets if stocks[planet].data]
        self.prizes = [traits.stop for traits in chart.traits]
        """What ending a Move on each tile brings."""
        self.gains = [traits.stop_total for traits in chart.traits]
        self._landings = dict.fromkeys(self.stocked, 0)
        for planet in self.stocked:
            self.prizes[planet] = self._landing(planet)
            self.gains[planet] = self.prizes[planet].total
        self._incomes: dict[tuple[int, tuple[int, ...]], float] = {}

    def takings(self, tile: int, landed: tuple[int, ...]) -> list[float]:
        """For each roll, the most that one Move from a tile can bring."""
        best = [0.0] * BEST_ROLL
        for roll, there, data, _ in self.chart.open_hops(tile, landed, self.closes):
            if (gain := self.gains[there] + data) > best[-1]:
                best[roll - 1 :] = [gain] * (BEST_ROLL + 1 - roll)
        return best

    def income(self, tile: int, landed: tuple[int, ...]) -> float:
        """What a Move from a tile brings on average, or else a little for being nearer to data."""
        landed = landed[: self.closes]
        if (income := self._incomes.get((tile, landed))) is None:
            income = sum(self.takings(tile, landed)) / BEST_ROLL
            if not income:
                cell = self.chart.galaxy.cell
                ways = [distance(cell(tile), cell(p)) for p in self.stocked if p not in landed]
                income = _PULL * (_FAR - min([_FAR, *ways]))
            self._incomes[tile, landed] = income
        return income

    def round_trip(self, tile: int, landed: tuple[int, ...]) -> float:
        """What two Moves from a tile bring on average."""
        best, richest = [self.income(tile, landed)] * BEST_ROLL, -1.0
        for roll, there, data, _ in self.chart.open_hops(tile, landed, self.closes):
            gain = self.gains[there] + data
            if gain > richest or (gain == richest > 0):
                richest, planet = gain, self.chart.traits[there].planet
                gain += self.income(there, (there, *landed) if planet else landed)
                if gain > best[-1]:
                    best[roll - 1 :] = [gain] * (BEST_ROLL + 1 - roll)
        return sum(best) / BEST_ROLL

    def supply(self, tile: int) -> float:
        """The data that a few landings on each planet would bring, the nearest counting most."""
        rolls = {hop.tile: hop.roll for hop in reversed(self.chart.hops(tile))} | {tile: 2}
        return sum(
            self.gains[planet] * landings * worth.odds(rolls[planet]) ** 2
            for planet, landings in self._landings.items()
            if planet in rolls
        )

    def _landing(self, planet: int) -> Boon:
        design, traits = self.chart.galaxy.designs[planet], self.chart.traits[planet]
        stop, collect, stock = traits.stop, traits.collect, self._stocks[planet]
        data = stock.best(design.collect).data
        self._landings[planet] = min(stock.data // max(data, 1), _VISITS)
        if design.collect_roll:
            chance = worth.odds(design.collect_roll)
            return stop._replace(other=stop.other + chance * (data + collect.total))
        return Boon(
            data + collect.data + stop.data,
            collect.actions + stop.actions,
            max(collect.discount, stop.discount),
            collect.other + stop.other,
        )


_prospects = lru_cache(maxsize=64)(Prospects)


def prospects_of(state: GameState) -> Prospects:
    return _prospects(chart_of(state.galaxy), tuple(state.stocks), state.closes)
