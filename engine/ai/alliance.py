"""An evaluator for bots that play as one team against a single seat."""

from collections.abc import Hashable
from statistics import fmean

from engine.ai.evaluator import Evaluator, Rated
from rules.core.contract import AnyState
from rules.core.events import Event
from rules.core.strategy import AnyStrategy

_NO_THREAT = 50
"""An ally's logit is lowered by this much, so that only the enemy counts as a rival."""
_ATTACK_BONUS = 0.4
"""What an attack on the enemy adds to a rating. The unit is the early temperature."""


class AlliedEvaluator(Evaluator):
    """It values the team's position as the bot's own, and spares allies when it has a choice."""

    def __init__(self, alone: Evaluator, seat: int, enemy: int) -> None:
        super().__init__(alone.evaluation, calibrated=False)
        self._alone, self._seat, self._enemy = alone, seat, enemy

    def logits(self, state: AnyState) -> list[float]:
        alone = self._alone.logits(state)
        team = fmean(logit for seat, logit in enumerate(alone) if seat != self._enemy)
        logits = [team - _NO_THREAT] * len(alone)
        logits[self._seat], logits[self._enemy] = team, alone[self._enemy]
        return logits

    def rate(self, strategy: AnyStrategy, state: AnyState, depth: int) -> list[Rated]:
        rated = self._alone.rate(strategy, state, depth)
        if state.actor != self._seat:
            return rated
        others = ((0.0, action) for action in state.actions())
        bonus = _ATTACK_BONUS * self.evaluation.temperature[0]
        for choices in (rated, others):
            loyal = [
                (rating + bonus * (self._enemy in victims), action)
                for rating, action in choices
                if (victims := _victims(strategy, state, action)) <= {self._enemy, self._seat, None}
            ]
            if loyal:
                return loyal
        return rated


def _victims(strategy: AnyStrategy, state: AnyState, action: Hashable) -> set[int | None]:
    events: list[Event] = []
    state.copy().apply(action, events)
    return {strategy.habits.victim(event) for event in events}
