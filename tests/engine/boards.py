"""Boards of any size and shape, as a designer might paint them."""

from itertools import product

from rules.core.hexes import distance, neighbours


def disc(count):
    cells = product(range(-20, 21), repeat=2)
    return sorted(cells, key=lambda cell: distance(cell, (0, 0)))[:count]


def strip(width, height):
    return [(q, r - q // 2) for q in range(width) for r in range(height)]


def galaxy(cells):
    """For Helios: a planet at every seventh hex, each a sector of its own."""
    board = {cell: {"terrain": "space"} for cell in cells}
    planets = [(q, r) for q, r in board if (q + 3 * r) % 7 == 1]
    board |= {cell: {"terrain": "planet", "sector": f"s{n}"} for n, cell in enumerate(planets)}
    return board | {cells[0]: {"terrain": "wormhole"}}


def sea(cells):
    """For HEXALT: land at least two hexes in, and boats for two or three."""
    rim = [cell for cell in cells if not set(neighbours(cell)) <= set(cells)]
    inland = [cell for cell in cells if min(distance(cell, edge) for edge in rim) > 1]
    board = {cell: {"terrain": "land" if cell in inland else "ocean"} for cell in cells}
    for cell, boats in ((rim[0], "2, 3"), (rim[len(rim) // 2], "3"), (rim[-1], "2, 3")):
        board[cell]["boats"] = boats
    return board


def mars(cells, zones):
    """For Red Planet: the zones in three rows of three. The class stands for the zone."""
    columns = sorted({q for q, _ in cells})
    board = {}
    for third in range(3):
        band = [c for c in cells if 3 * columns.index(c[0]) // len(columns) == third]
        band.sort(key=lambda cell: 2 * cell[1] + cell[0])
        for index, cell in enumerate(band):
            board[cell] = {"terrain": zones[3 * third + 3 * index // len(band)]}
    return board
