"""The library's `new_bot`."""

from random import Random

import pytest

from rules import GAMES
from starboard import CHANCE, OVER, new_bot, new_game


def decisions(key, level, seed, most=25):
    state, dice, taken = new_game(key), Random(0), []
    bots = [new_bot(level, work=8, seed=seed) for _ in state.scores()]
    while (seat := state.actor) != OVER and len(taken) < most:
        if seat == CHANCE:
            state.apply(dice.choices(state.actions(), state.weights())[0])
        else:
            taken.append(bots[seat].choose(state.view(seat)))
            assert taken[-1] in state.actions()
            state.apply(taken[-1])
    return taken


@pytest.mark.parametrize("key", GAMES)
@pytest.mark.parametrize("level", ["easy", "hard", "linear"])
def test_a_bot_plays_legally_and_repeats_itself_given_work_and_a_seed(key, level):
    assert decisions(key, level, seed=1) == decisions(key, level, seed=1)


def test_another_seed_plays_differently():
    assert decisions("helios", "easy", seed=1) != decisions("helios", "easy", seed=2)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"level": "human"}, "not 'human'"),
        ({"level": "hard", "think": 0}, "above 0"),
        ({"level": "hard", "think": float("nan")}, "above 0"),
        ({"level": "hard", "work": 0}, "from 1"),
    ],
)
def test_a_wrong_argument_is_named(arguments, words):
    with pytest.raises(ValueError, match=words):
        new_bot(**arguments)


def test_a_bot_refuses_a_state_and_a_view_that_has_no_turn():
    state, bot = new_game("hexalt"), new_bot("easy")
    with pytest.raises(ValueError, match="chooses from a view"):
        bot.choose(state)
    with pytest.raises(ValueError, match="not this seat's turn"):
        bot.choose(state.view(1))
