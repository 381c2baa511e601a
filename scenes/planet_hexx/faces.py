"""A hex as a printed tile: its picture, frame, name, icons and barriers."""

from functools import lru_cache
from math import ceil

import pygame
from pygame import FRect, Surface, Vector2

from engine.ui import theme, typeset
from engine.ui.canvas import Canvas, Point
from rules.core.hexes import ROOT_3
from rules.core.language import shown
from rules.planet_hexx.card_text import SURPRISE, rules_text
from rules.planet_hexx.pack import Card, HexType, Icon
from scenes.core import own_pictures
from scenes.planet_hexx import palette
from scenes.planet_hexx.palette import INK, PAPER
from scenes.planet_hexx.placeholders import Placeholder
from sprites import pictures, shapes
from sprites.cache import cached
from sprites.shapes import CLEAR, Colour

_SHIPPED = frozenset(file.stem for file in (pictures.FOLDER / "planet_hexx").glob("hex-*.jpg"))
_NAME_SIZE = 64
_ONE_LINE = 12
"""The most letters of a name that are set on one line."""
_SPACE_FRAME: Colour = (112, 92, 196)
_SPACE_BAND: Colour = (34, 24, 78)
_MOUNT: Colour = (206, 190, 244)
_VEIL: Colour = (58, 44, 128, 176)
_CAPITALS = 0.85
"""The height of a name's letters, as a share of their line's."""

# Each icon's colour, and its sign as a path in a square from -50 to 50.
ICONS: dict[str, tuple[Colour, str]] = {
    Icon.COLLECT: (
        palette.CYAN,
        "M0-32L25-18L0-4L-25-18ZM-28-12L-3 2V31L-28 17ZM28-12L3 2V31L28 17Z",
    ),
    Icon.THROUGH: (palette.ORANGE, "M-28-24L2 0L-28 24ZM4-24L34 0L4 24Z"),
    Icon.STOP: (palette.RED, "M-20-20H20V20H-20Z"),
    Icon.START: ((92, 220, 120), "M-16-28L30 0L-16 28Z"),
    Icon.ENTRY: ((206, 170, 255), "M-10-30H10V0H26L0 32L-26 0H-10Z"),
    Icon.UPLOAD: (PAPER, "M-10 30H10V0H26L0-32L-26 0H-10Z"),
    SURPRISE: (palette.YELLOW, "M-10-32H10L6 10H-6ZM-7 18H7V32H-7Z"),
}


def face(card: Card, radius: int, turn: int = 0) -> Surface:
    """`radius` is in pixels. Only the barriers turn: pictures and names stay upright."""
    return _face(
        _picture(card), card.type, shown(card.name), _icons(card), card.walls(turn), radius
    )


def tile(card: Card, radius: int, turn: int, *, named: bool, copy: int = 1) -> Surface:
    """A face in the galaxy, without the icons that can never apply there."""
    icons = tuple(icon for icon in _icons(card) if icon not in (Icon.ENTRY, Icon.UPLOAD))
    name, walls = shown(card.numbered(copy)) * named, card.walls(turn)
    return _face(_picture(card), card.type, name, icons, walls, radius, laid=True)


def draw(ui: Canvas, card: Card, at: Point, radius: float, turn: int = 0, alpha: float = 1) -> None:
    ui.stamp(face(card, ui.px(radius), turn), at, alpha)


@cached
def art(picture: str | Placeholder, frame: Colour, radius: int) -> Surface:
    mask = _mask(radius)
    if isinstance(picture, Placeholder):
        result = picture.paint(mask.size)
    elif picture in pictures.loaders:
        result = shapes.blank(mask.size)
        result.fill(PAPER)
        result.blit(pictures.picture(picture, mask.size))
    else:
        painted = pictures.original(f"planet_hexx/hex-{picture}.jpg")
        result = pygame.transform.smoothscale(painted, mask.size)
    result.blit(mask, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    result.blit(_frame(radius, frame), (0, 0))
    return result


def _picture(card: Card) -> str | Placeholder:
    drawn = f"hex-{card.picture}" in _SHIPPED or own_pictures.available(card.picture)
    return card.picture if drawn else Placeholder.of(card)


def thumbnail(card: Card, radius: int) -> Surface:
    return art(_picture(card), palette.TYPES[card.type], radius)


def back(radius: int) -> Surface:
    return art("back", PAPER, radius)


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
def highlight(radius: int, *, bold: bool) -> Surface:
    """The highlight around a tile that may be chosen, which leaves its barriers visible."""
    line = max(radius * 0.07, min(radius * 0.14, 5))  # It must show on small hexes too.
    coats = ((INK, 1.6), (palette.YELLOW, 1)) if bold else ((INK, 0.9), (theme.WHITE, 0.45))
    body = "".join(_ring(radius * 0.975, CLEAR, tint, line * wide) for tint, wide in coats)
    return shapes.mirrored(_size(round(radius + line)), body)


@cached
def empty_spot(radius: int, roll: int) -> Surface:
    """An empty spot that may be chosen: a plus, or the roll that would reach a planet there."""
    arm, line = radius * 0.17, max(radius * 0.04, 1.5)
    cross = shapes.paint(CLEAR, palette.YELLOW, radius * 0.07)
    body = _ring(radius * 0.86, (112, 84, 220, 110), palette.YELLOW, line)
    body += f'<path d="M{-arm} 0H{arm}M0 {-arm}V{arm}" {cross}/>' * (not roll)
    ui = Canvas(shapes.svg(_size(radius), body), scale=1)
    if roll:
        ui.sprite(f"common/die-{roll}.png", ui.rect.center, radius * 0.85)
    return ui.surface


@cached
def shade(radius: int) -> Surface:
    return shapes.mirrored(_size(radius), _ring(radius * 0.97, theme.faded(INK, 140)))


@cached
def mount(radius: int) -> Surface:
    """A pale hex that lies under each tile. Together they outline the galaxy against the sky."""
    return shapes.mirrored(_size(round(radius * 1.1) + 1), _ring(radius * 1.08, _MOUNT))


@cached
def outline(radius: int, colour: Colour) -> Surface:
    """A dashed hex: a place where one could go."""
    dashes = f'stroke-dasharray="{radius * 0.11:.2f} {radius * 0.11:.2f}"'
    style = shapes.paint(theme.faded(INK, 90), colour, max(radius * 0.025, 1.2))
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
    return shapes.mirrored(_size(radius), _ring(radius * 0.96, theme.WHITE))


@cached
def _veil(radius: int) -> Surface:
    return shapes.mirrored(_size(radius), _ring(radius * 0.88, _VEIL))


@cached
def _frame(radius: int, colour: Colour) -> Surface:
    rings = (INK, 0.115), (colour, 0.055)
    body = "".join(_ring(radius * 0.93, CLEAR, tint, radius * line) for tint, line in rings)
    return shapes.mirrored(_size(radius), body)


@cached
def _face(
    picture: str | Placeholder,
    kind: HexType,
    name: str,
    icons: tuple[str, ...],
    walls: frozenset[int],
    radius: int,
    *,
    laid: bool = False,
) -> Surface:
    """A Space hex that is `laid` in the galaxy is darker, so that planets and ships stand out."""
    dark = laid and kind is HexType.SPACE
    frame = _SPACE_FRAME if dark else palette.TYPES[kind]
    result = art(picture, frame, radius).copy()
    ui = Canvas(result, scale=1)
    centre = Vector2(ui.rect.center)
    if dark:
        result.fill((196, 190, 218), special_flags=pygame.BLEND_RGB_MULT)
    if dark and not name:  # At this size its picture is only clutter among the planets.
        ui.stamp(_veil(radius), centre)
    if name:
        colours = (_SPACE_BAND, PAPER) if dark else (frame, INK)
        _draw_name(ui, name, round(radius * _name_share(walls)), *colours)
    if walls:
        ui.stamp(barriers(walls, radius), centre)
    size = round(radius * (0.28 if name else 0.4))
    for index, label in enumerate(icons):
        across = (index - (len(icons) - 1) / 2) * size
        at = centre + ((across, -0.7 * radius) if name else (across, 0.6 * radius))
        ui.stamp(icon(label, size), at)
    return result


def name_boxes(card: Card, copy: int) -> list[FRect]:
    """Where the letters of a tile's name are, in radii from its centre."""
    share = _name_share(card.walls(0))
    boxes = (box.scale_by(1, _CAPITALS) for _, box in _set_name(shown(card.numbered(copy))))
    return [FRect([length * share for length in box]) for box in boxes]


def _name_share(walls: frozenset[int]) -> float:
    return 0.8 if walls else 0.95


@lru_cache(maxsize=256)
def _set_name(name: str) -> list[tuple[str, FRect]]:
    """Each line of a name, with the box that it is scaled to in a hex of radius 1."""
    lines = [f" {line} " for line in _lines(name)]
    size, rows = (0.3, [0.63]) if len(lines) == 1 else (0.255, [0.48, 0.72])
    boxes = []
    for line, y in zip(lines, rows, strict=True):
        natural = Vector2(_words(line, INK).size) * size / _NAME_SIZE
        boxes.append(FRect(0, y, 0, 0).inflate(min(natural.x, _width_at(y + 0.07)), natural.y))
    return list(zip(lines, boxes, strict=True))


def _words(line: str, ink: Colour) -> Surface:
    """A name is scaled from one size, so that zooming loads no font."""
    return typeset.render(line, palette.FONT, _NAME_SIZE, ink, 0, 0)


def _draw_name(ui: Canvas, name: str, radius: int, fill: Colour, ink: Colour) -> None:
    """Draw a name across a hex's foot."""
    lines, middle = _set_name(name), Vector2(ui.rect.center)
    top = 0.42 if len(lines) == 1 else 0.32
    band = _band(radius, top, fill, INK if ink == INK else _SPACE_FRAME)
    ui.stamp(band, middle + Vector2(0, top + ROOT_3 / 2) * radius / 2)
    for line, box in lines:
        words = pygame.transform.smoothscale(_words(line, ink), Vector2(box.size) * radius)
        ui.stamp(words, middle + Vector2(box.center) * radius)


def _width_at(y: float) -> float:
    """The width of a hex at `y` below its centre. Both are in radii."""
    return 2 * (1 - y / ROOT_3)


@cached
def _band(radius: int, top: float, fill: Colour, edge: Colour) -> Surface:
    across, down = _width_at(top) * radius / 2, (ROOT_3 / 2 - top) * radius / 2
    outline = shapes.path(
        [(-across, -down), (across, -down), (radius / 2, down), (-radius / 2, down)]
    )
    size = 2 * ceil(across + radius / 20), 2 * ceil(down + radius / 20)
    return shapes.svg(size, f'<path d="{outline}Z" {shapes.paint(fill, edge, radius * 0.035)}/>')


def _lines(name: str) -> list[str]:
    """A long name is broken where its two lines best suit the taper of a hex."""
    words = name.split()
    if len(name) <= _ONE_LINE or len(words) < 2:
        return [name]
    breaks = ([" ".join(words[:n]), " ".join(words[n:])] for n in range(1, len(words)))
    return min(breaks, key=lambda lines: max(len(lines[0]), 1.2 * len(lines[1])))
