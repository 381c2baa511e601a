"""Try to break HEXALT: one bot with a one-track mind, against normal bots in the other seats.

    python -m tests.hexalt.one_sided hide --seats 3 --games 400 --seed 1 [--set goal=20]

Each searches exactly as `normal` does, and wants to win as much. It only has a bias on top.
"""

from argparse import ArgumentParser
from random import Random
from statistics import fmean, median
from typing import NamedTuple

from engine.ai.evaluators import evaluator_for
from engine.ai.levels import BotMemory, Budget, choose
from engine.arena.summary import wilson
from engine.content.setups import new_game
from rules.core.contract import CHANCE, OVER
from rules.core.evaluation import Evaluation, Feature
from rules.hexalt import moves, plans, scoring
from rules.hexalt.actions import Action, Verb
from rules.hexalt.routes import Routes
from rules.hexalt.strategy import HexaltStrategy

NORMAL = HexaltStrategy()


def ashore(state, seat):
    """The seat's marbles on land, but for one that is waiting to launch."""
    launching = state.players[seat].reactor if state.is_primed(seat) else None
    return [cell for cell in state.marbles_of(seat) if state.heights[cell] and cell != launching]


class Biased(HexaltStrategy):
    """Judges as `normal` does, and adds its `bias` to the log of its own odds."""

    def __init__(self, seat):
        def measure(state):
            strengths = evaluator_for(NORMAL, "normal").logits(state)
            strengths[seat] += self.bias(state, seat)
            return [(strength,) for strength in strengths]

        biased = Evaluation((Feature("strength", 1),), measure, lambda _: 0, (1, 1))
        self.level_evaluations = {"normal": biased}


class Hider(Biased):
    """Ends every turn aboard, and only darts out: to push, to build, and for uranium."""

    SHAME = 5

    def ways_home(self, state, seat):
        boat = state.players[seat].boat
        routes = (Routes(state, cell, state.moves) for cell in self.free(state, seat))
        return [route.to(boat) for route in routes if boat in route.cost]

    def free(self, state, seat):
        marbles = state.marbles
        return [c for c in ashore(state, seat) if not (marbles[c].domed or marbles[c].exalted)]

    def plans(self, state, breadth):
        return super().plans(state, breadth) + self.ways_home(state, state.turn)

    def bias(self, state, seat):
        can_return = state.actor == seat and bool(self.ways_home(state, seat))
        return -self.SHAME * (len(ashore(state, seat)) - can_return)


class Camper(Biased):
    """Holds the highest ground that it can, under a dome or exalted, and never launches."""

    def bias(self, state, seat):
        perch = next(iter(scoring.earners(state, seat)), None)
        marble = state.marbles.get(perch)
        dug_in = marble is not None and (marble.domed or marble.exalted)
        return 0.6 * (1 + dug_in) * scoring.height_glory(state, seat) - 5 * state.is_primed(seat)


class Burner(Biased):
    """Spends its moves on tiles, so that nobody has any left to build with."""

    def plans(self, state, breadth):
        sites = (self.nearest_site(state, cell) for cell in state.marbles_of(state.turn))
        return super().plans(state, breadth) + [plan for plan in sites if plan]

    def nearest_site(self, state, origin):
        if not (state.moves and state.supply):
            return None
        paths = {origin: (), **plans.journeys(state, origin, min(state.moves - 1, 3))}
        for cell, path in paths.items():
            there = plans.after(state, path)
            for near in state.board.neighbours[cell]:
                if not moves.refusal(there, build := Action(Verb.BUILD, near)):
                    return (*path, build)
        return None

    def bias(self, state, seat):
        return -state.supply


STYLES = {"hide": Hider, "camp": Camper, "burn": Burner}


class Outcome(NamedTuple):
    win: float
    rounds: int
    supply: int


def play(strategies, rng, options):
    """Yield a game at each decision, with the action that is about to be taken."""
    state, memory = new_game("hexalt", len(strategies), **options), BotMemory()
    while (seat := state.actor) != OVER:
        if seat == CHANCE:
            state.apply(rng.choice(state.actions()))
            continue
        view, seed = state.view(seat), rng.getrandbits(48)
        action = choose(strategies[seat], "normal", view, seed, Budget(work=1), memory)
        yield state, action
        state.apply(action)


def series(style, seats, games, seed, options):
    """The style takes each seat in turn."""
    for number in range(games):
        strategies = [STYLES[style](s) if s == number % seats else NORMAL for s in range(seats)]
        *_, (end, _) = play(strategies, Random(f"{seed}/{number}"), options)
        winners = end.winners()
        yield Outcome((number % seats in winners) / len(winners), end.round, end.supply)


def main(argv=None):
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("style", choices=STYLES)
    parser.add_argument("--seats", type=int, choices=(2, 3, 4), default=2)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--set", action="append", default=[], metavar="KEY=VALUE")
    given = parser.parse_args(argv)
    options = dict(pair.partition("=")[::2] for pair in given.set)
    outcomes = series(given.style, given.seats, given.games, given.seed, options)
    wins, rounds, supplies = zip(*outcomes, strict=True)
    low, high = wilson(sum(wins), given.games)
    print(
        f"{given.style}, {given.seats} seats, {given.games} games: won {fmean(wins):.1%} "
        f"({low:.1%} to {high:.1%}), par {1 / given.seats:.1%}; median {median(rounds):g} rounds; "
        f"{fmean(supplies):.0f} tiles left on average, none in {supplies.count(0)} games"
    )


if __name__ == "__main__":
    main()
