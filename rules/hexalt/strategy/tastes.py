"""How the levels below `hard` judge a position: by the same features, with weights of their own."""

from collections.abc import Mapping

from rules.core.evaluation import Evaluation
from rules.hexalt.strategy.features import EVALUATION, FEATURES, measure, progress

_NEWCOMER = {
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
    "risk of drowning": -3,
    "risk of being crushed": -6,
    "risk of overheating": -2,
    "risk of being knocked out": -3,
}
"""Follows the checklist to a launch and shuns the shore, but never sees a double push coming."""

_KEEN = {feature.name: feature.weight for feature in FEATURES} | {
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
"""Sees every threat, but would sooner be ashore and fighting, and exalts in order to launch."""


def _by(weights: Mapping[str, float]) -> Evaluation:
    features = tuple(f._replace(weight=weights.get(f.name, 0)) for f in FEATURES)
    return Evaluation(features, measure, progress, EVALUATION.temperature)


LEVEL_EVALUATIONS: Mapping[str, Evaluation] = {"easy": _by(_NEWCOMER), "normal": _by(_KEEN)}
