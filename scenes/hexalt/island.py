"""The land: where each hex lies on screen, and the stacks, drawn again only when one changes."""

from collections.abc import Sequence

from pygame import FRect, Surface, Vector2

from engine.ui import theme
from engine.ui.camera import HexCamera
from engine.ui.canvas import Canvas
from engine.ui.frame import Frame
from rules.hexalt.board import TALLEST, Board
from rules.hexalt.table import Table
from scenes.hexalt import art
from sprites import shapes
from sprites.cache import cached
from sprites.hexalt.measures import MARBLE, RISE, SQUASH, SURF_WIDTH

_DECK = 0.15
"""How far a boat or a reactor lifts the marble on it, in hex radii."""
_SURF_SECONDS = 3.4
_HEIGHT = theme.Style("Exo2-Bold", 19, 0)


class Island:
    def __init__(self) -> None:
        self.camera = HexCamera(SQUASH)
        self.tremor = Vector2()
        """How far a blow has shaken all that is not water."""
        self._board: Board | None = None
        self._places: list[Vector2] = []
        self._placed_for: object = None
        self._picture, self._corner = Surface((1, 1)), Vector2()
        self._coast: list[int] = []
        self._drawn_for: object = None

    @property
    def radius(self) -> float:
        return self.camera.radius

    def attach(self, ui: Frame, area: FRect, board: Board) -> None:
        if board is not self._board:
            self._board, self._placed_for = board, None
            self.camera.cover(board.hexes)
        self.camera.attach(ui, area)
        if self._placed_for != (key := (ui.surface.size, self.camera.placement)):
            self._placed_for, self._drawn_for = key, None
            self._places = [self.camera.place(cell) for cell in board.hexes]

    def at(self, cell: int, height: float = 0) -> Vector2:
        """The middle of a hex, so many tiles above the water."""
        return self._places[cell] + (0, -height * RISE * self.camera.radius) + self.tremor

    def top(self, table: Table, cell: int) -> Vector2:
        return self.at(cell, table.heights[cell])

    def footing(self, table: Table, cell: int) -> Vector2:
        """Where a marble on a hex touches down."""
        raised = table.reactor_at(cell) is not None or table.boat_at(cell) is not None
        return self.top(table, cell) - (0, raised * _DECK * self.radius)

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

    def draw(self, ui: Frame, board: Board, heights: Sequence[int]) -> None:
        if self._drawn_for != heights:
            self._drawn_for = heights
            self._paint(ui, board, heights)
        width = ui.px(self.radius * SURF_WIDTH)
        for cell in self._coast:
            place = self._places[cell]
            phase = (ui.drift / _SURF_SECONDS + board.hexes[cell][0] * 0.06) % 1
            ui.stamp(art.moment("surf", phase, width), place)
        ui.surface.blit(self._picture, self._corner + self.tremor * ui.scale)

    def draw_heights(self, ui: Frame, heights: Sequence[int]) -> None:
        for cell, height in enumerate(heights):
            if height > 1:
                at = self.at(cell, height) + Vector2(0, 0.56 * self.radius)
                ui.stamp(_plaque(height, ui.scale), at)

    def _paint(self, ui: Frame, board: Board, heights: Sequence[int]) -> None:
        land = [cell for cell, height in enumerate(heights) if height]
        land.sort(key=lambda cell: self._places[cell].y)
        self._coast = [c for c in land if not all(heights[near] for near in board.neighbours[c])]
        boxes = [self.camera.box(self._places[cell]) for cell in land]
        bounds = FRect(boxes[0]).unionall(boxes) if boxes else FRect()
        box = ui.pixels(bounds.inflate(2 * self.radius, 2 * self.radius).clip(ui.rect))
        self._picture, self._corner = shapes.blank(box.size), Vector2(box.topleft)
        canvas, radius = Canvas(self._picture, scale=ui.scale), ui.px(self.radius)
        shift = self._corner / ui.scale + self.tremor
        for cell in self._coast:
            canvas.sprite("hexalt/shallows.png", self.at(cell) - shift, self.radius * 4, 0.55)
        shadow = art.outline(radius, theme.faded(art.NAVY, 58), theme.faded(art.NAVY, 26), 0.04, 1)
        for level in range(1, TALLEST + 1):
            stacks = [cell for cell in land if heights[cell] >= level]
            for cell in stacks:
                for reach in (0.1, 0.19):
                    fall = Vector2(1, 0.45) * reach * self.radius
                    canvas.stamp(shadow, self.at(cell, level - 1) + fall - shift)
            for cell in stacks:
                canvas.stamp(art.tile(level, cell, radius), self.at(cell, level) - shift)


@cached
def _plaque(height: int, scale: float) -> Surface:
    canvas = Canvas(shapes.blank((round(30 * scale), round(24 * scale))), scale=scale)
    canvas.panel(canvas.rect, art.NAVY, theme.GOLD, 8)
    canvas.text(str(height), _HEIGHT, canvas.rect.center, theme.GOLD, 0.5)
    return canvas.surface
