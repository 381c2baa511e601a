"""Placing, sailing, boarding and unsinking."""

import pytest

from tests.hexalt.kit import playing


def test_a_marble_is_placed_on_your_boat_for_one_move():
    game = playing(". R .", dice=(2, 3)).do("place")
    assert (game.at("0,0"), game.red.reserve, game.state.moves) == ("Rr", 4, 4)


def test_placing_pushes_your_own_passenger_into_the_ocean_for_no_glory():
    game = playing(". Rr .").do("place")
    assert (game.at("0,0"), game.state.marbles_left(0), game.red.glory) == ("Rr", 4, 0)
    assert game.kinds() == ["Overboard", "Placed"]


def test_placing_eliminates_a_rival_aboard():
    game = playing(". Rg .").do("place")
    assert (game.at("0,0"), game.state.marbles_left(1), game.red.glory) == ("Rr", 4, 6)


@pytest.mark.parametrize(
    ("boat", "reason"), [("Rr!", "exalted"), ("Rg^", "under a dome"), ("R_", "Unsink it first")]
)
def test_you_cannot_place_on(boat, reason):
    assert reason in playing(boat).refusal("place")


def test_you_cannot_place_from_an_empty_reserve():
    assert "no marble left in reserve" in playing("R 1r", red={"reserve": 0}).refusal("place")


@pytest.mark.parametrize("boat", ["R", "Rr", "Rg", "Rr!"])
def test_a_boat_sails_one_hex_with_any_passenger(boat):
    game = playing(boat)
    assert "one hex at a time" in game.refusal("sail 2,0")
    assert game.do("sail 1,0").row(0, 1) == f". {boat}"


def test_a_boat_sails_only_to_open_water():
    game = playing("1 R G")
    assert "over land" in game.refusal("sail -1,0")
    assert "a boat there" in game.refusal("sail 1,0")
    assert len(game.legal("sail")) == 4


def test_a_boat_stays_put_under_a_dome():
    game = playing("Rr", red={"uranium": 1}).do("dome 0,0")
    assert "stays put" in game.refusal("sail 1,0")


def test_you_can_jump_from_your_boat_onto_land_and_back():
    game = playing(". Rr 3").do("walk 0,0 1,0")
    assert game.row(0, 1) == "R 3r"
    assert game.do("walk 1,0 0,0").row(0, 1) == "Rr 3"


@pytest.mark.parametrize(
    ("there", "reason"),
    [("G", "only your own boat"), ("R_", "Unsink"), ("Rr", "a marble there"), (".", "on water")],
)
def test_you_board_only_your_own_empty_afloat_boat(there, reason):
    assert reason in playing(f"1r {there}").refusal("walk 0,0 1,0")


def test_a_marble_on_a_rivals_boat_can_get_off_but_cannot_steer():
    game = playing("1 Gr R")
    assert game.legal("walk") == {"walk 0,0 -1,0", "walk 0,0 1,0"}
    assert game.do("sail 2,0").row(0, 2) == "Gr . R"


def test_if_your_boat_is_sunk_unsink_it():
    game = playing("R_", dice=(2, 2))
    assert game.told(game.state.actions()) == ["unsink", "end"]
    game.do("unsink")
    assert (game.at("0,0"), game.state.moves) == ("R", 3)
    assert "afloat" in game.refusal("unsink")
    assert game.do("place", "sail 1,0").at("1,0") == "Rr"


def test_you_may_leave_your_boat_sunk_and_play_on():
    game = playing("R_ 1r 1").do("walk 0,0 1,0").come_round(2, 2)
    assert game.row(-1, 1) == "R_ 1 1r"
