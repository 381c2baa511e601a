"""The shipped Alpha and Beta boards, and what any board must satisfy."""

from collections import Counter
from itertools import product

import pytest

from engine.content.setups import new_game
from rules.core.errors import BadInputError
from rules.core.hexes import centre, connected
from rules.core.hexmap import HexMap
from rules.helios.board import lay_out
from rules.helios.routes import search
from tests.helios.kit import hexmap


def shipped(seats):
    return new_game("helios", seats=seats).board


@pytest.fixture(params=[3, 4, 5])
def board(request):
    return shipped(request.param)


def planets(board):
    return {board.hexes[cell] for cell in board.sectors}


def test_alpha_has_21_planets_and_beta_36():
    assert (len(planets(shipped(3))), len(planets(shipped(5)))) == (21, 36)


def test_four_players_use_beta_with_eight_planets_under_asteroids():
    four, five = shipped(4), shipped(5)
    covered = five.sectors.keys() - four.sectors.keys()
    assert four.source == five.source != shipped(3).source
    assert len(covered) == 8
    assert four.asteroids == five.asteroids | covered


@pytest.mark.parametrize("seats", [4, 5])
def test_beta_holds_alphas_planets_mirrored(seats):
    mirrored = {(-q, r + q) for q, r in planets(shipped(3))}
    assert mirrored <= planets(shipped(seats))
    assert mirrored != planets(shipped(3))


def test_a_board_is_90_to_130_hexes_round_a_central_wormhole(board):
    assert 90 <= len(board.hexes) <= 130
    assert board.hexes[board.wormhole] == (0, 0)
    for axis in zip(*map(centre, board.hexes), strict=True):
        assert min(axis) == pytest.approx(-max(axis))


def test_sectors_are_clusters_of_three_to_five(board):
    for sector, size in Counter(board.sectors.values()).items():
        assert 3 <= size <= 5
        assert connected([board.hexes[c] for c, name in board.sectors.items() if name == sector])


def test_some_sectors_touch(board):
    borders = {
        frozenset((sector, board.sectors[near]))
        for planet, sector in board.sectors.items()
        for near in board.neighbours[planet]
        if board.sectors.get(near, sector) != sector
    }
    assert len(borders) >= 2


def test_asteroids_make_some_detours_cheaper_than_the_straight_way(board):
    ways = {start: search(board, start, 12, (), board.asteroids) for start in board.sectors}
    slowed = [
        (start, end)
        for start, end in product(board.sectors, repeat=2)
        if board.distance[start][end] <= 5 and ways[start].cost[end] > board.distance[start][end]
    ]
    through = [pair for pair in slowed if board.asteroids & set(ways[pair[0]].path(pair[1]))]
    assert 0 < len(through) < len(slowed), "some are best crossed, and some best skirted"


def test_each_player_has_a_planet_within_two_movement_of_the_wormhole(board):
    near = search(board, board.wormhole, 2, (), board.asteroids).cost
    assert len(near.keys() & board.sectors.keys()) >= board.seats


@pytest.mark.parametrize(
    ("diagram", "cause"),
    [
        (". A", "exactly one wormhole, and has 0"),
        ("@ A @", "exactly one wormhole, and has 2"),
        ("@ . *", "no planet"),
        ("@ .   A", "board is in more than one piece"),
        ("@ A . A", "sector A is in more than one piece"),
        ("@ A" + " ." * 999, "the most is 1000"),
    ],
    ids=lambda text: text[:20],
)
def test_an_unplayable_board_is_refused_with_its_cause(diagram, cause):
    with pytest.raises(BadInputError, match=cause):
        lay_out(hexmap(diagram), 3)


@pytest.mark.parametrize(
    ("tile", "cause"),
    [
        ({"terrain": "nebula"}, "not 'nebula'"),
        ({"terrain": "planet"}, "no sector"),
        ({"terrain": "planet", "sector": "A", "players": "6"}, "not '6'"),
    ],
)
def test_a_bad_tile_is_refused_with_its_cause(tile, cause):
    with pytest.raises(BadInputError, match=cause):
        lay_out(HexMap.of({(0, 0): {"terrain": "wormhole"}, (1, 0): tile}), 3)
