"""The colours and cached sprites of the pieces. A `radius` is a hex's, in pixels."""

from math import cos, pi, radians, sin

from pygame import BLEND_RGB_MULT, BLEND_RGBA_MULT, Surface, Vector2
from pygame.transform import rotozoom, smoothscale

from engine.ui import theme
from rules.hexalt.board import SEATS
from rules.hexalt.state import Marble
from sprites import pictures, shapes
from sprites.cache import cached
from sprites.hexalt.measures import MARBLE, PIECE_WIDTH, SQUASH, TILE_KINDS
from sprites.shapes import CLEAR, Colour

NAVY: Colour = (4, 30, 52)
RADIANCE: Colour = (176, 255, 64)
DANGER: Colour = (255, 84, 72)
GLASS: Colour = (190, 244, 255)
TERRAIN: tuple[Colour, ...] = (255, 255, 255), (240, 214, 160), (150, 176, 96), (226, 222, 224)
"""The colour of the dust at each height, starting with the ocean's spray."""

ROLL_FRAMES = 16
FLAG_FRAMES = 8


_PAINTED = "boat", "wreck", "reactor", "marble"
"""These have a strip for each colour of the palette. They are asked for by seat."""
_STRIPS = (
    *("splash", "surf", "puff", "dome", "tile-2", "tile-3", "marble-twist"),
    *(f"{piece}-{seat}" for piece in _PAINTED for seat in range(SEATS[-1])),
)


def preload() -> None:
    """Load the long sprite strips now, or the first use of each would stall its animation."""
    for strip in _STRIPS:
        _source(strip)


def _source(strip: str) -> Surface:
    piece, _dash, seat = strip.partition("-")
    if piece in _PAINTED and seat.isdigit():
        strip = f"{piece}-{theme.PALETTE.index(theme.SEATS[int(seat)])}"
    return pictures.original(f"hexalt/{strip}.png")


def _scaled(strip: str, index: int, width: int) -> Surface:
    """One frame of a strip of square pictures."""
    source = _source(strip)
    side = source.height
    return smoothscale(source.subsurface(index * side, 0, side, side), (width, width))


frame = cached(_scaled)


@cached
def trimmed(strip: str, index: int, width: int) -> Surface:
    """A frame cropped evenly to its contents, which is quicker to paint."""
    image = _scaled(strip, index, width)
    used = image.get_bounding_rect(3)
    spare = min(used.left, width - used.right), min(used.top, width - used.bottom)
    return image.subsurface(image.get_rect().inflate(-2 * spare[0], -2 * spare[1])).copy()


def moment(strip: str, t: float, width: float) -> Surface:
    """The frame that is `t` of the way along a strip."""
    source = _source(strip)
    count = source.width // source.height
    return trimmed(strip, min(int(t * count), count - 1), round(width))


def piece(name: str, radius: int, index: int = 0) -> Surface:
    return trimmed(name, index, round(radius * PIECE_WIDTH))


def tile(level: int, cell: int, radius: int) -> Surface:
    return piece(f"tile-{level}", radius, cell * 7 // 4 % TILE_KINDS)


def uranium(radius: int) -> Surface:
    """A ball of uranium. The radius is the ball's own."""
    return frame("uranium", 0, 3 * radius)


@cached
def marble(which: Marble, radius: int) -> Surface:
    return rolling(which, radius, 0, 0)


def rolling(which: Marble, radius: int, roll: int, way: int) -> Surface:
    """A marble that has rolled so many frames, towards `way` degrees clockwise from the right.

    There are too many of these to cache without evicting the table's other pictures.
    """
    width = round(3 * MARBLE * radius)
    middle, image = Vector2(width / 2), frame(f"marble-{which.seat}", 0, width).copy()

    def lay(layer: Surface, offset: Vector2 | tuple[float, float] = (0, 0)) -> None:
        image.blit(layer, layer.get_rect(center=middle + offset))

    lay(_twist(roll, way, width))
    angle = 2 * pi * roll / ROLL_FRAMES
    if cos(angle) > 0.2:
        mark = _stamp(which.seat, round(width * 0.27))
        if roll:
            mark = rotozoom(smoothscale(mark, (mark.width * cos(angle), mark.height)), -way, 1)
        lay(mark, Vector2(width * 0.27 * sin(angle), 0).rotate(way) + Vector2(0, width * 0.02))
    lay(frame("marble-gloss", 0, width))
    if which.exalted:
        lay(frame("marble-crown", 0, width))
    return image


@cached
def _twist(roll: int, way: int, width: int) -> Surface:
    return rotozoom(frame("marble-twist", roll, width), -way, 1)


@cached
def _stamp(seat: int, size: int) -> Surface:
    """A white emblem with a dark edge."""
    image = shapes.icon(shapes.EMBLEMS[seat], size, theme.faded(NAVY, 170)).copy()
    face = shapes.icon(shapes.EMBLEMS[seat], size - 2 * max(size // 12, 1), theme.WHITE)
    image.blit(face, face.get_rect(center=image.get_rect().center))
    return image


@cached
def flag(seat: int, radius: int, flutter: int, *, pole: bool = True) -> Surface:
    """A seat's flag, with the foot of its pole in the middle of the picture."""

    def cloth(along: float, down: float) -> tuple[float, float]:
        wave = 0.05 * along * sin(5 * along - 2 * pi * flutter / FLAG_FRAMES)
        return -0.56 * along * radius, (wave - 0.92 + 0.42 * down) * radius

    steps = [step / 8 for step in range(9)]
    hem = [*(cloth(s, 0) for s in steps), cloth(0.86, 0.5), *(cloth(s, 1) for s in steps[::-1])]
    body = f'<path d="{shapes.path(hem)}Z" {shapes.paint(theme.SEATS[seat], NAVY, radius / 40)}/>'
    for ink, width in ((NAVY, radius / 13), ((255, 240, 210), radius / 26)) * pole:
        body += f'<path d="M0 0V{-0.96 * radius}" {shapes.paint(CLEAR, ink, width)}/>'
    image = shapes.svg((2 * round(radius * 0.62), 2 * radius + 4), body)
    mark = shapes.icon(shapes.EMBLEMS[seat], max(round(radius * 0.27), 3), theme.INK)
    image.blit(mark, mark.get_rect(center=Vector2(image.size) / 2 + cloth(0.43, 0.5)))
    return image


@cached
def outline(radius: int, fill: Colour, edge: Colour, line: float, inset: float = 0.86) -> Surface:
    """A hexagon that lies flat on the board. `line` and `inset` are in hex radii."""
    corners = [(x, y * SQUASH) for x, y in shapes.corners(radius * inset)]
    shape = f'<path d="{shapes.path(corners)}Z"'
    body = f"{shape} {shapes.paint(fill, edge, max(line * radius, 1))}/>"
    if line > 0.04:  # A dark rim lets a bright line be seen on sand.
        rim = shapes.paint(CLEAR, theme.faded(NAVY, 150), (line + 0.045) * radius)
        body = f"{shape} {rim}/>{body}"
    return shapes.mirrored((2 * round(radius * 1.06), 2 * round(radius * 0.72)), body)


@cached
def ring(radius: int, colour: Colour, line: int) -> Surface:
    """A circle that lies flat on the board."""
    shape = f'<ellipse rx="{radius}" ry="{radius * SQUASH}" {shapes.paint(CLEAR, colour, line)}/>'
    return shapes.mirrored((2 * (radius + line), 2 * (round(radius * SQUASH) + line)), shape)


@cached
def pool(radius: int, colour: Colour) -> Surface:
    """A patch of light or shadow that lies flat on the board."""
    return smoothscale(shapes.glow(64, colour), (2 * radius, max(round(2 * radius * SQUASH), 1)))


@cached
def shard(level: int, cell: int, radius: int, index: int) -> Surface:
    """One sixth of a tile, with its own middle in the middle of the picture."""
    image = tile(level, cell, radius).copy()

    def spoke(sixths: float, length: float) -> tuple[float, float]:
        angle = radians(60 * sixths)
        return length * radius * cos(angle), length * radius * sin(angle) * SQUASH

    wedge = [(0, 0), spoke(index + 0.25, 0.5), spoke(index, 2), spoke(index + 1, 2)]
    wedge.append(spoke(index + 1.25, 0.5))
    mask = shapes.svg(image.size, f'<path d="{shapes.path(wedge)}Z" {shapes.paint(theme.WHITE)}/>')
    image.blit(mask, (0, 0), special_flags=BLEND_RGBA_MULT)
    face = image.subsurface(image.get_bounding_rect())
    broken, thickness = face.copy(), max(radius // 6, 1)
    broken.fill((120, 92, 70), special_flags=BLEND_RGB_MULT)
    chunk = shapes.blank((face.width, face.height + thickness))
    chunk.blits([(broken, (0, thickness)), (broken, (0, thickness // 2)), (face, (0, 0))])
    return chunk


@cached
def puff(width: int, colour: Colour) -> Surface:
    image = frame("puff", 0, width).copy()
    image.fill(colour, special_flags=BLEND_RGB_MULT)
    return image


@cached
def shadow(radius: int, seat: int) -> Surface:
    """A marble's shadow, with a bright spot where the glass focuses the sun."""
    image = pool(round(radius * 0.68), NAVY).copy()
    image.blit(pool(round(radius * 0.68), NAVY), (0, 0))
    focus = pool(round(radius * 0.26), theme.mix(theme.SEATS[seat], theme.WHITE, 0.3))
    middle = Vector2(image.size) / 2 + Vector2(0.1, 0.05) * radius
    image.blit(focus, focus.get_rect(center=middle))
    return image


@cached
def starburst(radius: int, colour: Colour) -> Surface:
    """The star that marks an impact. Its dark edge makes it visible on sand."""
    spikes = [Vector2((1, 0.5, 0.78, 0.46)[n % 4], 0).rotate(18 * n + 9) for n in range(20)]
    coats = (0.92, colour, theme.mix(colour, (120, 30, 0), 0.75)), (0.56, theme.WHITE, CLEAR)
    body = ""
    for share, fill, edge in coats:
        points = shapes.path((x * share * radius, y * share * radius) for x, y in spikes)
        body += f'<path d="{points}Z" {shapes.paint(fill, edge, radius / 18)}/>'
    return shapes.svg((2 * radius,) * 2, body)


@cached
def lifebelt(radius: int, colour: Colour) -> Surface:
    size, girth = radius * 0.24, radius * 0.13
    circle, eighth = f'<circle r="{size}"', 2 * pi * size / 8
    bands = shapes.paint(CLEAR, colour, girth).replace('linecap="round"', 'linecap="butt"')
    body = (
        f"{circle} {shapes.paint(CLEAR, theme.faded(theme.WHITE, 60), girth * 2)}/>"
        f'{circle} cy="{girth / 3}" {shapes.paint(CLEAR, theme.faded(NAVY, 170), girth * 1.15)}/>'
        f"{circle} {shapes.paint(CLEAR, theme.WHITE, girth)}/>"
        f'{circle} stroke-dasharray="{eighth}" {bands}/>'
    )
    return shapes.svg(
        (2 * round(radius * 0.4),) * 2, f'<g transform="scale(1 {SQUASH})">{body}</g>'
    )
