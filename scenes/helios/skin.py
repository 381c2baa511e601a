"""The frame of Helios Expanse: a ship's bridge, with a viewport and glass screens in its hull."""

from itertools import pairwise
from math import sin

from pygame import FRect, Surface

from engine.ui import theme
from engine.ui.canvas import Canvas
from engine.ui.theme import BLACK, WHITE, faded, mix
from scenes.core.layout import RIM
from scenes.core.table_skin import TableSkin
from sprites import materials, shapes
from sprites.cache import cached
from sprites.materials import around, chamfered, circle, gradient, group, shape, stroke
from sprites.shapes import CLEAR, Colour

_HULL: Colour = (54, 65, 92)
_SEAM: Colour = (12, 16, 30)
_GLASS: Colour = (9, 20, 42)
_STEEL: Colour = (150, 168, 202)
_CYAN: Colour = (96, 226, 255)
_AMBER: Colour = (255, 176, 58)
_RED: Colour = (255, 92, 92)
_EDGE: Colour = (52, 126, 170)
_BOLT = circle(0, 0, 3.4, _STEEL, _SEAM, 1.2) + stroke("M-1.6 1.6L1.6-1.6", _SEAM, 1.1)


@cached
def _screen(size: tuple[int, int], scale: float, fill: Colour, edge: Colour) -> Surface:
    glass = mix(fill, _CYAN, 0.1), fill, fill, mix(fill, BLACK, 0.3)
    body = (
        gradient("bezel", (0, -22, 0, 22), _STEEL, (74, 88, 120), (104, 120, 154))
        + gradient("glass", (0, -18, 0, 18), *glass)
        + shape(chamfered(21.4, 21.4, 10), "bezel", _SEAM, 1.2)
        + shape(chamfered(18.2, 18.2, 8.4), "glass", edge, 1.2 if edge == _EDGE else 3)
        + around(stroke("M-18.2-3V-9.8L-9.8-18.2H-3", _CYAN if edge == _EDGE else edge, 2), 4)
    )
    return shapes.sliced(body, 22, size, scale)


@cached
def _key(size: tuple[int, int], scale: float, fill: Colour, edge: Colour) -> Surface:
    face = mix(fill, WHITE, 0.2), fill, mix(fill, BLACK, 0.24)
    body = (
        gradient("face", (0, -20, 0, 17), *face)
        + shape(chamfered(21.6, 21.6, 8), _SEAM)
        + group(shape(chamfered(19.4, 18.2, 7), "face", mix(fill, WHITE, 0.3), 1), y=-1.4)
        + stroke("M-10 17.4H10", mix(edge, WHITE, 0.15), 2.6)
    )
    return shapes.sliced(body, 22, size, scale)


def _hull(canvas: Canvas, window: FRect) -> None:
    tile = materials.grained(canvas.px(256), _HULL, (3, 150, 26), (2, 2, 22))
    materials.cover(canvas.surface, tile)
    whole, bolt = canvas.rect, materials.picture(_BOLT, 9, 9, canvas.scale)
    column = FRect(window.right + RIM + 4, 0, whole.w, whole.h)
    deck = FRect(0, window.bottom + RIM, column.x, whole.h - window.bottom - RIM)
    plates = [FRect(column.x, whole.h * n / 4, whole.w - column.x, whole.h / 4) for n in range(4)]
    seams = pairwise((0, 0.14, 0.28, 0.75, 1))
    plates += [deck.move_to(x=deck.w * a, w=deck.w * (b - a)) for a, b in seams]
    for plate in plates:
        canvas.panel(plate.move(1, 1), CLEAR, faded(_STEEL, 60), 4, 1.5)
        canvas.panel(plate, CLEAR, faded(_SEAM, 190), 4, 1.5)
        inner = plate.inflate(-22, -22)
        for corner in (inner.topleft, inner.topright, inner.bottomleft, inner.bottomright):
            canvas.stamp(bolt, corner)
    # The cards cover these when the hand is full.
    scale, places = canvas.scale * 0.9, (0.21, 0.925, 0.81)
    for body, share in zip(_instruments(), places, strict=True):
        canvas.stamp(materials.picture(body, 184, 144, scale), (deck.w * share, deck.centery + 2))


_RIM = (
    gradient("rim", (-48, -48, 48, 48), (176, 192, 222), (92, 108, 144), (122, 138, 174))
    + shape(chamfered(47.4, 47.4, 7) + chamfered(36, 36, 26), "rim", _SEAM, 1.2)
    + stroke(chamfered(38.2, 38.2, 27), _SEAM, 4.4)
    + stroke(chamfered(38.2, 38.2, 27), _CYAN, 1.6)
    + around(group(_BOLT, -36, -36, zoom=1.25) + stroke("M-42-22L-22-42", _AMBER, 2.4), 4)
)


def _lamps(canvas: Canvas, window: FRect) -> None:
    """Clamps with status lamps hold the viewport's sides, and a scale runs along its sill."""
    clamp = shape(chamfered(5.4, 46, 4), _SEAM, _STEEL, 1) + "".join(
        shape(f"M-2.4 {y}h4.8v12h-4.8Z", colour)
        for y, colour in zip(range(-38, 30, 16), (_CYAN, _CYAN, _CYAN, _AMBER, _RED), strict=True)
    )
    picture = materials.picture(clamp, RIM, 96, canvas.scale)
    for x in (window.left - RIM / 2, window.right + RIM / 2):
        for share in (0.25, 0.75):
            canvas.stamp(picture, (x, window.y + window.h * share))
    for index, x in enumerate(range(round(window.left) + 70, round(window.right) - 60, 14)):
        tick = FRect(x, window.bottom + 5, 1.5, 3 if index % 5 else 6)
        canvas.surface.fill(_SEAM, canvas.pixels(tick))


def _instruments() -> tuple[str, str, str]:
    """A radar scope, a signal trace over a row of switches, and the reactor's levels."""
    faint = faded(_CYAN, 70)
    radar = (
        gradient("sweep", (0, -56, 48, -28), faded(_CYAN, 0), faded(_CYAN, 150))
        + circle(0, 0, 68, "steel", _SEAM, 2)
        + around(stroke("M0-66V-62", _SEAM, 1.4), 36)
        + circle(0, 0, 59, _GLASS, _SEAM, 2)
        + "".join(circle(0, 0, radius, None, faint) for radius in (19, 38, 56))
        + stroke("M-56 0H56M0-56V56", faint)
        + shape("M0 0L0-56A56 56 0 0 1 48.5-28Z", "sweep")
        + stroke("M0 0L48.5-28", _CYAN, 1.6)
        + "".join(
            circle(x, y, 6, faded(colour, 70)) + circle(x, y, 2.6, colour)
            for x, y, colour in ((22, -32, WHITE), (-30, 14, _AMBER), (14, 36, _CYAN))
        )
    )
    wave = shapes.path((x, 20 * sin(x / 4.6) * sin(x / 23) ** 2) for x in range(-76, 77))
    trace = (
        shape(chamfered(86, 36, 8), _GLASS, "steel", 4)
        + stroke("".join(f"M{x} -30V30" for x in range(-60, 61, 20)) + "M-80 0H80", faint, 0.7)
        + stroke(wave, faint, 5)
        + stroke(wave, _CYAN, 1.5)
    )
    switches = "".join(
        group(
            circle(0, -16, 4.4, colour, _SEAM, 1.5)
            + group(shape(chamfered(9, 13, 4), _SEAM, _STEEL), y=9)
            + stroke(f"M0 9V{9 + 9 * lean}", (214, 224, 244), 6),
            x,
        )
        for x, colour, lean in (
            (-70, theme.GOOD, -1),
            (-35, theme.GOOD, -1),
            (0, _AMBER, 1),
            (35, theme.GOOD, -1),
            (70, _RED, 1),
        )
    )
    levels = shape(chamfered(52, 66, 8), _GLASS, "steel", 4) + "".join(
        shape(
            f"M{22 * bar - 41} {48 - 11 * cell}h16v8h-16Z",
            faded(_CYAN, 34) if cell >= level else _AMBER if cell > 6 else _CYAN,
        )
        for bar, level in enumerate((6, 9, 4, 8))
        for cell in range(10)
    )
    steel = gradient("steel", (0, -70, 0, 70), (176, 192, 222), (84, 100, 134))
    return steel + radar, steel + group(trace, y=-32) + group(switches, y=42), steel + levels


def _console() -> str:
    return "".join(map(group, _instruments(), (-166, 8, 170)))


SKIN = TableSkin(
    panels=theme.Skin(_GLASS, (16, 23, 42), (40, 56, 94), _EDGE, _screen, _key),
    wall=_hull,
    rim=_RIM,
    trim=_lamps,
    ornament=_console,
)
