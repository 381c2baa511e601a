"""Hex geometry, checked against the plane that it stands for."""

from math import dist, sqrt

from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from rules.core import hexes
from rules.core.hexmap import HexMap

numbers = st.integers(-30, 30)
cells = st.tuples(numbers, numbers)
groups = st.sets(st.tuples(st.integers(0, 3), st.integers(0, 3)), max_size=12)


@given(cells)
def test_six_neighbours_touch_a_hex_and_each_other_in_turn(cell):
    ring = hexes.neighbours(cell)
    assert len(set(ring)) == 6
    for near, following in zip(ring, ring[1:] + ring[:1], strict=True):
        assert cell in hexes.neighbours(near)
        assert following in hexes.neighbours(near)
        assert dist(hexes.centre(cell), hexes.centre(near)) == approx(sqrt(3))


def test_directions_run_clockwise_from_the_lower_right():
    lower_right, below, *_ = map(hexes.centre, hexes.DIRECTIONS)
    assert lower_right == approx((1.5, sqrt(3) / 2))
    assert below == approx((0, sqrt(3)))


@given(cells)
def test_distance_counts_the_steps_of_a_flood(start):
    seen, ring = {start}, {start}
    for steps in range(5):
        assert {hexes.distance(start, cell) for cell in ring} == {steps}
        ring = {near for cell in ring for near in hexes.neighbours(cell)} - seen
        seen |= ring


@given(cells, cells, cells)
def test_distance_is_a_metric(a, b, c):
    assert hexes.distance(a, b) == hexes.distance(b, a)
    assert (hexes.distance(a, b) == 0) == (a == b)
    assert hexes.distance(a, c) <= hexes.distance(a, b) + hexes.distance(b, c)


@given(numbers, numbers, st.booleans())
def test_an_offset_grid_keeps_its_columns_and_shifts_every_other_one(column, row, odd_shifted):
    x, y = hexes.centre(hexes.from_offset(column, row, odd_shifted=odd_shifted))
    drop = (column % 2) / 2 * (1 if odd_shifted else -1)
    assert (x, y) == approx((1.5 * column, sqrt(3) * (row + drop)), abs=1e-9)


@given(groups)
def test_connected_means_that_no_split_leaves_two_parts_apart(group):
    pieces = []
    for cell in group:
        touching = [p for p in pieces if any(hexes.distance(cell, other) == 1 for other in p)]
        pieces = [p for p in pieces if p not in touching] + [{cell}.union(*touching)]
    assert hexes.connected(group) == (len(pieces) <= 1)


@given(groups)
def test_a_border_is_every_side_that_is_not_shared(group):
    border = hexes.border(group)
    shared = sum(hexes.distance(a, b) == 1 for a in group for b in group)
    assert len(set(border)) == len(border) == 6 * len(group) - shared
    assert all(cell in group and hexes.neighbours(cell)[side] not in group for cell, side in border)


@given(groups, cells)
def test_a_map_is_the_same_wherever_it_lies(group, shift):
    tiles = {cell: {"name": str(cell), "terrain": "space"} for cell in group}
    moved = {
        (q + shift[0], r + shift[1]): dict(reversed(tile.items()))
        for (q, r), tile in reversed(tiles.items())
    }
    assert HexMap.of(moved) == HexMap.of(tiles)
    assert len(HexMap.of(tiles).cells) == len(group)
