"""Whether estimated chances come true, in games that the weights never saw."""

from collections.abc import Iterator, Sequence
from random import Random
from statistics import fmean, quantiles
from typing import NamedTuple

from engine.ai.guess import best_guess
from engine.ai.odds import Odds
from engine.lab.selfplay import Played
from rules.core.game import Game

_LOOKS = 12
_GUESSES = 2
_BANDS = 10
_RESAMPLES = 200
_MOST_ERROR = 0.04
_FEWEST_GAMES = 60


class Forecast(NamedTuple):
    chance: float
    won: float
    par: float


class Calibration:
    def __init__(self, game: Game, odds: Odds, games: Sequence[Played]) -> None:
        self._games = [list(_forecasts(game, odds, played)) for played in games]
        self._all = [forecast for each in self._games for forecast in each]

    @property
    def error(self) -> float:
        """The mean gap between a band's forecasts and its results."""
        gaps = (abs(sum(f.chance - f.won for f in band)) for band in self._bands())
        return sum(gaps) / len(self._all)

    @property
    def skill(self) -> float:
        """The Brier score's gain on giving every seat the same chance: 0 is none, 1 is perfect."""
        return _skill([_misses(self._all)])

    @property
    def holds(self) -> bool:
        return len(self._games) >= _FEWEST_GAMES and self.error <= _MOST_ERROR and self.skill > 0

    def summary(self) -> str:
        misses, rng = [_misses(each) for each in self._games], Random(0)
        skills = [_skill(rng.choices(misses, k=len(misses))) for _ in range(_RESAMPLES)]
        low, *_, high = quantiles(skills, n=40)
        return f"error {self.error:.1%}, skill {self.skill:.3f} ({low:.3f} to {high:.3f})"

    def table(self) -> Iterator[str]:
        yield f"{'Forecast':>10}{'Came true':>11}{'Count':>8}"
        for band in self._bands():
            chance, won = fmean(f.chance for f in band), fmean(f.won for f in band)
            yield f"{chance:10.1%}{won:11.1%}{len(band):8}"

    def _bands(self) -> list[list[Forecast]]:
        bands: list[list[Forecast]] = [[] for _ in range(_BANDS)]
        for forecast in self._all:
            bands[min(int(forecast.chance * _BANDS), _BANDS - 1)].append(forecast)
        return [band for band in bands if band]


def _misses(forecasts: Sequence[Forecast]) -> tuple[float, float]:
    ours = sum((f.chance - f.won) ** 2 for f in forecasts)
    return ours, sum((f.par - f.won) ** 2 for f in forecasts)


def _skill(misses: Sequence[tuple[float, float]]) -> float:
    ours, pars = map(sum, zip(*misses, strict=True))
    return float(1 - ours / pars) if pars else 0


def _forecasts(game: Game, odds: Odds, played: Played) -> Iterator[Forecast]:
    """At steps picked at random, every seat's chance as one seat could tell it."""
    rng, steps = Random(played.number), range(len(played.moves))
    looks = set(rng.sample(steps, min(_LOOKS, len(steps))))
    for step, state in enumerate(played.states(game)):
        if step in looks:
            view = state.view(rng.randrange(played.seats))
            guesses = [odds.chances(best_guess(game.strategy, view, rng)) for _ in range(_GUESSES)]
            for won, *chances in zip(played.wins, *guesses, strict=True):
                yield Forecast(fmean(chances), won, 1 / played.seats)
