"""Progress toward a 3-stack, on which an exalted marble can score safely every turn."""

from functools import lru_cache

from rules.hexalt.board import TALLEST, Board
from rules.hexalt.state import GameState

_TOO_MANY_TILES = 16
"""A 3-stack that lacks this many tiles is not worth starting."""


def expected_gain(state: GameState, standing: int) -> float:
    """The glory per turn that the nearest 3-stack would add, scaled by how much of it is built."""
    glories = state.house.height_glory
    gain = glories[TALLEST] - glories[state.heights[standing]]
    if gain <= 0 or state.heights[standing] < TALLEST - 1:
        return 0
    tiles = lacking(state, standing)
    return 0 if tiles is None else gain * (1 - len(tiles) / _TOO_MANY_TILES)


def lacking(state: GameState, standing: int) -> list[int] | None:
    """A hex for each tile needed by the cheapest 3-stack on or beside the marble, or None."""
    reactors = tuple([player.reactor for player in state.players])
    return _lacking(
        state.board, state.heights, standing, reactors, min(state.supply, _TOO_MANY_TILES)
    )


@lru_cache(maxsize=512)
def _lacking(
    board: Board, heights: tuple[int, ...], standing: int, reactors: tuple[int, ...], supply: int
) -> list[int] | None:
    shapes = [
        _pyramid(board, p) for p in (standing, *board.neighbours[standing]) if p not in reactors
    ]
    jobs = [
        [c for c, height in shape for _ in range(heights[c], height)] for shape in shapes if shape
    ]
    return min([job for job in jobs if len(job) <= supply], key=len, default=None)


@lru_cache(maxsize=512)
def _pyramid(board: Board, peak: int) -> list[tuple[int, int]]:
    """The least height of each hex under a 3-stack. Empty if that would reach the rim."""
    shape = [(cell, TALLEST - d) for cell, d in enumerate(board.distance[peak]) if d < TALLEST]
    return shape if board.rim.isdisjoint([cell for cell, _ in shape]) else []
