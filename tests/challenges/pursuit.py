"""Makes a bot in the player's seat aim at a challenge's goals, as well as at winning."""

from engine.ai.evaluator import Evaluator
from engine.match.challenge import PLAYER, stats_of
from rules.core.stats import COMMON

STEP_BONUS = 1.0
"""What one step towards a goal is worth, in units of the evaluator's early temperature."""


class Pursuer(Evaluator):
    """It sees only the steps that a move or a search makes at once, and plans for no others."""

    def __init__(self, plain, game, goals):
        super().__init__(plain.evaluation, calibrated=False)
        stats = stats_of(game)
        self.plain = plain
        self.goals = [(stats[g.stat], g) for g in goals if stats[g.stat] not in COMMON]

    def logits(self, state):
        logits = self.plain.logits(state)
        logits[PLAYER] += STEP_BONUS * self._steps(state, [])
        return logits

    def rate(self, strategy, state, depth):
        rated = self.plain.rate(strategy, state, depth)
        if state.actor != PLAYER or not self.goals:
            return rated
        bonus = STEP_BONUS * self.evaluation.temperature[0]
        for choices in (rated, [(0, action) for action in state.actions()]):
            tried = [(rating, action, *self._after(state, action)) for rating, action in choices]
            if allowed := [(r + bonus * steps, a) for r, a, steps, broken in tried if not broken]:
                return allowed
        return rated

    def _after(self, state, action):
        """The steps made after an action, and whether it alone breaks a limit."""
        state, events = state.copy(), []
        state.apply(action, events)
        limits = [(stat, goal) for stat, goal in self.goals if stat.only_rises]
        broken = any(goal.exceeded(s.count(state.view(PLAYER), events)) for s, goal in limits)
        return self._steps(state, events), broken

    def _steps(self, state, events):
        view = self.goals and state.view(PLAYER)
        return sum(
            -stat.count(view, events)
            if goal.at_least is None
            else min(stat.count(view, events), goal.at_least)
            for stat, goal in self.goals
        )
