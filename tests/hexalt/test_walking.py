"""Walking and pushing."""

import pytest

from tests.hexalt.kit import playing


def test_advance_one_space_at_a_time_at_any_height():
    game = playing("1 1 1r 3 1", dice=(2, 2))
    assert "one hex at a time" in game.refusal("walk 0,0 2,0")
    game.do("walk 0,0 1,0", "walk 1,0 2,0")
    assert (game.row(), game.state.moves) == ("1 1 1 3 1r", 2)


def test_you_may_cross_the_same_space_more_than_once():
    game = playing("1r 1").do(*["walk 0,0 1,0", "walk 1,0 0,0"] * 3)
    assert (game.row(0, 1), game.state.moves) == ("1r 1", 6)


def test_you_can_have_all_your_marbles_in_play_and_move_them_separately():
    game = playing("1 1 R 1 1")
    game.do("place", "walk 0,0 1,0", "walk 1,0 2,0", "place", "walk 0,0 -1,0", "walk -1,0 -2,0")
    game.do("place", "walk 0,0 1,0", "place", "walk 0,0 -1,0", "place")
    assert game.row() == "1r 1r Rr 1r 1r"


def test_you_move_only_your_own_marbles():
    assert "your own marbles" in playing("1g 1").refusal("walk 0,0 1,0")


def test_a_push_moves_a_rival_one_space_in_the_direction_you_are_moving():
    game = playing("""
          1r  1
        1   1g  1
          1   3
    """)
    game.do("push 0,-1 0,0")
    assert [game.at(name) for name in ("0,-1", "0,0", "0,1")] == ["1", "1r", "3g"]
    assert game.state.moves == 11


def test_you_may_push_from_a_boat_or_a_reactor():
    assert playing("Rr 1g 1").do("push -1,0 0,0").row(-1, 1) == "R 1r 1g"
    assert playing("2r*G 1g 1").do("push -1,0 0,0").row(-1, 1) == "2*G 1r 1g"


def test_each_marble_can_push_the_same_rival_only_once_a_turn():
    game = playing("1r 1g 1 1 1").do("push -2,0 -1,0")
    assert "already pushed" in game.refusal("push -1,0 0,0")
    game.do("walk -1,0 -2,0", "walk -2,0 -1,0")
    assert "already pushed" in game.refusal("push -1,0 0,0")
    assert game.come_round(2, 2).do("push -1,0 0,0").row() == "1 1 1r 1g 1"


def test_another_marble_may_push_it_again_and_then_the_first_still_may_not():
    game = playing("1r 1g 1 1r 1").do("push -2,0 -1,0", "walk -1,0 -2,0", "push 1,0 0,0")
    assert game.row() == "1r 1g 1r 1 1"
    game.do("walk 0,0 1,0")
    assert "already pushed" in game.refusal("push -2,0 -1,0")


def test_one_marble_may_push_two_different_rivals():
    game = playing("1 1g 1r 1g 1").do("push 0,0 1,0", "walk 1,0 0,0", "push 0,0 -1,0")
    assert game.row() == "1g 1r 1 1 1g"


def test_a_push_is_forgotten_with_the_marble_that_made_it():
    game = playing(". 1g Rr 1 1").do("push 0,0 -1,0")
    assert game.state.pushes == ()


def test_a_marble_that_is_exalted_keeps_its_memory_of_pushes():
    game = playing("1r 1g 1 1 1", red={"uranium": 3}).do("push -2,0 -1,0", "exalt -1,0")
    assert "already pushed" in game.refusal("push -1,0 0,0")


@pytest.mark.parametrize(
    ("rival", "reason"),
    [
        ("Gg", "on a boat"),
        ("2g*G", "on a reactor"),
        ("2g*R", "on a reactor"),
        ("1g!", "exalted"),
        ("1g^", "under a dome"),
        ("1r", "only a rival"),
    ],
)
def test_you_cannot_push(rival, reason):
    assert reason in playing(f"1r {rival} 1").refusal("push -1,0 0,0")


@pytest.mark.parametrize("behind", ["1g", "1r", "Gg"])
def test_a_marble_behind_blocks_a_push(behind):
    assert "blocks" in playing(f"1r 1g {behind}").refusal("push -1,0 0,0")


@pytest.mark.parametrize("water", [".", "G_"])
def test_a_marble_pushed_into_the_ocean_is_eliminated(water):
    game = playing(f"1r 1g {water}").do("push -1,0 0,0")
    assert (game.row(-1, 1), game.state.marbles_left(1)) == (f"1 1r {water}", 4)
    assert game.log(listener=1) == [
        "Red pushed your marble into the ocean.",
        "Your marble fell into the ocean.",
        "Red won 6 glory for a rival’s marble.",
    ]


@pytest.mark.parametrize(("onto", "after"), [("G", "Gg"), ("R", "Rg"), ("2*R", "2g*R")])
def test_a_pushed_marble_may_land_on_a_boat_or_a_reactor(onto, after):
    game = playing(f"1r 1g {onto}").do("push -1,0 0,0")
    assert (game.at("1,0"), game.red.glory) == (after, 0)
