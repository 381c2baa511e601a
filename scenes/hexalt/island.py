"""Where each hex, and whatever stands on it, lies on screen."""

from pygame import FRect, Vector2

from engine.ui.camera import HexCamera
from engine.ui.frame import Frame
from rules.hexalt.board import Board
from rules.hexalt.table import Table
from sprites.hexalt.measures import MARBLE, RISE, SQUASH

_DECK = 0.15
"""How far a boat or a reactor lifts the marble on it, in hex radii."""


class Island:
    def __init__(self) -> None:
        self.camera = HexCamera(SQUASH)
        self.tremor = Vector2()
        """How far a blow has shaken the marbles. To shake the land would repaint the window."""
        self._board: Board | None = None
        self._places: list[Vector2] = []
        self._placed_for: object = None

    @property
    def radius(self) -> float:
        return self.camera.radius

    def attach(self, ui: Frame, area: FRect, board: Board) -> None:
        if board is not self._board:
            self._board, self._placed_for = board, None
            self.camera.cover(board.hexes)
        self.camera.attach(ui, area)
        if self._placed_for != (key := (ui.surface.size, self.camera.placement)):
            self._placed_for = key
            self._places = [self.camera.place(cell) for cell in board.hexes]

    def at(self, cell: int, height: float = 0) -> Vector2:
        """The middle of a hex, so many tiles above the water."""
        return self._places[cell] + (0, -height * RISE * self.camera.radius)

    def top(self, table: Table, cell: int) -> Vector2:
        return self.at(cell, table.heights[cell])

    def footing(self, table: Table, cell: int) -> Vector2:
        """Where a marble on a hex touches down."""
        raised = table.reactor_at(cell) is not None or table.boat_at(cell) is not None
        return self.top(table, cell) - (0, raised * _DECK * self.radius) + self.tremor

    def heart(self, table: Table, cell: int) -> Vector2:
        """The middle of a marble on a hex."""
        return self.footing(table, cell) - (0, MARBLE * 0.62 * self.radius)

    def holds(self, table: Table, cell: int, point: Vector2) -> bool:
        """Whether a point is nearer to this top than to any other, so that none can hide."""

        def away(other: int) -> float:
            x, y = point - self.top(table, other)
            return x * x + (y / SQUASH) ** 2

        nearest = min((cell, *table.board.neighbours[cell]), key=away)
        return (
            nearest == cell and away(cell) < self.radius**2 and self.camera.area.collidepoint(point)
        )
