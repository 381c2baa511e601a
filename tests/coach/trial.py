"""How well the review tells blunders from good play, on its shipped clock.

python -m tests.coach.trial GAME [GAMES] [FOLDER]

In each game it reviews `expert`'s own play, and then a game with a planted blunder, which FOLDER
keeps. The blunder is chosen without the review's help: `normal` bots play the game out many times
after it, and after the move that it replaces.
"""

import sys
import time
from concurrent.futures import Future
from pathlib import Path
from random import Random

from engine.ai.levels import BotMemory, Budget, choose
from engine.arena.games import play_to_end
from engine.coach.review import Review
from engine.coach.verdict import decisions
from engine.match import saves
from engine.match.match import Match
from engine.match.seats import seat_players
from rules import GAMES
from rules.core.contract import CHANCE, OVER
from tests.engine.matches import new_match

QUICK = Budget(work=1)
PLAY_OUTS, BLUNDER, LAST_DECISIONS = 12, 0.4, 6


class AtOnce:
    def submit(self, job):
        future = Future()
        future.set_result(job())
        return future


def reviewed(match, seat, work=None):
    review = Review(match, seat, AtOnce(), work)
    review.update()
    return review


def wins(game, view, action, seeds):
    won = 0
    for seed in seeds:
        rng, memory = Random(seed), BotMemory()
        state = view.sample(rng)
        state.apply(action)
        while (seat := state.actor) != OVER:
            if seat == CHANCE:
                state.apply(rng.choices(state.actions(), state.weights())[0])
            else:
                state.apply(choose(game.strategy, "normal", state.view(seat), seed, QUICK, memory))
        won += (view.seat in state.winners()) / len(state.winners())
    return won / len(seeds)


def planted(game, seed):
    """A game in which its winner threw it away instead; the seat; and the step. Or None."""
    match = play_to_end(new_match(game, seed=seed, players=["normal"] * 3), QUICK)
    seat, rng, few, many = match.winners()[0], Random(seed), range(2), range(2, 2 + PLAY_OUTS)
    for step, view, (played, *_) in reversed(decisions(match, seat)[-LAST_DECISIONS:]):
        others = [action for action in view.actions() if action != played]
        for action in [*others[-1:], *rng.sample(others, min(len(others), 2))]:
            if wins(game, view, action, few) > 0:
                continue
            if wins(game, view, played, many) - wins(game, view, action, many) >= BLUNDER:
                before = [str(entry) for entry in match.history[:step]]
                spoilt = Match(game, match.setup, match.seats, seed, recorded=before)
                spoilt.play(seat, action)
                return as_a_persons(play_to_end(spoilt, QUICK), seat, step), seat, step
    return None


def as_a_persons(match, seat, step):
    players = ["human" if n == seat else "normal" for n in range(len(match.seats))]
    recorded = [str(entry) for entry in match.history]
    match = Match(match.game, match.setup, seat_players(players), match.seed, recorded=recorded)
    match.name = f"Seat {seat} blunders at step {step}"
    return match


def main(key, games="3", folder=None):
    game, seeds = GAMES[key], iter(range(1, 1000))
    for number in range(int(games)):
        match = new_match(game, seed=500 + number, players=["expert", "normal", "normal"])
        play_to_end(match, Budget(think=0.1, cpu=True))
        start = time.monotonic()
        review = reviewed(match, 0)
        losses = [f"{mistake.verdict.loss.mean:.0%}" for mistake in review.mistakes]
        took = f"{time.monotonic() - start:.0f} s"
        print(
            f"expert: {len(losses)} mistakes {losses} in {len(review.decisions)}, {took}",
            flush=True,
        )

        match, seat, step = next(filter(None, (planted(game, seed) for seed in seeds)))
        start = time.monotonic()
        review = reviewed(match, seat)
        steps = [mistake.decision.step for mistake in review.mistakes]
        found = f"found, number {steps.index(step) + 1}" if step in steps else "MISSED"
        took = f"{time.monotonic() - start:.0f} s"
        print(f"planted {match.history[step]}: {found} of {len(steps)}, {took}", flush=True)
        if folder:
            Path(folder, f"{key}-{number}.json").write_bytes(saves.encode(match))


if __name__ == "__main__":
    main(*sys.argv[1:])
