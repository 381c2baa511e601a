"""The frame of HEXALT: a harbour chart, with a graduated border, rhumb lines and a compass rose."""

import pygame
from pygame import FRect, Surface, Vector2

from engine.ui import theme
from engine.ui.canvas import Canvas
from engine.ui.theme import BLACK, WHITE, faded, mix
from scenes.core.layout import RIM
from scenes.core.table_skin import TableSkin
from sprites import materials, shapes
from sprites.cache import cached
from sprites.materials import around, circle, gradient, group, rounded, shape, stroke
from sprites.shapes import Colour

_CHART: Colour = (250, 232, 190)
_PAPER: Colour = (255, 248, 228)
_SEPIA: Colour = (98, 66, 38)
_NAVY: Colour = (20, 56, 88)
_RED: Colour = (192, 62, 44)
_SHOAL: Colour = (120, 196, 204)
_RHUMBS: tuple[Colour, ...] = (190, 160, 116), (214, 172, 136), (172, 186, 160), (214, 172, 136)
_MINUTE = 44


def _notched(half: float, notch: float) -> str:
    """The path of a cartouche: a square with a quarter circle taken from each corner."""
    side, arc = half - notch, f"A{notch} {notch} 0 0 0"
    return (
        f"M{-side} {-half}H{side}{arc} {half} {-side}V{side}{arc} {side} {half}"
        f"H{-side}{arc} {-half} {side}V{-side}{arc} {-side} {-half}Z"
    )


@cached
def _cartouche(size: tuple[int, int], scale: float, fill: Colour, edge: Colour) -> Surface:
    plain = edge == _SEPIA
    body = (
        group(shape(_notched(20.6, 7), faded(_SEPIA, 70)), 1, 1.4)
        + shape(_notched(20.4, 7), fill, _SEPIA, 1.5)
        + stroke(_notched(17.4, 7.5), faded(_SEPIA, 130) if plain else edge, 0.8 if plain else 4)
    )
    return shapes.sliced(body, 22, size, scale)


@cached
def _scroll(size: tuple[int, int], scale: float, fill: Colour, edge: Colour) -> Surface:
    """A sheet between two rolled ends, which have the colour of whoever is asked."""
    roll = (226, 196, 140) if edge == _SEPIA else edge
    end = shape(rounded(6.6, 27, 5), "roll", _SEPIA, 1.5) + stroke("M-6-19H6M-6 19H6", _SEPIA)
    body = (
        gradient("roll", (-7, 0, 7, 0), mix(roll, BLACK, 0.2), mix(roll, WHITE, 0.6), roll)
        + gradient("sheet", (-16, 0, 16, 0), mix(fill, _SEPIA, 0.3), fill, fill, fill, _CHART)
        + shape("M-20-26H20V26H-20Z", "sheet", _SEPIA, 1.5)
        + group(end, -20.4)
        + group(end, 20.4)
    )
    return shapes.sliced(body, 28, size, scale)


@cached
def _plank(size: tuple[int, int], scale: float, fill: Colour, edge: Colour) -> Surface:
    nail = circle(-14, -14, 1.7, _SEPIA)
    body = (
        gradient("wood", (0, -20, 0, 20), mix(fill, WHITE, 0.4), fill, mix(fill, _SEPIA, 0.12))
        + shape(rounded(21.2, 21.4, 7), mix(edge, BLACK, 0.3))
        + group(shape(rounded(20, 18.8, 6), "wood", edge, 1.4) + around(nail, 4), y=-1.6)
    )
    return shapes.sliced(body, 22, size, scale)


def _chart(canvas: Canvas, window: FRect) -> None:
    tile = materials.grained(canvas.px(384), _CHART, (3, 3, 16), (13, 11, 9), (120, 120, 9))
    materials.cover(canvas.surface, tile)
    whole = canvas.rect
    for centre in ((window.right + whole.w) / 2, whole.h * 0.56), (whole.w * 0.2, -60):
        start = Vector2(centre) * canvas.scale
        for point in range(32):
            end = start + Vector2(0, canvas.px(whole.h * 0.8)).rotate(point * 11.25)
            pygame.draw.aaline(canvas.surface, _RHUMBS[point % 4], start, end)


_STAR = around(shape("M0-13L3-3L0 0Z", _NAVY) + shape("M0-13L-3-3L0 0Z", _RED), 4)
_RIM = (
    shape("M-47-47H47V47H-47ZM-36-36H36V36H-36Z", _PAPER, _NAVY, 1.6)
    + stroke("M-43-43H43V43H-43Z", _NAVY, 0.8)
    + around(group(circle(0, 0, 17, _PAPER, _NAVY, 1.8) + group(_STAR, turn=45), -30, -30), 4)
)


def _graduate(canvas: Canvas, window: FRect) -> None:
    """Ink every other minute of latitude and longitude."""
    depth, fill = RIM - 5, canvas.surface.fill
    for x in range(round(window.left) + 30, round(window.right) - 24 - _MINUTE, 2 * _MINUTE):
        for y in (window.top - depth, window.bottom):
            fill(_NAVY, canvas.pixels(FRect(x, y, _MINUTE, depth)))
    for top in range(round(window.top) + 30, round(window.bottom) - 24 - _MINUTE, 2 * _MINUTE):
        for left in (window.left - depth, window.right):
            fill(_NAVY, canvas.pixels(FRect(left, top, depth, _MINUTE)))


def _marginalia() -> str:
    """A compass rose, between a ship under sail and a sea serpent."""

    def points(length: float, dark: Colour) -> str:
        half = f"M0 {-length}L{{}} {-length / 6.5}L0 0Z"
        left, right = half.format(-length / 6.5), half.format(length / 6.5)
        return around(shape(left, dark, _SEPIA, 0.8) + shape(right, _PAPER, _SEPIA, 0.8), 4)

    rose = (
        circle(0, 0, 60, faded(_PAPER, 200), _SEPIA, 1.6)
        + circle(0, 0, 52, faded(_SHOAL, 110), _SEPIA)
        + around(stroke("M0-60V-53", _SEPIA), 48)
        + "".join(group(points(44, theme.GOLD), turn=turn) for turn in (22.5, 67.5))
        + group(points(56, _RED), turn=45)
        + points(77, _NAVY)
        + circle(0, 0, 6, theme.GOLD, _SEPIA, 1.4)
    )
    ripple = "q6-7 12 0" * 4
    surface = f"M-66 46{ripple}{ripple}q6-7 12 0q6-7 12 0"
    waves = stroke(f"{surface}M-44 58{ripple}m14 0q6-7 12 0", _NAVY, 1.4)
    ship = (
        stroke("M-14 20V-64M24 20V-44M-14-58L-62 6M24-40L70 6M46 18L72 6", _SEPIA, 1.6)
        + shape("M-14-66l24 5l-24 6Z", _RED, _SEPIA)
        + shape("M-32-50H4Q12-38 4-26H-32Q-24-38-32-50Z", _PAPER, _SEPIA, 1.4)
        + shape("M-38-22H8Q18-6 8 10H-38Q-28-6-38-22Z", _PAPER, _SEPIA, 1.4)
        + shape("M12-34H40Q50-14 40 8H14Q22-14 12-34Z", _PAPER, _SEPIA, 1.4)
        + stroke("M-10-16V4M-20-6H0", _RED, 4)
        + shape("M-62 6H-40V16H36L54 12Q46 42 26 44H-40Q-58 34-62 6Z", (176, 112, 58), _SEPIA, 1.6)
        + stroke("M-56 24H48", theme.GOLD, 2)
        + "".join(circle(x, 33, 2.4, _NAVY) for x in range(-34, 31, 16))
    )
    coils = "M-40 44C-30 10-62-14-36-30M-16 44C-16 4 20 4 20 44M38 44C38 20 60 30 62 6"
    green: Colour = (70, 160, 130)
    serpent = (
        shape("M-10 18l-2-16l10 8l5-15l6 15l10-8l-2 16ZM62 10l-12-18l13 6l11-10Z", _RED, _SEPIA)
        + stroke(coils, _SEPIA, 15)
        + stroke(coils, green, 12)
        + shape("M-34-40l6-14l3 13l12-6l-6 14l10 2l-14 8Z", _RED, _SEPIA)
        + shape("M-26-30Q-30-48-48-42L-72-34L-52-29L-66-20Q-34-12-26-30Z", green, _SEPIA, 1.5)
        + circle(-43, -35, 3.4, _PAPER, _SEPIA)
        + circle(-44, -35, 1.4, _NAVY)
    )
    sea = shape(f"{surface}Q40 66-6 66T-66 46Z", (176, 216, 204))
    return group(ship + sea + waves, -160) + rose + group(serpent + sea + waves, 164)


SKIN = TableSkin(
    panels=theme.Skin(
        _PAPER, (236, 220, 186), (240, 208, 156), _SEPIA, _cartouche, _plank, paper=True
    ),
    prompt=_scroll,
    wall=_chart,
    rim=_RIM,
    trim=_graduate,
    ornament=_marginalia,
)
