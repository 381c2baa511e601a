from random import Random

import pytest

from engine.ai.levels import Budget, choose
from engine.content.setups import set_up
from engine.rivals.cast import rivals
from rules import GAMES
from rules.core.contract import CHANCE, OVER
from rules.core.habits import Habit


def decisions(game, seed=1):
    """Yield each state of a quick game in which a seat has a choice."""
    state, rng = game.start(set_up(game, 3, {})), Random(seed)
    while state.actor != OVER:
        if state.actor == CHANCE:
            state.apply(rng.choices(state.actions(), state.weights())[0])
            continue
        if len(state.actions()) > 1:
            yield state
        state.apply(max(game.strategy.rate(state))[1])


def test_the_eight_styles_differ_and_mean_something_in_every_game():
    styles = {tuple(rival.style.items()) for rival in rivals().values()}
    assert len(styles) == 8
    for game in GAMES.values():
        assert all(game.strategy.habits.bonuses[habit] > 0 for habit in Habit)


@pytest.mark.parametrize("level", ["normal", "hard"])
@pytest.mark.parametrize("key", GAMES)
def test_a_style_steers_every_kind_of_search(key, level):
    game, habit = GAMES[key], Habit.TRAVEL
    strategy, budget = game.strategy, Budget(work=12)
    for state in decisions(game):
        if not any(habit in strategy.habits.of_action(state, a) for _, a in strategy.rate(state)):
            continue
        view = state.view(state.actor)
        keen, averse = (choose(strategy, level, view, 1, budget, style={habit: n}) for n in (9, -9))
        if keen != averse and habit in strategy.habits.of_action(state, keen):
            assert {keen, averse} <= {*view.actions()}
            return
    pytest.fail("A liking for travel never changed a move.")
