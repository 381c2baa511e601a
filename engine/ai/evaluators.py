"""Which evaluator each level of bot, and the coach, uses."""

from functools import cache

from engine.ai.evaluator import Evaluator
from engine.ai.linear import linear_evaluator
from rules.core.evaluation import Evaluation
from rules.core.strategy import AnyStrategy


def evaluator_for(strategy: AnyStrategy, level: str | None = None) -> Evaluator:
    """Return the evaluator that a level searches with. With no level, return the game's best."""
    if level is None or level in strategy.network_levels:
        return _best(strategy.evaluation)
    return linear_evaluator(strategy.level_evaluations.get(level, strategy.evaluation))


@cache
def _best(evaluation: Evaluation) -> Evaluator:
    linear, path = linear_evaluator(evaluation), evaluation.network_file
    if path is None or not path.exists():
        return linear
    # Importing numpy takes a tenth of a second, so only a game with a network pays for it.
    from engine.ai.network import NetworkEvaluator, Networks

    return NetworkEvaluator(linear, Networks.read(path))
