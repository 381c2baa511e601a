"""A camera that closes in on the island, and draws back as the game spreads."""

from collections.abc import Iterable
from math import ceil, log

from pygame import FRect, Vector2

from engine.ui.camera import HexCamera
from rules.core import hexes
from rules.hexalt.board import Board
from rules.hexalt.state import GameState
from sprites.hexalt.measures import SQUASH

_CLOSEST = 104
_STEP = 0.91
"""The zoom moves in steps of this ratio, since each size needs all the sprites made again."""
_WORTH_CLOSING_IN = 1.15
_WORTH_CENTRING = 1.2
_MARGIN = Vector2(0.6, 0.4)
"""How far inside the view the middle of a needed hex must be, in hex radii."""


def pieces(state: GameState) -> set[int]:
    """The land and the boats."""
    land = (cell for cell, height in enumerate(state.heights) if height)
    return {*land, *(player.boat for player in state.players if not player.out)}


def in_play(state: GameState, *, sailing: bool) -> set[int]:
    """The pieces, and the water beside the land. With `sailing`, also beside the mover's boat."""
    cells = pieces(state)
    shores = (c for c in cells if state.heights[c] or (sailing and c == state.mover.boat))
    return cells.union(*(state.board.neighbours[cell] for cell in shores))


class IslandCamera(HexCamera):
    def __init__(self) -> None:
        super().__init__(SQUASH, _CLOSEST)
        self.zoomed_out = False
        """Whether the player has zoomed out past the island, to see the whole sea."""
        self.in_sight: set[int] = set()
        """The hexes that are shown, unless the player zooms in further."""
        self._whole = FRect()

    def shows(self, cell: int) -> bool:
        return cell in self.in_sight

    def zoom(self, notches: float, about: Vector2) -> None:
        if notches < 0 and self.fitted:
            self.zoomed_out = self._bounds != self._whole or self.zoomed_out
        elif self.zoomed_out:
            self.zoomed_out = False
        else:
            super().zoom(notches, about)

    def frame(self, area: FRect, board: Board, needed: set[int], *, tighten: bool) -> bool:
        """Keep these hexes in sight, closing in only if `tighten`. Returns whether it moved."""
        self.area, before = area, self._bounds
        self.cover(board.hexes)
        self._whole, widest = self._bounds, self._fit_radius()
        if needed and not self.zoomed_out:
            self.cover(board.hexes[cell] for cell in needed)
            closest = self._fit_radius()
            wanted = self._bounds if closest > widest else self._whole
            self._bounds = before or wanted
            loose = closest > _WORTH_CLOSING_IN * self._fit_radius()
            askew = Vector2(wanted.center).distance_to(self._bounds.center) > _WORTH_CENTRING
            if (tighten and (loose or askew)) or not needed.issubset(self._shown(board, _MARGIN)):
                self._bounds = wanted
        self.in_sight = set(self._shown(board, _MARGIN / 4))
        return bool(before) and self._bounds != before

    def _shown(self, board: Board, margin: Vector2) -> Iterable[int]:
        view = FRect((0, 0), Vector2(self.area.size) / self._fit_radius() - 2 * margin)
        view.center = self._bounds.center
        middles = map(hexes.centre, board.hexes)
        return (cell for cell, (x, y) in enumerate(middles) if view.collidepoint(x, y * SQUASH))

    def _fit_radius(self) -> float:
        exact = super()._fit_radius()
        if self._bounds == self._whole:
            return exact
        return _CLOSEST * _STEP ** ceil(log(exact / _CLOSEST, _STEP))
