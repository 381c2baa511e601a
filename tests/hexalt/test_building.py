"""Building tiles, and what the screen is told when it cannot be done."""

import pytest

from rules.hexalt.queries import obstacle
from tests.hexalt.kit import playing


def ring(middle, around, odd=None):
    return playing(f"""
          {around}r {around}
        {around} {middle} {odd or around}
          {around} {around}
    """)


def bay(boat):
    return playing(f"""
          1   1r
        1   {boat}   .
          1   1
    """)


@pytest.mark.parametrize("marble", ["1r", "Rr", "1r!"])
def test_a_tile_is_built_on_any_side_of_your_marble(marble):
    game = playing(marble)
    supply = game.state.supply
    assert len(game.legal("build")) == 6
    assert "next to one of your marbles" in game.refusal("build 2,0")
    game.do("build 1,0")
    assert (game.at("1,0"), game.state.supply, game.state.moves) == ("1", supply - 1, 11)


def test_an_empty_boat_or_a_rivals_marble_builds_nothing():
    assert not playing("R . 1g").legal("build")


@pytest.mark.parametrize(("there", "reason"), [("1g", "marble"), ("G", "boat"), ("2*G", "reactor")])
def test_a_tile_needs_an_empty_hex(there, reason):
    assert f"There is a {reason}" in playing(f"1r {there}").refusal("build 1,0")


def test_a_stack_can_reach_three_tiles_high():
    game = ring(1, around=3).do("build 0,0", "build 0,0")
    assert game.at("0,0") == "3"
    assert game.kinds() == ["BuiltTwoStack", "BuiltThreeStack"]
    assert "at most 3" in game.refusal("build 0,0")


@pytest.mark.parametrize(("height", "lower"), [(1, "."), (2, "1")])
def test_a_new_level_needs_all_six_neighbours_occupied(height, lower):
    assert ring(height, height).do("build 0,0").at("0,0") == str(height + 1)
    game = ring(height, height, odd=lower)
    assert "all six neighbours" in game.refusal("build 0,0")
    assert game.names(obstacle(game.state, game.cell("0,0")).too_low) == ["1,0"]


def test_a_boat_is_no_support_but_a_reactors_stack_is():
    assert "all six" in ring(1, 1, odd="G").refusal("build 0,0")
    assert ring(2, 2, odd="2*G").do("build 0,0").at("0,0") == "3"


def test_an_ocean_border_is_kept_around_the_board():
    game = playing(". . . . . . . . 1r")
    assert "rim stays ocean" in game.refusal("build 5,0")
    assert game.legal("build") == {"build 4,-1", "build 3,0", "build 3,1"}


@pytest.mark.parametrize("boat", ["R", "G", "G_", "Gg"])
def test_a_boat_is_never_trapped(boat):
    game = bay(boat)
    assert "trap a boat" in game.refusal("build 1,0")
    (way_out,) = obstacle(game.state, game.cell("1,0")).ways_out
    assert game.names(way_out[:2]) == ["0,0", "1,0"]
    assert way_out[-1] in game.state.board.rim and len(way_out) == 6


def test_a_lake_with_no_boat_may_be_closed():
    game = bay(".")
    assert obstacle(game.state, game.cell("1,0")) is None
    assert game.do("build 1,0").row(-1, 1) == "1 . 1"


def test_one_of_two_channels_may_be_closed_and_a_boat_blocks_neither():
    game = playing("""
          1r  1r
        .   G   .
          1   1
    """)
    game.red.boat = game.cell("-2,0")
    assert "trap a boat" in game.do("build 1,0").refusal("build -1,0")


def test_the_supply_runs_out():
    game = playing("1r", small_supply=1).do("build 1,0")
    assert "no tile left" in game.refusal("build -1,0")
