"""How a game declares its evaluation function. The engine builds an evaluator from it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple


class Feature(NamedTuple):
    """A measure of one seat's position."""

    name: str
    weight: float
    """The hand-written value of one unit, in points. It is negative if the feature is bad."""
    fixed: bool = False
    """Whether fitting keeps the hand-written weight, as it should for one too small to learn."""


class PolicyInputs(NamedTuple):
    """What a policy network is told about a decision."""

    context: Callable[[Any], Sequence[float] | None]
    """Describes what the actor knows, or returns None if the ratings need no correction."""
    kind: Callable[[Any, Any], int]
    """Numbers an action in a state by its kind, from 0."""
    kinds: int


@dataclass(frozen=True, slots=True, eq=False)
class Evaluation:
    """The features that predict who will win, and their weights."""

    features: tuple[Feature, ...]
    measure: Callable[[Any], Sequence[Sequence[float]]]
    """Returns each seat's amount of each feature, in any state from setup to the end."""
    progress: Callable[[Any], float]
    """Returns 0 at the start and 1 at the end. It blends each early value with its late one."""
    temperature: tuple[float, float] = (4, 1)
    """The softmax temperature, early and late: the lead in points that is worth one logit."""
    weights_file: Path | None = None
    """Holds the weights that were fitted to self-play, which replace the hand-written ones."""
    network_file: Path | None = None
    """Holds the networks, once `python -m engine.lab.train` has written them."""
    network_inputs: Callable[[Any], Sequence[Sequence[float]]] = lambda s: [()] * len(s.scores())
    """Returns more numbers for each seat, which only the network reads."""
    policy: PolicyInputs | None = None
    """If given, the trainer also learns a policy network, which corrects the ratings."""
    logit_scale: float = 1
    """A factor that calibrates the chances of winning."""


BY_SCORE = Evaluation(
    features=(Feature("score", 1),),
    measure=lambda state: [(score,) for score in state.scores()],
    progress=lambda _: 0.5,
)
"""The default evaluation, which knows only the score."""
