"""The stacks of tiles and the surf around them. A change repaints only its own surroundings."""

from collections.abc import Sequence

from pygame import Rect, Surface, Vector2

from engine.ui import theme
from engine.ui.canvas import Canvas
from engine.ui.frame import Frame
from rules.hexalt.board import TALLEST, Board
from rules.hexalt.state import GameState
from scenes.hexalt import art
from scenes.hexalt.island import Island
from sprites import shapes
from sprites.cache import cached
from sprites.hexalt.measures import PALM_KINDS, PALM_WIDTH, RISE, SURF_WIDTH

_SURF_SECONDS = 3.4
_SURF_FRAMES = 12
"""Only every other baked frame is used, since the sea is not redrawn often enough for more."""
_SHALLOWS = 4
"""The width of the pale water about a tile, in hex radii. Nothing of a stack reaches further."""
_GRASS = 2
_PALM = Vector2(0.68, 0.04)
"""A palm stands in a side corner, where it hides no marble and no marker."""
_HEIGHT = theme.Style("Exo2-Bold", 22, 0)


class Land:
    _board: Board

    def __init__(self, island: Island) -> None:
        self._island = island
        self._canvas = Canvas(Surface((1, 1)))
        self._heights: Sequence[int] = ()
        self._places: list[Vector2] = []
        self._boxes: list[Rect] = []
        self._coast: list[int] = []
        self._bounds = Rect()

    def lay_out(self, size: tuple[int, int], board: Board, heights: Sequence[int]) -> None:
        if self._canvas.surface.size != size:
            self._canvas = Canvas(shapes.blank(size))
        self._board, self._heights = board, heights
        self._places = [self._island.camera.place(cell) for cell in board.hexes]
        reach = Rect(0, 0, *(self._canvas.px(self._island.radius * n) for n in (_SHALLOWS, 3)))
        self._boxes = [reach.move_to(center=place * self._canvas.scale) for place in self._places]
        self._paint(Rect((0, 0), size))

    def restack(self, heights: Sequence[int]) -> Rect | None:
        """Repaint the hexes whose heights have changed, and return the changed area, if any."""
        if heights == self._heights:
            return None
        pairs = zip(self._boxes, heights, self._heights, strict=True)
        first, *rest = (box for box, new, old in pairs if new != old)
        self._heights = heights
        self._paint(area := first.unionall(rest))
        return area

    def draw(self, canvas: Canvas, moment: float) -> None:
        width, area = canvas.px(self._island.radius * SURF_WIDTH), canvas.surface.get_clip()
        for cell in self._coast:
            if area.colliderect(self._boxes[cell]):
                phase = (moment / _SURF_SECONDS + self._board.hexes[cell][0] * 0.06) % 1
                canvas.stamp(
                    art.trimmed("surf", 2 * int(phase * _SURF_FRAMES), width), self._places[cell]
                )
        canvas.surface.blit(self._canvas.surface, self._bounds, self._bounds)

    def _paint(self, area: Rect) -> None:
        canvas, heights, radius = self._canvas, self._heights, self._island.radius
        land = [cell for cell, height in enumerate(heights) if height]
        boxes = [self._boxes[cell] for cell in land]
        self._bounds = boxes[0].unionall(boxes).clip(canvas.surface.get_rect()) if land else Rect()
        self._coast = [c for c in land if not all(heights[n] for n in self._board.neighbours[c])]
        near = [land[index] for index in area.collidelistall(boxes)]
        near.sort(key=lambda cell: self._places[cell].y)

        canvas.surface.set_clip(area)
        canvas.surface.fill(shapes.CLEAR)
        for cell in near:
            canvas.sprite("hexalt/shallows.png", self._places[cell], radius * _SHALLOWS)
        size, rise = canvas.px(radius), Vector2(0, RISE * radius)
        shadow = art.outline(size, theme.faded(art.NAVY, 58), theme.faded(art.NAVY, 26), 0.04, 1)
        seam = art.outline(size, shapes.CLEAR, (214, 240, 150, 120), 0.025, 0.93)
        for level in range(1, TALLEST + 1):
            tops = [(c, self._places[c] - rise * level) for c in near if heights[c] >= level]
            for reach in (0.1, 0.19):
                for _, top in tops:
                    canvas.stamp(shadow, top + rise + Vector2(1, 0.45) * reach * radius)
            for cell, top in tops:
                canvas.stamp(art.tile(level, cell, size), top)
                if level == _GRASS:  # Without a seam, the grass would hide where its hexes end.
                    canvas.stamp(seam, top)
            for cell, top in tops if level == 1 else ():
                if heights[cell] == 1 and cell * 7 % 11 < PALM_KINDS:
                    palm = art.trimmed("palms", cell * 7 % 11, round(size * PALM_WIDTH))
                    canvas.stamp(palm, top + _PALM * radius)


def draw_heights(ui: Frame, island: Island, state: GameState, heights: Sequence[int]) -> None:
    """Label each stack with its height, beside any marble. A reactor's stack is always 2."""
    for cell, height in enumerate(heights):
        if height > 1 and state.reactor_at(cell) is None:
            aside = -0.68 if cell in state.marbles else -0.5
            at = island.at(cell, height) + Vector2(aside, 0.04) * island.radius
            ui.label(_height_label(height, ui.scale), at)


@cached
def _height_label(height: int, scale: float) -> Surface:
    canvas = Canvas(shapes.blank((round(30 * scale), round(30 * scale))), scale=scale)
    canvas.panel(canvas.rect, theme.faded(art.NAVY, 190), shapes.CLEAR, 15)
    canvas.text(str(height), _HEIGHT, canvas.rect.center, theme.WHITE, 0.5)
    return canvas.surface
