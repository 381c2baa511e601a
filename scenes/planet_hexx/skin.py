"""The frame of Planet Hexx: a comic page, with inked panels, halftone dots and a speech balloon."""

from pygame import FRect, Rect, Surface

from engine.ui import theme
from engine.ui.canvas import Canvas
from engine.ui.theme import WHITE, mix
from scenes.core.table_skin import TableSkin
from scenes.planet_hexx.palette import CYAN, INK, ORANGE, PAPER, RED, YELLOW
from sprites import materials, shapes
from sprites.cache import cached
from sprites.materials import around, circle, group, rounded, shape, stroke
from sprites.shapes import Colour

_PAGE: Colour = (255, 226, 92)
_DOTS: Colour = (255, 186, 66)
_CORAL: Colour = (255, 146, 110)
_PINK: Colour = (236, 64, 146)
_PURPLE: Colour = (74, 36, 142)
_GREEN: Colour = (104, 214, 84)


def _inked(fill: Colour, edge: Colour, radius: float) -> str:
    """An outlined box with a hard shadow. A highlight colours the shadow and lines the box."""
    box = rounded(18.6, 18.6, radius)
    lining = stroke(rounded(15.8, 15.8, max(radius - 2.5, 0.1)), edge, 3) * (edge != INK)
    return group(shape(box, edge, INK, 2), 2.2, 2.2) + group(
        shape(box, fill, INK, 3) + lining, -1.8, -1.8
    )


@cached
def _panel(size: tuple[int, int], scale: float, fill: Colour, edge: Colour) -> Surface:
    panel, inset = shapes.sliced(_inked(fill, edge, 1), 22, size, scale), round(7 * scale)
    area = Rect(inset, inset, min(round(110 * scale), size[0] // 3), size[1] - 3 * inset + 2)
    deeper = mix(fill, (fill[0] ** 3 // 65025, fill[1] ** 3 // 65025, fill[2] ** 3 // 65025), 0.7)
    materials.halftone(panel, area, 9 * scale, deeper, area.move_to(w=0))
    return panel


@cached
def _button(size: tuple[int, int], scale: float, fill: Colour, edge: Colour) -> Surface:
    return shapes.sliced(_inked(fill, edge, 8), 22, size, scale)


@cached
def _balloon(size: tuple[int, int], scale: float, _fill: Colour, edge: Colour) -> Surface:
    """Its tail points at the logo, as if the comic itself were speaking."""
    outline = "M-3-27H6A20 20 0 0 1 26-7V5A20 20 0 0 1 6 25H-28Q-20 19-20 7V-10A17 17 0 0 1-3-27Z"
    body = group(shape(outline, edge, INK, 2), 2.6, 3.4) + shape(outline, WHITE, INK, 3)
    return shapes.sliced(body, 30, size, scale)


def _page(canvas: Canvas, window: FRect) -> None:
    step = max(canvas.px(14), 4)
    dots = "".join(
        circle(x * step / 2, y * step / 2, step * 0.21, _DOTS)
        for x, y in ((0, 0), (-1, -1), (1, -1), (-1, 1), (1, 1))
    )
    tile = Surface((step * 12, step * 12), depth=32)
    tile.fill(_PAGE)
    materials.cover(tile, shapes.svg((step, step), dots))
    materials.cover(canvas.surface, tile)
    canvas.surface.fill(_PAGE, canvas.pixels(FRect(0, 0, window.right, window.top)))


_RIM = shape("M-46-46H46V46H-46ZM-36-36H36V36H-36Z", WHITE, INK, 1.6) + stroke(
    "M-38.4-38.4H38.4V38.4H-38.4Z", INK, 5
)


def _strip() -> str:
    """Three panels of a comic strip: a rocket, a ringed planet, and who lives there."""

    def panel(path: str, fill: Colour, art: str) -> str:
        return group(shape(path, INK), 4, 4) + shape(path, fill) + art + stroke(path, INK, 3.5)

    def stars(*places: tuple[int, int]) -> str:
        star = shape("M0-7Q1-1 7 0Q1 1 0 7Q-1 1-7 0Q-1-1 0-7Z", WHITE)
        return "".join(group(star, x, y) for x, y in places)

    rocket = (
        shape("M-30-11L-66-14L-52-5L-78 0L-52 5L-66 14L-30 11Z", ORANGE, INK, 2.5)
        + shape("M-30-6L-56 0L-30 6Z", YELLOW)
        + shape("M-8-17Q-22-36-42-32L-28-10ZM-8 17Q-22 36-42 32L-28 10Z", RED, INK, 2.5)
        + shape("M-32-11Q14-34 54 0Q14 34-32 11Z", PAPER, INK, 2.5)
        + shape("M30-15Q44-9 54 0Q44 9 30 15Q35 0 30-15Z", RED, INK, 2.5)
        + circle(6, 0, 10, CYAN, INK, 2.5)
        + stroke("M1-2Q2-5 6-5", WHITE, 2)
    )
    ring = "M-38-4C-72 8-62 22 0 12C62 0 72-20 36-14"
    planet = (
        circle(0, 0, 38, _PINK, INK, 3)
        + shape("M31-20A37 37 0 0 1-22 30Q26 24 31-20Z", mix(_PINK, INK, 0.3))
        + stroke("M-26-14Q-20-28-6-30", WHITE, 3)
        + stroke(ring, INK, 11)
        + stroke(ring, YELLOW, 6)
    )
    arms = "M-24 50C-62 50-34 6-56-4M24 50C62 50 34 0 54-14"
    alien = (
        around(shape("M0 0L-9-64H9Z", (255, 128, 184)), 12)
        + stroke(arms, INK, 15)
        + stroke(arms, _GREEN, 10)
        + shape("M-34 70V0C-34-56 34-56 34 0V70Z", _GREEN, INK, 3)
        + circle(0, -6, 19, WHITE, INK, 3)
        + circle(-5, -4, 9, RED, INK, 2)
        + circle(-5, -4, 3.6, INK)
        + shape("M-20 26Q0 56 20 26Q0 34-20 26Z", WHITE, INK, 2.5)
    )
    sky = stars((-210, -48), (-100, 44), (-160, -56))
    return (
        panel("M-236-72H-64L-84 70H-236Z", _PURPLE, sky + group(rocket, -148, 0, -24))
        + panel("M-52-72H70L86 70H-72Z", CYAN, stars((-34, -52), (58, 50)) + group(planet, 7))
        + panel("M82-72H232V70H98Z", _PINK, group(alien, 162))
    )


SKIN = TableSkin(
    panels=theme.Skin(
        PAPER, (240, 228, 200), (150, 232, 252), INK, _panel, _button, _CORAL, paper=True
    ),
    prompt=_balloon,
    wall=_page,
    rim=_RIM,
    ornament=_strip,
)
