"""The weights of `easy` and `normal`, which use the same features."""

from collections.abc import Mapping

from rules.core.evaluation import Evaluation
from rules.hexalt.strategy.features import EVALUATION, FEATURES, measure, progress

_EASY = {
    "glory": 1,
    "stock of marbles": 4,
    "foothold": 3,
    "teamwork": 1,
    "boat’s distance": -0.5,
    "time spent sunk": -2,
    "reactor": 4,
    "uranium": 2,
    "exalted marble": 7,
    "launch": 10,
    "high ground": 1,
    "scoring marbles": 1.5,
    "risk of drowning": -3,
    "risk of being crushed": -6,
    "risk of overheating": -2,
    "risk of being knocked out": -3,
}
"""This bot works toward a launch and avoids the shore, but never sees a double push coming."""

_NORMAL = {feature.name: feature.weight for feature in FEATURES} | {
    "foothold": 0.6,
    "long wait offshore": -0.5,
    "teamwork": 0.4,
    "crowd": 0,
    "boat’s distance": -0.2,
    "reactor": 3,
    "uranium": 1.4,
    "exalted marble": 3.5,
    "launch": 6.2,
    "high ground": 0.3,
    "fortress": 1.5,
}
"""This bot sees every threat, but prefers to be ashore and fighting, and exalts to launch."""


def _weighted(weights: Mapping[str, float]) -> Evaluation:
    features = tuple(f._replace(weight=weights.get(f.name, 0)) for f in FEATURES)
    return Evaluation(features, measure, progress, EVALUATION.temperature)


LEVEL_EVALUATIONS: Mapping[str, Evaluation] = {
    "easy": _weighted(_EASY),
    "normal": _weighted(_NORMAL),
}
