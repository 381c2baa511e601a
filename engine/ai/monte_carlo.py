"""Flat Monte Carlo search with successive halving.

The candidates are played out on the same guessed secrets and the same dice, and the worse half
is dropped after each round.
"""

import gc
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from math import ceil, exp, log, log2
from random import Random

from engine.ai.evaluator import Evaluator, Rated
from engine.ai.policies import Policy, greedy_action
from rules.core.contract import CHANCE, OVER, AnyState, AnyView
from rules.core.strategy import AnyStrategy

_PRIOR_PLAYOUTS = 2
"""Each mean starts with this many results of zero, so that one playout cannot decide."""
_MIN_CANDIDATES, _FIRST_SAMPLE_SHARE = 3, 0.15
"""More are admitted while the first sample is within this share, for every eight candidates."""
_WIN_BONUS = 3
"""What winning is worth on top of the lead, in units of the late temperature."""
_DETERMINISTIC_AFTER = 8
"""If this many samples give the same result, it is taken not to depend on chance."""


@dataclass(slots=True)
class _Candidate:
    prior: float
    action: Hashable
    results: list[float] = field(default_factory=list)

    @property
    def score(self) -> float:
        mean = sum(self.results) / (len(self.results) + _PRIOR_PLAYOUTS)
        return self.prior + mean


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Playouts make no reference cycles, and looking for them takes a tenth of the time."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()


@_collector_paused()
def monte_carlo(
    strategy: AnyStrategy,
    evaluator: Evaluator,
    view: AnyView,
    rated: Sequence[Rated],
    rng: Random,
    spent: Callable[[int], float],
    policy: Policy | None = None,
) -> Hashable:
    """Return the best of the rated actions, which must be sorted with the best rating first.

    Each rating is added to the mean of its action's playouts, since those are noisy and crude.
    `spent` gives the fraction of the budget that is gone after a number of playouts.
    """
    playouts = 0

    def sample(candidates: list[_Candidate], limit: Callable[[int], float]) -> list[float]:
        nonlocal playouts
        guess, seed = strategy.guess(view, rng), rng.getrandbits(64)
        results: list[float] = []
        while len(results) < len(candidates) and spent(playouts) < limit(len(results)):
            action, dice = candidates[len(results)].action, Random(seed)
            results.append(play_out(strategy, evaluator, guess.copy(), action, dice, policy))
            playouts += 1
        return results

    candidates = [_Candidate(*pair) for pair in rated]
    if len(candidates) > 1:
        share = _FIRST_SAMPLE_SHARE * ceil(len(candidates) / 8)
        first = sample(candidates, lambda n: 1 if n < _MIN_CANDIDATES else share)
        candidates = [
            _Candidate(*pair, [result]) for pair, result in zip(rated, first, strict=False)
        ] or candidates[:1]
    rounds = ceil(log2(len(candidates)))
    for number in range(1, rounds + 1):
        while spent(playouts) < number / rounds and not _deterministic(candidates):
            results = sample(candidates, lambda _: 1)
            if len(results) == len(candidates):  # A sample counts only if all have played it.
                for candidate, result in zip(candidates, results, strict=True):
                    candidate.results.append(result)
        candidates.sort(key=lambda candidate: candidate.score, reverse=True)
        del candidates[ceil(len(candidates) / 2) :]
    return candidates[0].action


def _deterministic(candidates: list[_Candidate]) -> bool:
    """Whether each candidate has always had the same result, so that more samples are useless."""
    return all(
        len(c.results) >= _DETERMINISTIC_AFTER and len(set(c.results)) == 1 for c in candidates
    )


def play_out(
    strategy: AnyStrategy,
    evaluator: Evaluator,
    state: AnyState,
    action: Hashable,
    rng: Random,
    policy: Policy | None = None,
) -> float:
    """Play one playout in place, and return the lead in points that it leaves the actor."""
    seat = state.actor
    play_to_horizon(strategy, state, action, rng, policy)
    if state.actor == OVER:
        return _final_lead(state, seat, evaluator.evaluation.temperature[1])
    return evaluator.lead(state, seat)


def _final_lead(state: AnyState, seat: int, temperature: float) -> float:
    """Return the seat's lead over a soft maximum of its rivals' scores, plus a bonus for a win."""
    rivals, winners = list(state.scores()), state.winners()
    own, top = rivals.pop(seat), max(rivals)
    soft_max = top + temperature * log(sum([exp((s - top) / temperature) for s in rivals]))
    return own - soft_max + _WIN_BONUS * temperature * (seat in winners) / len(winners)


def play_to_horizon(
    strategy: AnyStrategy,
    state: AnyState,
    action: Hashable,
    rng: Random,
    policy: Policy | None = None,
) -> None:
    """Take the action, and then play every seat until the horizon, by default greedily."""
    horizon, policy = strategy.horizon(state), policy or partial(greedy_action, strategy)
    state.apply(action)
    while state.actor != OVER and strategy.horizon(state) == horizon:
        if state.actor == CHANCE:
            state.apply(rng.choices(state.actions(), state.weights())[0])
        else:
            state.apply(policy(state, rng))
