"""The long job of raising a 3-stack, which pays a marble that cannot be pushed off it."""

from functools import lru_cache

from rules.hexalt.board import TALLEST, Board
from rules.hexalt.state import GameState

_HOPELESS = 16
"""A summit that lacks this many tiles is not worth starting."""


def promise(state: GameState, perch: int) -> float:
    """The glory a turn that the nearest summit would add, by the share of it that stands."""
    glories = state.house.height_glory
    gain = glories[TALLEST] - glories[state.heights[perch]]
    if gain <= 0 or state.heights[perch] < TALLEST - 1:
        return 0
    tiles = lacking(state, perch)
    return 0 if tiles is None else gain * (1 - len(tiles) / _HOPELESS)


def lacking(state: GameState, perch: int) -> list[int] | None:
    """A hex for each tile that the cheapest 3-stack on or beside a perch needs, if any will do."""
    reactors = tuple([player.reactor for player in state.players])
    return _lacking(state.board, state.heights, perch, reactors, min(state.supply, _HOPELESS))


@lru_cache(maxsize=512)
def _lacking(
    board: Board, heights: tuple[int, ...], perch: int, reactors: tuple[int, ...], supply: int
) -> list[int] | None:
    shapes = [_pyramid(board, p) for p in (perch, *board.neighbours[perch]) if p not in reactors]
    jobs = [
        [c for c, height in shape for _ in range(heights[c], height)] for shape in shapes if shape
    ]
    return min([job for job in jobs if len(job) <= supply], key=len, default=None)


@lru_cache(maxsize=512)
def _pyramid(board: Board, peak: int) -> list[tuple[int, int]]:
    """The least height of each hex under a 3-stack. Empty if that would reach the rim."""
    shape = [(cell, TALLEST - d) for cell, d in enumerate(board.distance[peak]) if d < TALLEST]
    return shape if board.rim.isdisjoint([cell for cell, _ in shape]) else []
