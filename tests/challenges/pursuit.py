"""Makes a bot in the player's seat aim at a challenge's goals, as well as at winning."""

from random import Random

from engine.ai.evaluator import Evaluator
from engine.ai.levels import choose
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

    def choose(self, strategy, level, view, seed, budget, memory):
        """A search may not see a goal's limit, so a choice that breaks one is replaced."""
        action = choose(strategy, level, view, seed, budget, memory, self)
        if self.goals and self.breaks_limit(state := view.sample(Random(seed)), action):
            return max(self.rate(strategy, state, 1))[1]
        return action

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
            if allowed := [(r, a) for r, a in choices if not self.breaks_limit(state, a)]:
                return [(r + bonus * self._steps(*_after(state, a)), a) for r, a in allowed]
        return rated

    def breaks_limit(self, state, action, ahead=1):
        """Whether an action is one too many of something, or leaves no choice but one that is."""
        if not (
            limits := [(s, g) for s, g in self.goals if s.only_rises and g.at_most is not None]
        ):
            return False
        state, events = _after(state, action)
        if any(goal.exceeded(stat.count(state.view(PLAYER), events)) for stat, goal in limits):
            return True
        forced = (self.breaks_limit(state, then, ahead - 1) for then in state.actions())
        return bool(ahead) and state.actor == PLAYER and all(forced)

    def _steps(self, state, events):
        view = self.goals and state.view(PLAYER)
        return sum(
            -stat.count(view, events)
            if goal.at_least is None
            else min(stat.count(view, events), goal.at_least)
            for stat, goal in self.goals
        )


def _after(state, action):
    state, events = state.copy(), []
    state.apply(action, events)
    return state, events
