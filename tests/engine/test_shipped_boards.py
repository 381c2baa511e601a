"""Each shipped board suits every number of players, and has the shape that setup describes."""

import pytest

from engine.content.setups import new_game, set_up
from engine.match import saves
from engine.match.custom import custom_parts
from rules import GAMES
from tests.engine.matches import new_match


@pytest.mark.parametrize(
    ("key", "option"), [("helios", "board"), ("hexalt", "island"), ("red-planet", "board")]
)
def test_each_board_is_a_different_standard_board_for_any_number_of_players(key, option):
    game = GAMES[key]
    choices = next(each.choices for each in game.options if each.key == option)
    for seats in game.seats:
        setups = [set_up(game, seats, {option: choice}) for choice in choices]
        assert len({setup.map for setup in setups}) == len(choices)
        assert all(game.start(setup) and not custom_parts(game, setup) for setup in setups)
    match = new_match(game, **{option: [*choices][-1]})
    assert saves.decode(saves.encode(match)).match.setup == match.setup


@pytest.mark.parametrize(("name", "planets"), [("halo", [24, 30, 34]), ("frontier", [21, 29, 37])])
def test_more_players_uncover_more_planets(name, planets):
    assert [len(new_game("helios", n, board=name).board.sectors) for n in (3, 4, 5)] == planets


def test_the_crater_has_one_central_zone_that_touches_the_rest():
    board = new_game("red-planet", board="crater").board
    assert board.neighbours[board.zones.index("Syrtis Major")] == board.outer == (*range(1, 9),)


def test_the_canyons_leave_one_road():
    board = new_game("red-planet", board="canyons").board
    assert sorted(map(len, board.neighbours[:9])) == [1, 1, 2, 2, 2, 2, 2, 2, 2]
