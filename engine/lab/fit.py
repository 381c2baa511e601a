"""`python -m engine.lab.fit GAME`: fit a game's weights to self-play, and test them."""

import json
from argparse import ArgumentParser
from collections.abc import Sequence
from pathlib import Path

from platformdirs import user_cache_path

from engine import storage
from engine.ai.evaluators import evaluator_for
from engine.ai.linear import LinearEvaluator
from engine.content.weights import Weights, hand_written
from engine.lab import regression, selfplay
from engine.lab.calibration import Calibration
from rules import GAMES

_HELD_OUT = 5
"""One game in this many is held out for testing."""


def main(argv: Sequence[str] | None = None) -> None:
    parser = ArgumentParser("python -m engine.lab.fit", description=__doc__)
    add = parser.add_argument
    add("game", choices=GAMES)
    add("--games", type=int, default=2000, help="games of self-play (default 2000)")
    add("--prior", type=float, help="games that the hand-written weights count as")
    add("--lambda", type=float, dest="td_lambda", help="TD(lambda): 1 learns from results alone")
    add("--between", type=int, help="extra positions from each game, between horizons")
    parser.set_defaults(**regression.Method()._asdict())
    add("--cache", type=Path, default=user_cache_path("Starboard", False) / "self-play")
    add("--jobs", type=int, default=1)
    add("--test", action="store_true", help="fit nothing, and test the evaluator that is in use")
    arguments = parser.parse_args(argv)
    if arguments.games < _HELD_OUT or arguments.prior <= 0:
        parser.error(f"--games is at least {_HELD_OUT}, and --prior is above 0")
    game = GAMES[arguments.game]
    evaluation = game.strategy.evaluation
    if evaluation.network_file and evaluation.network_file.exists() and not arguments.test:
        parser.error(
            f"{game.title}'s network corrects its present weights, so new ones would spoil it. "
            "Use --test, or delete the network and train it again afterwards."
        )
    games = selfplay.gather(game, arguments.games, arguments.cache, arguments.jobs)
    if arguments.test:
        in_use = Calibration(game, evaluator_for(game.strategy), games)
        print(in_use.summary(), *in_use.table(), sep="\n")
        return
    # The last games are held out: every fifth would favour some numbers of seats.
    unseen = games[-len(games) // _HELD_OUT :]
    seen = games[: -len(unseen)]
    method = regression.Method(arguments.prior, arguments.td_lambda, arguments.between)
    by_hand, fitted = hand_written(evaluation), regression.fit(game, seen, method)
    before, after = (
        Calibration(game, LinearEvaluator(evaluation, w), unseen) for w in (by_hand, fitted)
    )

    print(f"{game.title}: fitted to {len(seen)} games, and tested on {len(unseen)} others")
    print(f"\n{'Feature':28}{'By hand':>16}{'Fitted':>16}")
    for name, weights in fitted.features.items():
        print(f"{name:28}" + "".join(f"{w:8.3f}" for w in (*by_hand.features[name], *weights)))
    print(f"\nBy hand: {before.summary()}\nFitted:  {after.summary()}\n")
    print(*after.table(), f"\nCalibrated: {'yes' if after.calibrated else 'no'}", sep="\n")
    if evaluation.weights_file:
        data = _encode(Weights(fitted.features, after.calibrated))
        storage.write_atomically(evaluation.weights_file, data)
        print(f"Written to {evaluation.weights_file}")


def _encode(weights: Weights) -> bytes:
    """Return JSON with a line for each feature, so that a refit reads well as a diff."""
    rows = ",\n".join(f"    {json.dumps(n)}: {json.dumps(w)}" for n, w in weights.features.items())
    head = f'  "calibrated": {json.dumps(weights.calibrated)},\n  "features": {{'
    return f"{{\n{head}\n{rows}\n  }}\n}}\n".encode()


if __name__ == "__main__":
    main()
