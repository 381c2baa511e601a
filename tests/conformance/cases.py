"""The games that the suite runs on, and moments from them.

for variant in variants(GAMES["helios"]):
    for state, twin, seat in twins(variant):
        ...  # whatever the seat is shown of `state` and of `twin` must be the same
"""

from collections.abc import Hashable
from dataclasses import dataclass, field
from functools import cache, cached_property
from itertools import cycle
from random import Random
from typing import NamedTuple

from engine.content.setups import set_up
from rules import GAMES
from rules.core.contract import CHANCE, OVER, AnyState
from rules.core.events import NOBODY
from rules.core.game import Game
from tests.conformance.probes import PROBES
from tests.conformance.toy import TOY

MOST_STEPS = 20_000
MOMENTS = 30
ONE_SEAT_COUNT = {"halo": 3, "frontier": 5, "crater": 3, "canyons": 4, "starfish": 2, "skerries": 3}
"""These boards change no rule, so to save time each is played with one number of seats."""


@dataclass(frozen=True)
class Variant:
    game: Game = field(hash=False)
    seats: int
    options: dict = field(hash=False)

    def __str__(self):
        options = "".join(f"-{key}={value}" for key, value in self.options.items())
        return f"{self.game.key}-{self.seats}{options}"

    @cached_property
    def setup(self):
        return set_up(self.game, self.seats, self.options)

    @property
    def probe(self):
        return PROBES[self.game.key]

    @property
    def viewers(self):
        return [*range(self.seats), NOBODY]


class Moment(NamedTuple):
    state: AnyState
    action: Hashable
    """What was played next, or None at the end."""


class Twins(NamedTuple):
    """Two states that differ, but only in what the seat may not know."""

    state: AnyState
    twin: AnyState
    seat: int


def variants(game):
    """Each seat count with the defaults, and with each other value of each option."""
    changes = [{o.key: value} for o in game.options for value in o.choices if value != o.default]
    return [
        Variant(game, seats, options)
        for seats in game.seats
        for options in [{}, *changes]
        if all(ONE_SEAT_COUNT.get(value, seats) == seats for value in options.values())
    ]


EVERY_GAME = [*GAMES.values(), TOY]
VARIANTS = [variant for game in EVERY_GAME for variant in variants(game)]
SECRETIVE = [variant for variant in VARIANTS if variant.probe.swap_secrets]
OPEN = [variant for variant in VARIANTS if variant not in SECRETIVE]


def random_action(state, rng):
    actions = state.actions()
    return rng.choices(actions, state.weights() if state.actor == CHANCE else None)[0]


def purposeful_action(game, state, rng):
    """Mostly sensible play, since aimless players seldom meet and fight."""
    if state.actor == CHANCE or rng.random() < 0.25:
        return random_action(state, rng)
    return max(game.strategy.rate(state), key=lambda rated: rated[0] + rng.random())[1]


def play_out(state, choose):
    """Play to the end in place, yielding each action just before it is applied."""
    for _ in range(MOST_STEPS):
        if state.actor == OVER:
            return
        action = choose(state)
        yield action
        state.apply(action)
    raise AssertionError(f"The game is still going after {MOST_STEPS} steps.")


@cache
def playthrough(variant):
    """Every moment of one game. The states are shared between tests: copy before applying."""
    rng, state = Random(str(variant)), variant.game.start(variant.setup)
    actions = play_out(state, lambda state: purposeful_action(variant.game, state, rng))
    return [*(Moment(state.copy(), action) for action in actions), Moment(state, None)]


@cache
def highlights(variant, most):
    """Moments spread over a game, with its end and each way into and out of a reaction."""
    moments = playthrough(variant)
    chosen = {*range(0, len(moments), -(-len(moments) // most)), len(moments) - 2, len(moments) - 1}
    for index, (state, _) in enumerate(moments):
        if state.view(NOBODY).reacting:
            chosen |= {index - 1, index}
    return [moments[index] for index in sorted(chosen)]


def twins(variant, most=MOMENTS):
    """Twins at about `most` moments of a game: for the actor, and for other viewers in turn."""
    if variant in OPEN:
        return
    rng, viewers = Random(str(variant)), cycle(variant.viewers)
    for state, _ in highlights(variant, most):
        for seat in sorted({max(state.actor, 0), next(viewers), next(viewers)}):
            twin = state.copy()
            variant.probe.swap_secrets(twin, seat, rng)
            if twin != state:
                yield Twins(state.copy(), twin, seat)
