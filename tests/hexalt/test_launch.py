"""The launch, and each kind of landing."""

import pytest

from rules.hexalt.plans import landings
from rules.hexalt.queries import launch_range
from tests.hexalt.kit import GREEN, RED, playing


def landed_on(target, **more):
    return playing(f"2r!*R {target}", dice=(3, 4), **more).do("launch 3 1,0")


def test_an_exalted_marble_on_your_reactor_must_launch_when_you_next_roll():
    game = playing("1r! 2*R 1r").do("walk -1,0 0,0")
    assert "right after the roll" in game.refusal("launch 6 3,0")
    game.come_round(2, 3)
    assert {action.verb for action in game.state.actions()} == {"launch"}
    assert "must launch first" in game.refusal("end")
    assert "must launch first" in game.refusal("place")


def test_an_exalted_marble_elsewhere_does_not_launch():
    assert not playing("1r! 2*R").legal("launch")


def test_the_chosen_die_is_the_greatest_distance():
    game = playing("2r!*R", dice=(2, 4))
    assert {"launch 2 1,0", "launch 2 2,0", "launch 4 1,0", "launch 4 4,0"} <= game.legal("launch")
    assert "3 hexes from your reactor, and the range is 2" in game.refusal("launch 2 3,0")
    assert "one of your two dice" in game.refusal("launch 3 3,0")


@pytest.mark.parametrize(
    ("dice", "die", "moves", "uranium"),
    [((2, 5), 2, 5, 0), ((2, 5), 5, 2, 0), ((1, 4), 4, 4, 1), ((1, 4), 1, 4, 1), ((1, 1), 1, 1, 1)],
)
def test_the_other_die_is_your_moves_and_a_one_still_makes_uranium(dice, die, moves, uranium):
    game = playing("2r!*R", dice).do(f"launch {die} 1,0")
    assert (game.state.moves, game.red.waiting, game.red.uranium) == (moves, uranium, 0)


@pytest.mark.parametrize(
    ("there", "reason"),
    [("2*G", "reactor"), ("1r", "own marble"), ("R", "own boat"), ("Rg", "own boat")],
)
def test_you_cannot_land_on(there, reason):
    assert reason in playing(f"2r!*R {there}").refusal("launch 6 1,0")


def test_with_nowhere_to_land_the_marble_waits_a_turn():
    game = playing(
        """
          1r  1r
        R   2r!*R   2*G
          1r  1r
    """,
        dice=None,
    )
    game.do("roll 1 1")
    assert (game.kinds()[-1], game.state.moves) == ("LaunchHeld", 1)
    assert game.come_round(2, 2).legal("launch")


@pytest.mark.parametrize("victim", ["2g", "2g!"])
def test_a_crushed_marble_is_eliminated_at_once_even_if_exalted(victim):
    game = landed_on(victim)
    assert (game.at("1,0"), game.red.glory) == ("1r", 6)
    assert (game.state.marbles_left(GREEN), game.green.reserve) == (4, 4)
    assert game.kinds() == ["Launched", "Crushed", "BountyScored", "TileShattered", "Landed"]


def test_the_tile_you_land_on_leaves_the_game_and_your_marble_is_ordinary_again():
    game = landed_on("3")
    assert (game.row(0, 1), game.red.reserve) == ("2*R 2r", 4)
    assert game.state.supply == game.state.house.supply


@pytest.mark.parametrize("target", [".", "1", "1g"])
def test_in_the_ocean_nothing_replaces_it_and_the_marble_set_aside_returns(target):
    game = landed_on(target)
    assert (game.row(0, 1), game.red.reserve) == ("2*R .", 5)


def test_you_may_exalt_again_after_a_launch():
    assert landed_on("2", red={"uranium": 3}).do("exalt 1,0").at("1,0") == "1r!"


@pytest.mark.parametrize(("target", "after"), [("2g^", "2g"), ("Gg^", "Gg")])
def test_a_dome_is_destroyed_and_saves_all_that_is_under_it(target, after):
    game = landed_on(target)
    assert (game.at("1,0"), game.red.glory, game.red.reserve) == (after, 0, 5)
    assert game.kinds() == ["Launched", "DomeBroken", "Returned"]


@pytest.mark.parametrize(("boat", "glory"), [("G", 0), ("Gg", 6), ("G_", 0)])
def test_a_boat_that_is_hit_becomes_sunk(boat, glory):
    game = landed_on(boat)
    assert (game.at("1,0"), game.red.glory, game.red.reserve) == ("G_", glory, 5)


def test_one_click_takes_the_die_that_leaves_the_most_moves():
    game = playing("2r!*R", dice=(5, 2))
    chosen = landings(game.state)
    assert game.told([chosen[game.cell("2,0")], chosen[game.cell("3,0")]]) == [
        "launch 2 2,0",
        "launch 5 3,0",
    ]


def test_a_rivals_range_is_shown_with_its_odds():
    game = playing("1g 2g!*G 2*R")
    odds = launch_range(game.state, GREEN)
    assert [odds[game.cell(name)] for name in ("0,1", "2,0", "5,0")] == [1, 35 / 36, 20 / 36]
    assert not {game.cell("-1,0"), game.cell("1,0")} & odds.keys()
    assert not launch_range(game.state, RED)


def test_a_launch_that_would_come_after_the_last_round_threatens_nothing():
    game = playing("1r! 2*R 2g!*G", last_round=1).do("walk -1,0 0,0")
    assert not launch_range(game.state, RED)
    assert launch_range(game.state, GREEN)
