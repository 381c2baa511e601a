"""How sectors are told apart: each is an island with its own kind of planet, colour and name."""

from itertools import combinations
from typing import NamedTuple

from pygame import Surface, Vector2

from engine.ui import theme
from rules.core import hexes
from rules.core.hexes import Hex
from rules.helios.board import Board
from sprites import shapes
from sprites.cache import cached
from sprites.shapes import CLEAR, Colour

_SHORE = 0.78
"""How far an island reaches from a planet's centre, in hex radii. It leaves a gap to the next."""
_RIM = 0.055
_DEEP: Colour = (12, 14, 38)
_WHITE: Colour = (236, 240, 255)


class World(NamedTuple):
    planet: int
    """The number of its picture."""
    colour: Colour


WORLDS = (
    World(2, (214, 236, 255)),
    World(1, (255, 138, 104)),
    World(4, (255, 176, 208)),
    World(3, (134, 220, 150)),
    World(7, (244, 204, 160)),
    World(6, (196, 156, 255)),
    World(11, (212, 232, 110)),
    World(10, (140, 172, 255)),
    World(8, (120, 226, 226)),
    World(9, (232, 160, 130)),
    World(5, (240, 216, 140)),
    World(0, (130, 196, 240)),
)
"""Light and dark, or ringed and plain, take turns, so that they differ in greyscale too."""


class Sector(NamedTuple):
    name: str
    cells: list[int]
    world: World
    label: int | None
    """The empty hex that holds its name, if there is one."""


def sectors_of(board: Board) -> list[Sector]:
    """Worlds repeat only when all are in use, and then not between neighbours if it can be."""
    groups: dict[str, list[int]] = {}
    for cell, name in board.sectors.items():
        groups.setdefault(name, []).append(cell)
    sectors: list[Sector] = []
    taken = {*board.sectors, *board.asteroids, board.wormhole}
    for name, cells in groups.items():
        around = {cell for planet in cells for cell in board.neighbours[planet]}
        beside = [other.world for other in sectors if around.intersection(other.cells)]
        used = [other.world for other in sectors]
        world = min(WORLDS, key=lambda each: (each in beside, used.count(each)))
        label = _label_place(board, cells, around - taken - {other.label for other in sectors})
        sectors.append(Sector(name, cells, world, label))
    return sectors


def _label_place(board: Board, sector: list[int], empty: set[int]) -> int | None:
    """The empty hex for a sector's name: clearly beside that sector, and far from the centre."""

    def claim(cell: int) -> tuple[int, int, int]:
        near = [other for other in board.neighbours[cell] if other in board.sectors]
        own = sum(other in sector for other in near)
        return own - len(near), min(own, 2), board.distance[board.wormhole][cell]

    return max(sorted(empty), key=claim, default=None)


def middle(group: tuple[Hex, ...]) -> Vector2:
    xs, ys = zip(*map(hexes.centre, group), strict=True)
    return Vector2(min(xs) + max(xs), min(ys) + max(ys)) / 2


@cached
def island(group: tuple[Hex, ...], colour: Colour, radius: int) -> Surface:
    """A sector's floor and white edge, centred on the `middle` of its hexes."""
    origin = middle(group)
    centres = {cell: (Vector2(hexes.centre(cell)) - origin) * radius for cell in group}
    points = {cell: (at.x, at.y) for cell, at in centres.items()}
    links = "".join(
        shapes.path((points[one], points[other]))
        for one, other in combinations(group, 2)
        if other in hexes.neighbours(one)
    )
    body = ""
    for reach, coat in ((_SHORE, _WHITE), (_SHORE - _RIM, theme.mix(_DEEP, colour, 0.34))):
        body += f'<path d="{links}" {shapes.paint(CLEAR, coat, 2 * reach * radius)}/>'
        disc = f'r="{reach * radius}" {shapes.paint(coat)}'
        body += "".join(f'<circle cx="{x}" cy="{y}" {disc}/>' for x, y in points.values())
    width, height = (round(max(abs(at[axis]) for at in centres.values())) for axis in (0, 1))
    return shapes.svg((2 * (width + radius), 2 * (height + radius)), body)
