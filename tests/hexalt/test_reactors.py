"""The reactor, uranium, overheat, the exalted marble and the dome."""

import pytest

from rules.hexalt.queries import checklist
from tests.hexalt.kit import RED, playing


def test_a_reactor_is_placed_on_an_empty_two_stack_next_to_your_marble():
    game = playing("""
          .   2g  2*G .
        .   1   1r  2   2
          .   3   .   .
    """)
    assert game.legal("reactor") == {"reactor 1,0"}
    assert "exactly 2" in game.refusal("reactor -1,0")
    assert "exactly 2" in game.refusal("reactor -1,1")
    assert "next to one of your marbles" in game.refusal("reactor 2,0")
    assert (game.do("reactor 1,0").at("1,0"), game.state.moves) == ("2*R", 11)


def test_once_built_a_reactor_cannot_be_moved():
    assert "cannot be moved" in playing("2 1r 2").do("reactor 1,0").refusal("reactor -1,0")


@pytest.mark.parametrize(
    ("dice", "uranium", "moves"), [((1, 5), 1, 5), ((4, 1), 1, 4), ((1, 1), 1, 1), ((2, 3), 0, 5)]
)
def test_a_one_puts_uranium_on_your_reactor_and_the_other_die_is_your_moves(dice, uranium, moves):
    game = playing("1r 2*R 2*G", dice)
    assert (game.red.waiting, game.state.moves, game.green.waiting) == (uranium, moves, 0)


def test_without_a_reactor_a_one_is_a_move():
    game = playing("1r 2*G", dice=(1, 5))
    assert (game.red.waiting, game.state.moves) == (0, 6)


def test_walking_onto_your_reactor_collects_all_its_uranium():
    game = playing("1r 2*R", dice=(1, 4), red={"waiting": 1}).do("walk 0,0 1,0")
    assert (game.red.waiting, game.red.uranium) == (0, 2)


def test_a_rivals_reactor_gives_nothing():
    game = playing("1r 2*G", green={"waiting": 2}).do("walk 0,0 1,0")
    assert (game.green.waiting, game.red.uranium, game.green.uranium) == (2, 0, 0)


def test_uranium_that_appears_under_you_waits_until_you_next_walk_on():
    game = playing("2r*R 1", dice=(1, 4)).do("walk 0,0 1,0")
    assert (game.red.waiting, game.red.uranium) == (1, 0)
    assert game.do("walk 1,0 0,0").red.uranium == 1


def test_being_pushed_onto_your_reactor_collects_nothing_and_leaves_you_a_turn_to_get_off():
    game = playing("1r 1g 2*G", green={"waiting": 1}).do("push -1,0 0,0", "end")
    assert (game.at("1,0"), game.green.uranium) == ("2g*G", 0)
    assert game.do("roll 2 2", "end").at("1,0") == "2*G"


def test_ending_your_turn_on_any_reactor_loses_that_marble_and_gives_nobody_glory():
    game = playing("2r*R 1r 2r^*G").do("end")
    assert (game.row(-1, 1), game.state.marbles_left(RED)) == ("2*R 1r 2*G", 3)
    assert game.state.scores() == [0, 0]


def test_passing_over_a_reactor_is_safe():
    game = playing("1r 2*R 1").do("walk -1,0 0,0", "walk 0,0 1,0", "end")
    assert game.state.marbles_left(RED) == 5


def test_three_uranium_exchange_a_marble_for_your_exalted_marble():
    assert "costs 3 uranium, and you have 2" in playing("1r", red={"uranium": 2}).refusal(
        "exalt 0,0"
    )
    game = playing("1r 1g", red={"uranium": 4})
    assert "your own marbles" in game.refusal("exalt 1,0")
    game.do("exalt 0,0")
    assert (game.at("0,0"), game.red.uranium, game.red.reserve) == ("1r!", 1, 4)


def test_you_have_one_exalted_marble():
    assert "already in play" in playing("1r 1r!", red={"uranium": 3}).refusal("exalt 0,0")


def test_the_exalted_marble_counts_as_a_player_marble():
    game = playing("Rr! 1 2g 1 1", red={"reserve": 0})
    game.do("walk -2,0 -1,0", "push -1,0 0,0", "build 0,1").come_round(2, 2)
    assert (game.row(), game.red.glory, game.red.out) == ("R 1 2r! 1g 1", 2, False)


def test_the_exalted_marble_is_immune_to_overheat_and_stays_on_your_reactor():
    game = playing("1r! 2*R", red={"waiting": 1}).do("walk 0,0 1,0")
    assert game.kinds() == ["Walked", "UraniumCollected", "Primed"]
    assert "stays on the reactor" in game.refusal("walk 1,0 0,0")
    assert game.do("end").at("1,0") == "2r!*R"


def test_a_marble_exalted_on_your_reactor_stays_there_too():
    game = playing("1r 2*R", red={"waiting": 3}).do("walk 0,0 1,0", "exalt 1,0")
    assert game.kinds()[-1] == "Primed"
    assert "stays on the reactor" in game.refusal("walk 1,0 0,0")


def test_an_exalted_marble_keeps_off_a_rivals_reactor():
    assert "rival’s reactor" in playing("1r! 2*G").refusal("walk 0,0 1,0")
    assert "rival’s reactor" in playing("2r*G", red={"uranium": 3}).refusal("exalt 0,0")


def test_a_dome_costs_one_uranium_a_turn():
    game = playing("1r", red={"uranium": 2}).do("dome 0,0", "end", "roll 2 2")
    assert (game.at("0,0"), game.red.uranium) == ("1r^", 1)
    assert game.do("end").at("0,0") == "1r"
    game.do("roll 2 2", "dome 0,0").come_round(2, 2)
    assert "costs 1 uranium, and you have none" in game.refusal("dome 0,0")


def test_you_have_one_dome_and_its_marble_stays_put_but_may_build():
    game = playing("1r 1 1r 1g 1", red={"uranium": 2}).do("dome 0,0", "build 0,1")
    assert "already in place" in game.refusal("dome -2,0")
    assert "stays put" in game.refusal("walk 0,0 -1,0")
    assert "stays put" in game.refusal("push 0,0 1,0")


def test_the_checklist_is_ticked_in_order_from_bare_ground_to_the_launch():
    game = playing(
        """
          1   1
        1r  1   1
          1   1
    """,
        red={"uranium": 2},
    )

    def ticks():
        return [milestone.done for milestone in checklist(game.state, RED)]

    assert ticks() == [False] * 5
    stages = [
        ["build 0,0"],
        ["reactor 0,0", "end", "roll 2 2", "end", "roll 1 6"],
        ["walk -1,0 0,0", "walk 0,0 1,0"],
        ["exalt 1,0"],
        ["walk 1,0 0,0"],
    ]
    for done, steps in enumerate(stages, 1):
        game.do(*steps)
        assert ticks() == [True] * done + [False] * (5 - done)


def test_a_dome_does_not_save_a_marble_from_overheating():
    game = playing("1 2r*R 1", red={"uranium": 1}).do("dome 0,0", "end")
    assert game.at("0,0") == "2*R"


def test_you_may_keep_three_uranium_and_exalt_later():
    game = playing("1r 1", red={"uranium": 3}).come_round(2, 2)
    assert game.red.uranium == 3
    assert game.legal("exalt") == {"exalt 0,0"}
