"""Flat Monte Carlo: play a few candidates out on the same guesses, and keep the better half."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from math import ceil, exp, log, log2
from random import Random
from typing import cast

from engine.ai.guess import best_guess
from engine.ai.odds import value
from rules.core.contract import CHANCE, OVER, AnyState, AnyView
from rules.core.strategy import AnyStrategy, valuation_of

Rated = tuple[float, Hashable]

_TRUST = 0.5
"""How much of an action's rating stays in its score. Play-outs are noisy, and played hastily."""
_DOUBT = 2
"""As many play-outs as this that find no difference are counted first, so one cannot decide."""
_FEWEST, _FIRST_LOOK = 3, 0.15
"""Beyond so many, candidates are let in only while the first sample is within this much budget."""
_WIN = 3
"""What winning is worth beyond the lead that it is won by, in the game's late `doubt`."""
_FOREGONE = 8
"""If so many samples all come out the same, luck has no say."""


@dataclass(slots=True)
class _Candidate:
    rating: float
    action: Hashable
    results: list[float] = field(default_factory=list)

    @property
    def score(self) -> float:
        return _TRUST * self.rating + sum(self.results) / (len(self.results) + _DOUBT)


def search(
    strategy: AnyStrategy,
    view: AnyView,
    rated: Sequence[Rated],
    rng: Random,
    spent: Callable[[int], float],
) -> Hashable:
    """The best of the rated actions, which come best first.

    `spent` is the share of the budget gone after n play-outs.
    """
    playouts = 0

    def sample(runners: list[_Candidate], limit: Callable[[int], float]) -> list[float]:
        nonlocal playouts
        guess, luck = best_guess(strategy, view, rng), rng.getrandbits(64)
        results: list[float] = []
        while len(results) < len(runners) and spent(playouts) < limit(len(results)):
            action = runners[len(results)].action
            results.append(play_out(strategy, guess.copy(), action, Random(luck)))
            playouts += 1
        return results

    runners = [_Candidate(*pair) for pair in rated]
    if len(runners) > 1:
        first = sample(runners, lambda done: 1 if done < _FEWEST else _FIRST_LOOK)
        runners = [
            _Candidate(*pair, [found]) for pair, found in zip(rated, first, strict=False)
        ] or runners[:1]
    heats = ceil(log2(len(runners)))
    for heat in range(1, heats + 1):
        while spent(playouts) < heat / heats and not _foregone(runners):
            results = sample(runners, lambda _: 1)
            if len(results) == len(runners):  # a sample counts only if every candidate has met it
                for candidate, found in zip(runners, results, strict=True):
                    candidate.results.append(found)
        runners.sort(key=lambda candidate: candidate.score, reverse=True)
        del runners[ceil(len(runners) / 2) :]
    return runners[0].action


def _foregone(runners: list[_Candidate]) -> bool:
    """Whether every sample has come out the same, so that more would teach nothing."""
    return all(len(c.results) >= _FOREGONE and len(set(c.results)) == 1 for c in runners)


def play_out(strategy: AnyStrategy, state: AnyState, action: Hashable, rng: Random) -> float:
    """The actor's value after this action, once everyone has played hastily to the horizon."""
    seat = state.actor
    play_on(strategy, state, action, rng)
    return _result(strategy, state, seat) if state.actor == OVER else value(strategy, state, seat)


def _result(strategy: AnyStrategy, state: AnyState, seat: int) -> float:
    """At the end nothing needs estimating: the lead over the nearest rivals, and the win itself."""
    _, doubt = valuation_of(strategy).doubt
    rivals, winners = list(state.scores()), state.winners()
    own, top = rivals.pop(seat), max(rivals)
    chasing = top + doubt * log(sum([exp((score - top) / doubt) for score in rivals]))
    return own - chasing + _WIN * doubt * (seat in winners) / len(winners)


def play_on(strategy: AnyStrategy, state: AnyState, action: Hashable, rng: Random) -> None:
    """Take the action, and play every seat hastily to the horizon."""
    horizon = strategy.horizon(state)
    state.apply(action)
    while state.actor != OVER and strategy.horizon(state) == horizon:
        if state.actor == CHANCE:
            state.apply(rng.choices(state.actions(), state.weights())[0])
        else:
            state.apply(_hastily(strategy, state, rng))


def _hastily(strategy: AnyStrategy, state: AnyState, rng: Random) -> Hashable:
    if hasattr(strategy, "obvious") and (action := strategy.obvious(state)) is not None:
        return cast(Hashable, action)
    rated = strategy.rate(state, 1)
    top = max([rating for rating, _ in rated])
    # Exactly one number is drawn, so that two candidates' play-outs keep the same luck.
    best: list[Hashable] = [action for rating, action in rated if rating == top]
    return best[int(rng.random() * len(best))]
