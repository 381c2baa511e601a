"""Expectimax over the rest of a turn of a few actions, an action deeper at each pass."""

from collections.abc import Callable, Hashable
from math import log

from engine.ai.odds import odds_of
from engine.ai.turns import Turn
from rules.core.contract import AnyState
from rules.core.strategy import AnyActionStrategy

_FIELDS = (6, 3, 2, 2)
"""How many candidates are carried to each depth."""
_ACTIONS = 2
"""How many options are followed for each later action."""
_DETAILS = 2
"""How many are followed for a choice within an action, such as where to land."""
_MARGIN = 0.3
"""A candidate this far behind in the log of its odds is dropped."""
_TRUST = 0.02
"""How much a point of rating adds to the log of a candidate's odds."""

_FIRST_LOOK = 300
"""So many steps are taken whatever the budget. They nearly always finish the first pass."""
_STEPS_A_PLAYOUT = 10
"""For a budget that is counted in play-outs."""
_LONGEST_LINE = 60
"""A pack may chain more draws and choices into one action than can be followed."""
_SURE = 1e-4


class _OutOfTimeError(Exception):
    pass


class _Search:
    def __init__(
        self, strategy: AnyActionStrategy, seat: int, spent: Callable[[int], float]
    ) -> None:
        self._strategy, self._odds, self._seat = strategy, odds_of(strategy), seat
        self._spent, self._steps = spent, 0
        self._known: dict[tuple[Hashable, int], float] = {}
        self.cut_short = False
        """Whether any line has stopped before the end of the turn."""

    def after(self, state: AnyState, plan: Turn, depth: int, line: int = 0) -> float:
        """The seat's chance of winning once this action, and `depth` more, have been played."""
        state = state.copy()
        for action in plan:
            state.apply(action)
        return self._chance(state, depth, line)

    def _chance(self, state: AnyState, depth: int, line: int) -> float:
        strategy = self._strategy
        self._steps += 1
        excused = not depth and self._steps <= _FIRST_LOOK
        if not excused and self._spent(self._steps // _STEPS_A_PLAYOUT) >= 1:
            raise _OutOfTimeError
        if line == _LONGEST_LINE:
            return self._odds.chances(state)[self._seat]
        if (left := strategy.actions_left(state, self._seat)) is None:
            return self._within(state, depth, line + 1)
        self.cut_short |= left > 0 and not depth
        key = strategy.key(state), depth if left else 0
        if (chance := self._known.get(key)) is None:
            if left and depth:
                chance = self._best(state, _ACTIONS, depth - 1, line + 1)
            else:
                chance = self._odds.chances(state)[self._seat]
            self._known[key] = chance
        return chance

    def _within(self, state: AnyState, depth: int, line: int) -> float:
        """In the middle of an action."""
        if state.actor == self._seat:
            return self._best(state, _DETAILS, depth, line)
        outcomes = self._strategy.outcomes(state)
        total = sum([weight * self._chance(then, depth, line) for weight, then in outcomes])
        return total / sum([weight for weight, _ in outcomes])

    def _best(self, state: AnyState, most: int, depth: int, line: int) -> float:
        options = self._strategy.options(state, most)
        return max([self.after(state, plan, depth, line) for _, plan in options])


def expectimax(strategy: AnyActionStrategy, state: AnyState, spent: Callable[[int], float]) -> Turn:
    """The actor's best plan, at the greatest depth that there was time to finish."""
    search = _Search(strategy, state.actor, spent)
    ratings = {plan: rating for rating, plan in strategy.options(state, _FIELDS[0])}
    field = list(ratings)
    for depth, most in enumerate(_FIELDS):
        del field[most:]
        if len(field) == 1:
            break
        search.cut_short = False
        try:
            scores = {
                plan: _log_odds(search.after(state, plan, depth)) + _TRUST * ratings[plan]
                for plan in field
            }
        except _OutOfTimeError:
            break
        field.sort(key=scores.__getitem__, reverse=True)
        field = [plan for plan in field if scores[plan] > scores[field[0]] - _MARGIN]
        if not search.cut_short:
            break
    return field[0]


def _log_odds(chance: float) -> float:
    return log((chance + _SURE) / (1 - chance + _SURE))
