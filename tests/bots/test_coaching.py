"""Chances and appraisals, which any game gets from its features alone."""

import pickle
from random import Random

import pytest

from engine.ai.analysis import analyse, forecast
from engine.ai.evaluators import evaluator_for
from engine.ai.levels import Budget
from engine.ai.reasons import explain
from engine.content.setups import set_up
from engine.content.weights import load_weights
from rules import GAMES
from rules.core.contract import OVER
from tests.conformance.toy import STOP, TOY, Travel

EVERY_GAME = pytest.mark.parametrize("game", [TOY, *GAMES.values()], ids=lambda game: game.key)


def wander(game, seats, until):
    rng, state, steps = Random(1), game.start(set_up(game, seats, {})), 0
    while not until(state, steps):
        state.apply(rng.choice(state.actions()))
        steps += 1
    return state


def chances(strategy, view):
    return forecast(strategy, evaluator_for(strategy), view, Random(0), 4)


def last_move():
    """The toy's last traveller has one move left, and can earn a coin with it."""
    state = wander(TOY, 3, lambda s, _: isinstance(s.pending[-1], Travel))
    state.order, state.pending[1:] = [], [Travel(state.actor, 1)]
    return state


@pytest.mark.parametrize("seats", TOY.seats)
def test_the_richer_seat_is_likelier_to_win_and_a_finished_game_is_certain(seats):
    state = wander(TOY, seats, lambda s, _: s.actor >= 0)
    state.coins[1] += 3
    found = chances(TOY.strategy, state.view(0))
    assert sum(found) == pytest.approx(1)
    assert max(found) == found[1] < 1
    end = wander(TOY, seats, lambda s, _: s.actor == OVER)
    assert [s for s, c in enumerate(chances(TOY.strategy, end.view(0))) if c] == end.winners()


def test_a_named_action_is_appraised_on_the_same_samples_and_the_reason_is_true():
    state = last_move()
    view = state.view(state.actor)
    best, stop = analyse(TOY.strategy, view, 1, Budget(work=40), including=[(STOP,)], most=1)
    assert (best.action[0], stop.action) == ("lay", STOP)
    assert len(best.outcomes) == len(stop.outcomes) == 20
    gain = best.over(stop)
    assert gain.mean > 2 * gain.error
    assert gain.error < best.chance.error
    (reason,) = explain(TOY, best, [stop], only_differences=True).reasons
    assert (reason.consequence.points, reason.chance, reason.otherwise) == (1, 1, 0)
    assert not explain(TOY, stop, [best], only_differences=True).reasons


@EVERY_GAME
def test_any_legal_action_can_be_appraised_and_the_result_can_cross_processes(game):
    state = wander(game, 3, lambda s, n: n > 12 and s.actor >= 0 and len(s.actions()) > 1)
    view, named = state.view(state.actor), state.actions()[-1]
    found = analyse(game.strategy, view, 1, Budget(work=1), including=[(named,)])
    assert named in [analysis.action for analysis in found]
    assert all(0 <= analysis.chance.mean <= 1 for analysis in found)
    assert pickle.loads(pickle.dumps(found)) == found


@EVERY_GAME
def test_shipped_weights_were_fitted_to_todays_features(game):
    evaluation = game.strategy.evaluation
    if evaluation.weights_file and evaluation.weights_file.exists():
        text = evaluation.weights_file.read_text()
        assert all(f"{list(pair)}" in text for pair in load_weights(evaluation).features.values())
    state = game.start(set_up(game, game.seats[-1], {}))
    assert {len(amounts) for amounts in evaluation.measure(state)} == {len(evaluation.features)}
