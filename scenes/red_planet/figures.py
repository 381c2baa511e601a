"""Astronauts and rockets, at any place and size."""

from pygame import Surface, Vector2
from pygame.transform import rotozoom

from engine.ui import theme
from engine.ui.canvas import Canvas
from engine.ui.frame import Frame
from rules.red_planet.ships import Ship
from sprites import pictures
from sprites.cache import cached
from sprites.shapes import EMBLEMS

STANDING = "astronaut"
STRIDES = "astronaut-left", STANDING, "astronaut-right", STANDING
_CHEST = 0.5, 0.63, 0.27

HOVER = 24, 0.625
"""The angle and size of a ship that has lifted off, and waits to cross."""

# In widths of a rocket's picture.
BERTH = 1 / 3
PORTHOLE = 0.137
_NOSE_AND_TAIL = 0.8


def astronaut(ui: Canvas, seat: int, width: float, pose: str = STANDING) -> Surface:
    name = f"red_planet/{pose}"
    return pictures.piece(name, ui.px(width), theme.SEATS[seat], EMBLEMS[seat], _CHEST)


def rocket_height(seats: int) -> float:
    return _NOSE_AND_TAIL + seats * BERTH


def porthole(seats: int, place: int) -> float:
    """How far below a rocket's middle a seat is. They fill from the top."""
    return (place - (seats - 1) / 2) * BERTH


def rocket(ui: Canvas, ship: Ship, width: float) -> Surface:
    return _rocket(ship.seats, ship.crew, ui.px(width))


@cached
def _rocket(seats: int, crew: tuple[int, ...], width: int) -> Surface:
    canvas = Canvas(pictures.sprite(f"red_planet/rocket-{seats}.png", width).copy(), scale=1)
    for place, seat in enumerate(crew):
        at = canvas.rect.centerx, canvas.rect.centery + width * porthole(seats, place)
        canvas.badge(seat, at, width * PORTHOLE)
    return canvas.surface


def draw_flying(
    ui: Frame, ship: Ship, at: Vector2, width: float, zoom: float, angle: float, thrust: float
) -> None:
    flame, hull = _flame(ui.px(width * 0.75)), rocket(ui, ship, width)
    if (angle, zoom) == HOVER:  # Ships wait like this for long, so it is worth keeping.
        flame, hull = _hovering(flame), _hovering(hull)
    else:
        flame, hull = (rotozoom(part, -angle, zoom) for part in (flame, hull))
    tail = width * zoom * (rocket_height(ship.seats) / 2 + 0.2)
    ui.stamp(flame, at + Vector2(0, tail).rotate(angle), thrust * (0.8 + 0.2 * ui.pulse(37)))
    ui.stamp(hull, at)


@cached
def _flame(width: int) -> Surface:
    """The picture's flame starts at its middle, so the top is left off."""
    whole = pictures.sprite("red_planet/flame.png", width)
    top = round(whole.height * 0.45)
    return whole.subsurface(0, top, width, whole.height - top)


@cached
def _hovering(image: Surface) -> Surface:
    return rotozoom(image, -HOVER[0], HOVER[1])
