"""Setting up."""

import pytest

from rules.core.contract import CHANCE
from rules.core.errors import BadInputError
from rules.core.hexes import distance
from rules.planet_hexx.state import Stock
from tests.planet_hexx.kit import BLUE, GREEN, HEXX, RED, beginning


def with_missions(seats=2):
    game = beginning(seats)
    return game.do(*(f"file {n}" for n in range(seats)), *["side 0"] * seats)


def rolls(*faces):
    return [f"roll {face}" for face in faces]


def test_each_player_is_dealt_a_different_file_and_chooses_its_side():
    game = beginning().do("file 2")
    assert game.actor == CHANCE
    assert len(game.offers()) == 5 and "file The Prophecy" not in game.offers()
    game.do("file 0")
    assert (game.actor, game.offers()) == (RED, ["side 0", "side 1"])
    game.do("side 1", "side 0")
    assert [p.mission.name for p in game.state.players] == [
        "A Recipe for Disaster",
        "First Contact",
    ]


def test_the_side_sets_the_types_that_the_player_must_upload():
    player = with_missions().state.players[RED]
    assert player.needs == ["planet", "space", "alien", "object", "dilemma", "alien"]


def test_everyone_rolls_twice_and_the_highest_total_goes_first():
    game = with_missions(3).do(*rolls(6, 1, 4, 4, 2, 5))
    assert game.state.first == GREEN
    assert "Green rolled 4 and 4 to go first." in game.log()


def test_only_those_tied_for_the_highest_total_roll_again():
    game = with_missions(3).do(*rolls(5, 4, 1, 1, 3, 6))
    assert game.state.chance() == ("first", RED)
    game.do(*rolls(1, 1))
    assert game.state.chance() == ("first", BLUE)
    assert game.do(*rolls(1, 2)).state.first == BLUE


def test_the_base_and_delta_colony_start_side_by_side_with_five_cubes_on_the_colony():
    state = beginning().state
    base, colony = state.galaxy.designs
    assert (base.name, base.type) == ("Space Base", "space")
    assert (colony.name, colony.type) == ("Delta Colony", "planet")
    assert distance(*state.galaxy.at) == 1
    assert state.stocks == [Stock(), Stock(clear=5)]


def test_ships_start_on_the_base_with_no_data_and_six_hexes_that_rivals_cannot_see():
    game = with_missions().do(*rolls(1, 1, 6, 6))
    while game.actor == CHANCE:
        game.do(game.offers()[0])
    assert game.actor == GREEN
    assert [(game.ship(s), game.data(s), len(game.hand(s))) for s in (RED, GREEN)] == [
        ("@", 0, 6)
    ] * 2
    assert game.view(RED).state.players[GREEN].hand == (-1,) * 6
    assert len(game.state.deck) == 108 - 12


def test_a_clear_cube_is_one_data_an_orange_cube_is_five_and_change_is_free():
    assert Stock(clear=2, orange=1).data == 7
    assert Stock.of(13) == Stock(clear=3, orange=2)


@pytest.mark.parametrize("seats", [1, 5])
def test_the_game_is_for_two_to_four(seats):
    with pytest.raises(BadInputError, match="2 to 4 players"):
        HEXX.check_seats(seats)
