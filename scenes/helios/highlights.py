"""Drawing the highlights: space within reach, free planets, and crosshairs on targets."""

from collections.abc import Set

from pygame import Surface, Vector2

from engine.ui import theme
from engine.ui.frame import Frame
from rules.core import hexes
from rules.helios.board import Board
from rules.helios.queries import Reach
from scenes.helios.board import Starmap
from sprites import shapes
from sprites.cache import cached
from sprites.shapes import CLEAR, Colour

SPACE: Colour = (110, 200, 255)
DANGER: Colour = (255, 104, 96)


def draw(ui: Frame, starmap: Starmap, board: Board, reach: Reach) -> None:
    """Hexes within reach are blue, and planets that can be settled are gold."""

    def highlights() -> None:
        radius = ui.px(starmap.camera.radius)
        _draw_space(ui, starmap, board, reach.space)
        for planet in sorted(reach.planets):
            ui.stamp(_rim(radius), starmap.place(planet))

    if reach.space or reach.planets:
        ui.layer("highlights", ui.rect, (reach, starmap.camera.placement), highlights)


def draw_crosshair(ui: Frame, at: Vector2, radius: float) -> None:
    """Draw a crosshair. A red tint alone would not show on an orange player's colony."""
    ui.stamp(_crosshair(ui.px(radius)), at)


def _draw_space(ui: Frame, starmap: Starmap, board: Board, space: Set[int]) -> None:
    """Tint and outline the region. Planets are not tinted, so that their owners' colours show."""
    camera = starmap.camera
    radius = ui.px(camera.radius)
    wash = shapes.hexagon(radius, theme.faded(SPACE, 36))
    for cell in sorted(space - board.sectors.keys()):
        ui.stamp(wash, starmap.place(cell))
    for edge, side in hexes.border(board.hexes[cell] for cell in sorted(space)):
        out = Vector2(hexes.ROOT_3 / 2, 0).rotate(60 * side + 30) * camera.radius
        ui.stamp(_border_edge(radius, side % 3), camera.place(edge) + out)


@cached
def _border_edge(radius: int, side: int) -> Surface:
    half = Vector2(0, radius / 2).rotate(60 * side + 30)
    size = 2 * round(abs(half.x) + radius * 0.12), 2 * round(abs(half.y) + radius * 0.12)
    line = shapes.path([(-half.x, -half.y), (half.x, half.y)])
    return shapes.svg(size, _strokes(line, radius, (theme.faded(SPACE, 50), 0.2), (SPACE, 0.065)))


@cached
def _crosshair(radius: int) -> Surface:
    half = f"A{radius} {radius} 0 1 0"
    ring = f"M{-radius} 0{half} {radius} 0{half} {-radius} 0"
    ways = (Vector2(radius, 0).rotate(90 * quarter) for quarter in range(4))
    ticks = "".join(shapes.path((w.x * n, w.y * n) for n in (0.76, 1.22)) for w in ways)
    body = _strokes(ring + ticks, radius, (theme.faded(theme.INK, 210), 0.2))
    body += _strokes(ring, radius, (DANGER, 0.09)) + _strokes(ticks, radius, (theme.WHITE, 0.1))
    return shapes.svg((2 * round(radius * 1.36),) * 2, body)


@cached
def _rim(radius: int) -> Surface:
    rim = shapes.path(shapes.corners(radius * 0.88)) + "Z"
    coats = (theme.faded(theme.GOLD, 80), 0.26), (theme.GOLD, 0.085)
    return shapes.svg((2 * round(radius * 1.1),) * 2, _strokes(rim, radius, *coats))


def _strokes(path: str, radius: int, *coats: tuple[Colour, float]) -> str:
    return "".join(
        f'<path d="{path}" {shapes.paint(CLEAR, ink, radius * line)}/>' for ink, line in coats
    )
