"""A hex as a printed tile: its picture, frame, name, icons and barriers."""

from functools import lru_cache
from math import ceil

import pygame
from pygame import Surface, Vector2

from engine.ui import theme, typeset
from engine.ui.canvas import Canvas, Point
from rules.core.hexes import ROOT_3
from rules.planet_hexx.cards import Card, HexType, Icon
from rules.planet_hexx.wording import SURPRISE, rules_text
from scenes.planet_hexx import comic
from scenes.planet_hexx.comic import INK, PAPER
from scenes.planet_hexx.standins import StandIn
from sprites import pictures, shapes
from sprites.cache import cached
from sprites.shapes import CLEAR, Colour

_SHIPPED = frozenset(file.stem for file in (pictures.FOLDER / "planet_hexx").glob("hex-*.jpg"))
RIBBON = Vector2(0, 0.55)
"""Where the name lies, in radii from the centre."""
_NAME_SIZE = 64
_SPACE_FRAME: Colour = (158, 134, 240)

# Each icon's colour, and its sign as a path in a square from -50 to 50.
ICONS: dict[str, tuple[Colour, str]] = {
    Icon.COLLECT: (
        comic.CYAN,
        "M0-32L25-18L0-4L-25-18ZM-28-12L-3 2V31L-28 17ZM28-12L3 2V31L28 17Z",
    ),
    Icon.THROUGH: (comic.ORANGE, "M-28-24L2 0L-28 24ZM4-24L34 0L4 24Z"),
    Icon.STOP: (comic.RED, "M-20-20H20V20H-20Z"),
    Icon.START: ((92, 220, 120), "M-16-28L30 0L-16 28Z"),
    Icon.ENTRY: ((206, 170, 255), "M-10-30H10V0H26L0 32L-26 0H-10Z"),
    Icon.UPLOAD: (PAPER, "M-10 30H10V0H26L0-32L-26 0H-10Z"),
    SURPRISE: (comic.YELLOW, "M-10-32H10L6 10H-6ZM-7 18H7V32H-7Z"),
}


def face(card: Card, radius: int, turn: int = 0) -> Surface:
    """`radius` is in pixels. Only the barriers turn: pictures and names stay upright."""
    return _face(_picture(card), card.type, card.name, _icons(card), card.walls(turn), radius)


def tile(card: Card, radius: int, turn: int, *, named: bool) -> Surface:
    """A face in the galaxy, without the icons that can never apply there."""
    icons = tuple(icon for icon in _icons(card) if icon not in (Icon.ENTRY, Icon.UPLOAD))
    return _face(_picture(card), card.type, card.name * named, icons, card.walls(turn), radius)


def draw(ui: Canvas, card: Card, at: Point, radius: float, turn: int = 0, alpha: float = 1) -> None:
    ui.stamp(face(card, ui.px(radius), turn), at, alpha)


@cached
def art(picture: str | StandIn, frame: Colour, radius: int) -> Surface:
    mask = _mask(radius)
    if isinstance(picture, StandIn):
        result = picture.paint(mask.size)
    else:
        painted = pictures.original(f"planet_hexx/hex-{picture}.jpg")
        result = pygame.transform.smoothscale(painted, mask.size)
    result.blit(mask, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    result.blit(_frame(radius, frame), (0, 0))
    return result


def _picture(card: Card) -> str | StandIn:
    return card.picture if f"hex-{card.picture}" in _SHIPPED else StandIn.of(card)


def thumbnail(card: Card, radius: int) -> Surface:
    return art(_picture(card), comic.TYPES[card.type], radius)


def back(radius: int) -> Surface:
    return art("back", PAPER, radius)


@cached
def ribbon(name: str, radius: int) -> Surface:
    """A name is set once, large, and squeezed to fit: a font for every zoom would cost more."""
    words = typeset.render(f" {name} ", comic.FONT, _NAME_SIZE, INK, 0, 0)
    scale = radius * 0.25 / _NAME_SIZE
    size = min(words.width * scale, radius * 1.56), words.height * scale
    ui = Canvas(shapes.blank((round(size[0] + radius * 0.1), round(radius * 0.32))), scale=1)
    ui.panel(ui.rect, PAPER, INK, radius * 0.03, radius * 0.026)
    ui.stamp(pygame.transform.smoothscale(words, size), ui.rect.center)
    return ui.surface


@cached
def icon(name: str, size: int) -> Surface:
    colour, sign = ICONS[name]
    body = f'<circle r="44" {shapes.paint(colour, INK, 10)}/><path d="{sign}" {shapes.paint(INK)}/>'
    return shapes.svg((size, size), f'<g transform="scale({size / 100})">{body}</g>')


@cached
def barriers(walls: frozenset[int], radius: int) -> Surface:
    outer, inner = (
        [Vector2(corner) for corner in shapes.corners(radius * share)] for share in (0.975, 0.8)
    )

    def stretch(side: int, start: float, end: float, lean: float = 0) -> str:
        a, b = side, (side + 1) % 6
        points = [outer[a].lerp(outer[b], start), outer[a].lerp(outer[b], end)]
        points += [inner[a].lerp(inner[b], end + lean), inner[a].lerp(inner[b], start + lean)]
        return shapes.path((point.x, point.y) for point in points) + "Z"

    bars = "".join(stretch(side, 0, 1) for side in sorted(walls))
    stripes = "".join(stretch(s, k / 9, (k + 1) / 9, 0.05) for s in walls for k in (1, 3, 5, 7))
    return shapes.svg(
        _size(radius),
        f'<path d="{bars}" {shapes.paint(theme.WHITE, INK, radius * 0.035)}/>'
        f'<path d="{stripes}" {shapes.paint(INK)}/>',
    )


@cached
def beacon(radius: int, *, empty: bool) -> Surface:
    """The rim of a hex that may be chosen. It leaves a picture and its barriers clear."""
    line = max(radius * 0.06, min(radius * 0.14, 4))  # it must show in a large galaxy too
    coats = (theme.faded(comic.YELLOW, 60), 3.2), (INK, 1.6), (comic.YELLOW, 1)
    body = _ring(radius * 0.98, theme.faded(comic.YELLOW, 44)) * empty
    body += "".join(_ring(radius * 0.98, CLEAR, tint, line * wide) for tint, wide in coats)
    return shapes.svg(_size(round(radius + 2 * line)), body)


@cached
def veil(radius: int) -> Surface:
    return shapes.svg(_size(radius), _ring(radius * 0.97, theme.faded(INK, 140)))


@cached
def outline(radius: int, colour: Colour) -> Surface:
    """A dashed hex: a place where one could go."""
    dashes = f'stroke-dasharray="{radius * 0.11:.2f} {radius * 0.11:.2f}"'
    style = shapes.paint(theme.faded(colour, 12), colour, max(radius * 0.025, 1.2))
    hexagon = shapes.path(shapes.corners(radius * 0.88))
    return shapes.svg(_size(radius), f'<path d="{hexagon}Z" {dashes} {style}/>')


@lru_cache(maxsize=256)
def _icons(card: Card) -> tuple[str, ...]:
    return tuple({clause.label: None for clause in rules_text(card) if clause.label})


def _size(radius: int) -> tuple[int, int]:
    return 2 * radius, 2 * ceil(radius * ROOT_3 / 2)


def _ring(radius: float, fill: Colour, edge: Colour = CLEAR, line: float = 0) -> str:
    return f'<path d="{shapes.path(shapes.corners(radius))}Z" {shapes.paint(fill, edge, line)}/>'


@cached
def _mask(radius: int) -> Surface:
    return shapes.svg(_size(radius), _ring(radius * 0.96, theme.WHITE))


@cached
def _frame(radius: int, colour: Colour) -> Surface:
    rings = (INK, 0.115), (colour, 0.055)
    body = "".join(_ring(radius * 0.93, CLEAR, tint, radius * line) for tint, line in rings)
    return shapes.svg(_size(radius), body)


@cached
def _face(
    picture: str | StandIn,
    kind: HexType,
    name: str,
    icons: tuple[str, ...],
    walls: frozenset[int],
    radius: int,
) -> Surface:
    frame = _SPACE_FRAME if kind is HexType.SPACE else comic.TYPES[kind]
    result = art(picture, frame, radius).copy()
    ui = Canvas(result, scale=1)
    centre = Vector2(ui.rect.center)
    if kind is HexType.SPACE and not name:  # in a crowd, space steps back and planets stand out
        ui.stamp(veil(radius), centre, 0.3)
    if walls:
        ui.stamp(barriers(walls, radius), centre)
    size = round(radius * (0.28 if name else 0.4))
    for index, label in enumerate(icons):
        across = (index - (len(icons) - 1) / 2) * size
        at = centre + ((across, -0.7 * radius) if name else (across, 0.6 * radius))
        ui.stamp(icon(label, size), at)
    if name:
        ui.stamp(ribbon(name, radius), centre + RIBBON * radius)
    return result
