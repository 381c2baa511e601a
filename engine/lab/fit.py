"""`python -m engine.lab.fit GAME`: fit a game's weights to self-play, and test them."""

import json
from argparse import ArgumentParser
from collections.abc import Sequence
from pathlib import Path

from platformdirs import user_cache_path

from engine import storage
from engine.ai.odds import Odds, odds_by
from engine.content.weights import Weights, hand_written
from engine.lab import regression, selfplay
from engine.lab.calibration import Calibration
from rules import GAMES
from rules.core.strategy import valuation_of

_HELD_OUT = 5
"""One game in so many is kept from the fit."""


def main(argv: Sequence[str] | None = None) -> None:
    parser = ArgumentParser("python -m engine.lab.fit", description=__doc__)
    add = parser.add_argument
    add("game", choices=GAMES)
    add("--games", type=int, default=2000, help="games of self-play (default 2000)")
    usual = regression.Method()
    add("--caution", type=float, default=usual.caution, help="games that hand weights count as")
    add("--trace", type=float, default=usual.trace, help="lambda: 1 learns from results alone")
    add("--between", type=int, default=usual.between, help="positions a game, between horizons")
    add("--cache", type=Path, default=user_cache_path("Starboard", False) / "self-play")
    add("--jobs", type=int, default=1)
    add("--dry-run", action="store_true", help="test the weights in use too, and keep them")
    arguments = parser.parse_args(argv)
    if arguments.games < _HELD_OUT or arguments.caution <= 0:
        parser.error(f"--games is at least {_HELD_OUT}, and --caution is above 0")
    game = GAMES[arguments.game]
    valuation = valuation_of(game.strategy)
    games = selfplay.gather(game, arguments.games, arguments.cache, arguments.jobs)
    # The last games are held out: every fifth would favour some numbers of seats.
    unseen = games[-len(games) // _HELD_OUT :]
    seen = games[: -len(unseen)]
    method = regression.Method(arguments.caution, arguments.trace, arguments.between)
    by_hand, fitted = hand_written(valuation), regression.fit(game, seen, method)
    before, after = (Calibration(game, Odds(valuation, w), unseen) for w in (by_hand, fitted))

    print(f"{game.title}: fitted to {len(seen)} games, and tested on {len(unseen)} others")
    print(f"\n{'Feature':28}{'By hand':>16}{'Fitted':>16}")
    for name, weights in fitted.features.items():
        print(f"{name:28}" + "".join(f"{w:8.3f}" for w in (*by_hand.features[name], *weights)))
    print(f"\nBy hand: {before.summary()}\nFitted:  {after.summary()}\n")
    print(*after.table(), f"\nCalibrated: {'yes' if after.holds else 'no'}", sep="\n")
    if arguments.dry_run:
        kept = Calibration(game, odds_by(valuation), unseen)
        print(f"\nIn use:  {kept.summary()}\n", *kept.table(), sep="\n")
    elif valuation.fitted:
        storage.write_atomically(valuation.fitted, _text(Weights(fitted.features, after.holds)))
        print(f"Written to {valuation.fitted}")


def _text(weights: Weights) -> bytes:
    """JSON with a line for each feature, so that a refit reads well as a diff."""
    rows = ",\n".join(f"    {json.dumps(n)}: {json.dumps(w)}" for n, w in weights.features.items())
    head = f'  "calibrated": {json.dumps(weights.calibrated)},\n  "features": {{'
    return f"{{\n{head}\n{rows}\n  }}\n}}\n".encode()


if __name__ == "__main__":
    main()
