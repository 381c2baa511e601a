"""The frame that a game declares for its table, and the drawing of it around the board."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import FRect, Rect, Surface

from engine.ui import theme
from engine.ui.canvas import Canvas, strips_around
from engine.ui.frame import Frame
from scenes.core.layout import RIM
from sprites import materials, shapes
from sprites.cache import cached

RIM_CORNER = 48
ORNAMENT = 480, 160
_ORNAMENT_HEIGHTS = 160, 128, 96
"""An ornament has only these sizes, so that it is seldom drawn again."""


def _plain_wall(canvas: Canvas, _window: FRect) -> None:
    canvas.surface.fill(canvas.skin.well)


@dataclass(frozen=True, slots=True)
class TableSkin:
    """Every part is optional. SVG is in layout units, with the origin at its centre."""

    panels: theme.Skin = theme.DEFAULT_SKIN
    """The colours and shapes of the panels and buttons."""
    prompt: theme.Painter | None = None
    """The prompt's panel, if it differs from the others."""
    wall: Callable[[Canvas, FRect], None] = _plain_wall
    """Paints what lies around the board, whose rectangle it is given."""
    rim: str = ""
    """SVG for the board's edge: a square ring, `RIM` thick, that reaches out to `RIM_CORNER`.
    Its sides are stretched to fit, and only its corners may reach over the board."""
    trim: Callable[[Canvas, FRect], None] | None = None
    """Paints details along the rim, which must stay outside the board's rectangle."""
    ornament: Callable[[], str] | None = None
    """SVG of the size `ORNAMENT`, for any room that the column has to spare."""


def draw_surround(ui: Frame, skin: TableSkin, window: FRect) -> None:
    """Draw the wall and the rim. They are painted once for a size, and kept as opaque strips."""
    ui.layer("surround", ui.rect, (skin, tuple(window)), partial(_paint, ui, skin, window))


def _paint(ui: Frame, skin: TableSkin, window: FRect) -> None:
    wall = Canvas(Surface(ui.surface.size, depth=32), scale=ui.scale, skin=skin.panels)
    hole, corner = ui.pixels(window), ui.px(RIM_CORNER)
    outer = hole.inflate(2 * ui.px(RIM), 2 * ui.px(RIM))
    ring = shapes.sliced(skin.rim, RIM_CORNER, outer.size, ui.scale)
    skin.wall(wall, window)
    strips = strips_around(hole, wall.surface.get_rect())
    for strip in strips:
        part = strip.clip(outer)
        wall.surface.blit(ring, part, part.move(-outer.x, -outer.y))
    if skin.trim:
        skin.trim(wall, window)
    for strip in strips:
        kept = shapes.opaque(strip.size)
        kept.blit(wall.surface, (0, 0), strip)
        ui.put(kept, strip.x, strip.y)
    for name in ("topleft", "topright", "bottomleft", "bottomright"):
        box = Rect(0, 0, corner, corner).move_to(**{name: getattr(outer, name)}).clip(hole)
        ui.put(ring.subsurface(box.move(-outer.x, -outer.y)).copy(), box.x, box.y)


def draw_ornament(ui: Frame, skin: TableSkin, room: FRect) -> None:
    height = next((height for height in _ORNAMENT_HEIGHTS if height <= room.h), 0)
    if skin.ornament and height:
        ui.stamp(_ornament(skin.ornament, ui.scale * height / ORNAMENT[1]), room.center)


@cached
def _ornament(body: Callable[[], str], scale: float) -> Surface:
    return materials.picture(body(), *ORNAMENT, scale)
