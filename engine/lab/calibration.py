"""Measures an evaluator's calibration, on games that it was not fitted to."""

from collections.abc import Iterator, Sequence
from random import Random
from statistics import fmean, quantiles
from typing import NamedTuple

from engine.ai.analysis import forecast
from engine.ai.evaluator import Evaluator
from engine.lab.selfplay import Played
from rules.core.game import Game

_POSITIONS_PER_GAME = 12
_SAMPLES = 2
_BINS = 10
_RESAMPLES = 200
_MAX_ERROR = 0.04
_MIN_GAMES = 60


class Forecast(NamedTuple):
    chance: float
    won: float
    even_chance: float


class Calibration:
    def __init__(self, game: Game, evaluator: Evaluator, games: Sequence[Played]) -> None:
        self._games = [list(_forecasts(game, evaluator, played)) for played in games]
        self._all = [f for each in self._games for f in each]

    @property
    def error(self) -> float:
        """The expected calibration error: the mean gap between a bin's forecasts and results."""
        gaps = (abs(sum(f.chance - f.won for f in group)) for group in self._bins())
        return sum(gaps) / len(self._all)

    @property
    def skill(self) -> float:
        """The Brier skill score: 0 is no better than equal chances, and 1 is perfect."""
        return _skill([_squared_errors(self._all)])

    @property
    def calibrated(self) -> bool:
        return len(self._games) >= _MIN_GAMES and self.error <= _MAX_ERROR and self.skill > 0

    def summary(self) -> str:
        errors, rng = [_squared_errors(each) for each in self._games], Random(0)
        skills = [_skill(rng.choices(errors, k=len(errors))) for _ in range(_RESAMPLES)]
        low, *_, high = quantiles(skills, n=40)
        return f"error {self.error:.1%}, skill {self.skill:.3f} ({low:.3f} to {high:.3f})"

    def table(self) -> Iterator[str]:
        yield f"{'Forecast':>10}{'Came true':>11}{'Count':>8}"
        for group in self._bins():
            chance, won = fmean(f.chance for f in group), fmean(f.won for f in group)
            yield f"{chance:10.1%}{won:11.1%}{len(group):8}"

    def _bins(self) -> list[list[Forecast]]:
        bins: list[list[Forecast]] = [[] for _ in range(_BINS)]
        for each in self._all:
            bins[min(int(each.chance * _BINS), _BINS - 1)].append(each)
        return [group for group in bins if group]


def _squared_errors(forecasts: Sequence[Forecast]) -> tuple[float, float]:
    ours = sum((f.chance - f.won) ** 2 for f in forecasts)
    return ours, sum((f.even_chance - f.won) ** 2 for f in forecasts)


def _skill(errors: Sequence[tuple[float, float]]) -> float:
    ours, baseline = map(sum, zip(*errors, strict=True))
    return float(1 - ours / baseline) if baseline else 0


def _forecasts(game: Game, evaluator: Evaluator, played: Played) -> Iterator[Forecast]:
    """At random steps, yield every seat's chance as seen from one seat's view."""
    rng, steps = Random(played.number), range(len(played.moves))
    picked = set(rng.sample(steps, min(_POSITIONS_PER_GAME, len(steps))))
    for step, state in enumerate(played.states(game)):
        if step in picked:
            view = state.view(rng.randrange(played.seats))
            chances = forecast(game.strategy, evaluator, view, rng, _SAMPLES)
            for chance, won in zip(chances, played.wins, strict=True):
                yield Forecast(chance, won, 1 / played.seats)
