"""The weights of a game's evaluation: those fitted to self-play, or else the hand-written ones."""

import msgspec

from engine.content import files
from rules.core.errors import BadInputError
from rules.core.evaluation import Evaluation


class Weights(msgspec.Struct, frozen=True):
    features: dict[str, tuple[float, float]]
    """What a unit of each feature adds to a seat's logit, at the start and end of the game."""
    calibrated: bool = False
    """Whether the chances that they give came true in games that they were not fitted to."""


def hand_written(evaluation: Evaluation) -> Weights:
    early, late = evaluation.temperature
    return Weights({f.name: (f.weight / early, f.weight / late) for f in evaluation.features})


def load_weights(evaluation: Evaluation) -> Weights:
    """Return the fitted weights, or the hand-written ones if the features have changed since."""
    path, fallback = evaluation.weights_file, hand_written(evaluation)
    if path is None or not path.exists():
        return fallback
    try:
        fitted = msgspec.json.decode(files.read_bytes(path), type=Weights)
    except (BadInputError, msgspec.DecodeError) as error:
        raise files.about(path, BadInputError(str(error))) from error
    return fitted if list(fitted.features) == list(fallback.features) else fallback
