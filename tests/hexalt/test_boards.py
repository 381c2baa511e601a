"""The shipped boards, the options, and what any map or position must satisfy."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

import main
from engine.content.setups import new_game, set_up
from engine.match import saves
from rules.core.errors import BadInputError
from rules.core.events import NOBODY
from rules.core.hexes import connected
from rules.hexalt.building import too_low
from rules.hexalt.house import ISLAND
from tests.engine.matches import new_match, played
from tests.engine.tmx import Style, write_map
from tests.hexalt.kit import HEXALT

FIXTURE = Path(__file__).parents[1] / "fixtures" / "hexalt-midgame.json"
every_crowd = pytest.mark.parametrize("seats", HEXALT.seats)


def turned(cell):
    q, r = cell
    return -r, q + r


def symmetries(cell):
    for image in (cell, cell[::-1]):
        for _ in range(6):
            image = turned(image)
            yield image


@pytest.mark.parametrize(("seats", "hexes", "supply"), [(2, 61, 50), (3, 91, 75), (4, 91, 75)])
def test_the_setup(seats, hexes, supply):
    state = new_game("hexalt", seats)
    board = state.board
    assert (len(board.hexes), state.supply) == (hexes, supply)
    island = {cell: height for cell, height in enumerate(state.heights) if height}
    assert island == dict.fromkeys([board.middle, *board.neighbours[board.middle]], 1)
    assert not state.marbles
    assert all(p.boat in board.rim and p.reserve == state.house.marbles for p in state.players)


@every_crowd
@pytest.mark.parametrize("island", ISLAND.choices)
def test_each_board_looks_the_same_from_every_boat_and_could_have_been_built(seats, island):
    state = new_game("hexalt", seats, island=island)
    board = state.board
    land = {board.hexes[cell]: height for cell, height in enumerate(state.heights) if height}
    boats = [board.hexes[cell] for cell in board.starts]
    reached = set()
    for index in range(12):
        move = {cell: [*symmetries(cell)][index] for cell in board.hexes}
        if {move[c]: h for c, h in land.items()} == land and {move[b] for b in boats} == {*boats}:
            reached.add(move[boats[0]])
    assert reached == set(boats)
    for cell, height in enumerate(state.heights):
        assert all(state.heights[near] >= height - 1 for near in too_low(state, cell))
    assert connected([cell for cell in board.hexes if cell not in land])


@every_crowd
def test_the_islands_differ(seats):
    assert len({set_up(HEXALT, seats, {"island": name}).map for name in ISLAND.choices}) == 5


@pytest.mark.parametrize("value", ["0", "100", "many", "2.5", True, ""])
def test_a_house_number_out_of_range_is_refused(value):
    with pytest.raises(BadInputError, match="goal is a whole number from 1 to 99, not"):
        new_game("hexalt", goal=value)


def test_house_numbers_are_saved_but_are_not_on_the_setup_screen():
    match = played(new_match(HEXALT, goal=" 23", island="atoll"), 5)
    assert json.loads(saves.encode(match))["options"]["goal"] == 23
    assert saves.decode(saves.encode(match)).match.view(0).state.house.goal == 23
    assert [option.key for option in HEXALT.options] == ["island", "glory"]


def small_board():
    return {cell: dict(tile) for cell, tile in set_up(HEXALT, 2, {}).map.cells}


def check(tmp_path, capsys, board):
    code = main.main(["check", str(write_map(tmp_path, board, Style(axis="x"))), "--json"])
    return code, *capsys.readouterr()


def test_check_knows_a_hexalt_map(tmp_path, capsys):
    code, out, _ = check(tmp_path, capsys, small_board())
    assert (code, json.loads(out)["game"], json.loads(out)["hexes"]) == (0, "hexalt", 61)


@pytest.mark.parametrize(
    ("cell", "tile", "complaint"),
    [
        ((4, 4), {"terrain": "lava"}, "terrain is ocean or land, not 'lava'"),
        ((4, 4), {"terrain": "land", "height": "4"}, "height is 1 to 3, not '4'"),
        ((4, 0), {"terrain": "land"}, "land on the rim"),
        ((4, 0), {"terrain": "ocean", "boats": "2"}, "3 boats for 2 players"),
        ((4, 0), {"terrain": "ocean", "boats": "3"}, "1 boat for 3 players"),
        ((4, 0), {"terrain": "ocean", "boats": "5"}, "2, 3 or 4 players, not '5'"),
        ((12, 4), {"terrain": "ocean"}, "more than one piece"),
    ],
)
def test_check_complains_as_the_game_that_the_map_was_meant_for(
    tmp_path, capsys, cell, tile, complaint
):
    code, _, err = check(tmp_path, capsys, small_board() | {cell: tile})
    assert code == 1
    assert complaint in err


def test_a_boat_starts_on_the_rim(tmp_path):
    moved = {(0, 8): {"terrain": "ocean"}, (1, 7): {"terrain": "ocean", "boats": "2"}}
    with pytest.raises(BadInputError, match="does not start on the rim"):
        set_up(HEXALT, 2, {}, write_map(tmp_path, small_board() | moved, Style()))


def test_a_map_is_refused_for_a_crowd_that_it_has_no_boats_for():
    with pytest.raises(BadInputError, match="0 boats for 3 players"):
        set_up(HEXALT, 3, {}, HEXALT.maps.shipped(2))


@pytest.mark.parametrize(
    ("table", "red", "complaint"),
    [
        ({"round": 99}, {}, "no round 99"),
        ({"turn": 2}, {}, "no seat 2"),
        ({"over": True}, {}, "over too soon"),
        ({"supply": 99}, {}, "tiles are not those of the box"),
        ({"stacks": {"0,0": 4}}, {}, "too high"),
        ({"stacks": {"4,0": 1}}, {}, "land on the rim"),
        ({"stacks": {"9,9": 1}}, {}, "no hex '9,9'"),
        (
            {"stacks": dict.fromkeys(["1,0", "0,1", "-1,1", "-1,0", "0,-1", "1,-1"], 1)},
            {"boat": "0,0"},
            "trapped",
        ),
        ({}, {"boat": "0,0"}, "boat on land"),
        ({}, {"boat": None}, "half out"),
        ({}, {"boat": "4,-4"}, "share a hex"),
        ({}, {"marbles": ["3,0"], "reserve": 1}, "in the ocean"),
        ({}, {"marbles": ["0,0", "0,0"], "reserve": 1}, "two marbles share"),
        ({}, {"reserve": 10}, "more than"),
        ({}, {"exalted": "0,0"}, "marble is missing"),
        ({}, {"marbles": ["0,0"], "dome": "0,0", "reserve": 1}, "not been lifted"),
        ({}, {"reactor": "0,0"}, "off a 2-stack"),
        ({}, {"uranium": -1}, "less than none"),
        ({}, {"uranium_on_reactor": 1}, "not built"),
        ({}, {"height_glory": 99}, "after a win"),
    ],
)
def test_an_impossible_position_is_refused(table, red, complaint):
    setup = set_up(HEXALT, 2, {})
    sound = HEXALT.start(setup).position()
    players = [replace(sound.players[0], **red), sound.players[1]]
    with pytest.raises(BadInputError, match=complaint):
        HEXALT.restore(setup, replace(sound, players=players, **table))


def test_a_format_1_save_still_opens():
    match, from_position = saves.load(FIXTURE)
    assert not from_position
    assert {"Launched", "Domed", "Drowned"} <= {type(e).__name__ for e in match.journal.log(NOBODY)}
    assert played(match).winners()
