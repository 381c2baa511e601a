"""The playout policy that shares moves between the playouts of one search."""

from random import Random

import pytest

from engine.ai.evaluators import evaluator_for
from engine.ai.monte_carlo import play_to_horizon
from engine.ai.policies import CachingPolicy, greedy_action
from engine.content.setups import set_up
from rules.core.contract import CHANCE, OVER
from tests.bots.test_levels import OPENING
from tests.helios.kit import HELIOS

STRATEGY = HELIOS.strategy
EVALUATOR = evaluator_for(STRATEGY)


def playouts(view, policy, count):
    rng = Random(1)
    for _ in range(count):
        action = rng.choice(view.actions())
        play_to_horizon(STRATEGY, STRATEGY.guess(view, rng), action, rng, policy)


@pytest.mark.parametrize(("seats", "factions"), [(3, "off"), (4, "chosen"), (5, "dealt")])
def test_a_shared_move_is_legal_wherever_it_is_played(seats, factions):
    def checked(state, rng):
        action = policy(state, rng)
        assert action in state.actions()
        return action

    state, rng = HELIOS.start(set_up(HELIOS, seats, {"factions": factions})), Random(seats)
    while state.actor != OVER:
        if state.actor == CHANCE:
            state.apply(rng.choices(state.actions(), state.weights())[0])
            continue
        if state.phase == "setup" or rng.random() < 0.06:
            policy = CachingPolicy(STRATEGY, EVALUATOR, state.actor, 3)
            playouts(state.view(state.actor), checked, 8)
        state.apply(greedy_action(STRATEGY, state, rng))


def test_playouts_that_are_repeated_rate_nothing_again(monkeypatch):
    policy, rate, depths = CachingPolicy(STRATEGY, EVALUATOR, OPENING.seat, 3), STRATEGY.rate, []

    def counted(state, depth):
        if not state.pending[-1].reaction:
            depths.append((state.actor == OPENING.seat, depth))
        return rate(state, depth)

    monkeypatch.setattr(STRATEGY, "rate", counted)
    playouts(OPENING, policy, 3)
    assert set(depths) == {(True, 3), (False, 1)}
    depths.clear()
    playouts(OPENING, policy, 3)
    assert not depths
