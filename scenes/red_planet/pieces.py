"""Drawing astronauts and rockets, at any place and size."""

from math import ceil
from typing import NamedTuple

import pygame
from pygame import Surface, Vector2
from pygame.math import lerp
from pygame.transform import rotate, rotozoom

from engine.ui import theme
from engine.ui.canvas import Canvas
from engine.ui.frame import Frame
from rules.red_planet.board import Ship
from sprites import pictures, shapes
from sprites.cache import cached
from sprites.shapes import EMBLEMS, Colour

STANDING = "astronaut"
STRIDES = "astronaut-left", STANDING, "astronaut-right", STANDING
_CHEST = 0.5, 0.63, 0.27

# These lengths are in pitches. A pitch is the distance from one porthole to the next.
PORTHOLE = 0.41
_NOSE_AND_TAIL = 2.4


def astronaut(ui: Canvas, seat: int, width: float, pose: str = STANDING) -> Surface:
    name = f"red_planet/{pose}"
    return pictures.piece(name, ui.px(width), theme.SEATS[seat], EMBLEMS[seat], _CHEST)


@cached
def outlined(figure: Surface, line: int, colour: Colour) -> Surface:
    """Add an outline, so that a figure stands out on ground of its own colour."""
    shape, result = figure.copy(), shapes.blank((figure.width + 2 * line, figure.height + 2 * line))
    shape.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)
    shape.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    for degrees in range(0, 360, 45):
        result.blit(shape, Vector2(line + 0.5) + Vector2(line, 0).rotate(degrees))
    result.blit(figure, (line, line))
    return result


def rocket_length(seats: int) -> float:
    return _NOSE_AND_TAIL + seats


def porthole(seats: int, place: int) -> float:
    """How far ahead of a rocket's middle a seat is. They fill from the nose."""
    return (seats - 1) / 2 - place


def rocket(ui: Canvas, ship: Ship, pitch: float, tilt: int = 0) -> Surface:
    """A rocket that points to the right, tilted up by `tilt` degrees."""
    return _rocket(ship.seats, ship.crew, ui.px(pitch * rocket_length(ship.seats)), tilt)


@cached
def _rocket(seats: int, crew: tuple[int, ...], length: int, tilt: int) -> Surface:
    hull = pictures.turned(
        pictures.sprite(f"red_planet/rocket-{seats}.png", 2 * length), -tilt, 0.5
    )
    canvas, pitch = Canvas(hull.copy(), scale=1), length / rocket_length(seats)
    for place, seat in enumerate(crew):
        at = canvas.rect.center + Vector2(pitch * porthole(seats, place), 0).rotate(-tilt)
        canvas.badge(seat, at, pitch * PORTHOLE)
    return canvas.surface


class Pose(NamedTuple):
    at: Vector2
    tilt: float
    zoom: float = 1

    def towards(self, other: "Pose", t: float) -> "Pose":
        tilt, zoom = lerp(self.tilt, other.tilt, t), lerp(self.zoom, other.zoom, t)
        return Pose(self.at.lerp(other.at, t), tilt, zoom)

    def ahead(self, distance: float) -> Vector2:
        return self.at + Vector2(distance * self.zoom, 0).rotate(-self.tilt)


def draw_flying(
    ui: Frame, ship: Ship, pose: Pose, pitch: float, thrust: float, *, steady: bool = False
) -> None:
    """A `steady` ship keeps its tilt and size for a while, so its picture is cached."""
    turn = _rotated if steady else rotozoom
    # The flame turns and shrinks in steps, so that it can be cached.
    flame = _rotated(_flame(ui.px(pitch * 2.2)), 6 * round(pose.tilt / 6), ceil(pose.zoom * 6) / 6)
    tail = pose.ahead(-pitch * (rocket_length(ship.seats) / 2 + 0.6))
    ui.stamp(flame, tail, thrust * (0.8 + 0.2 * ui.pulse(37)))
    ui.stamp(turn(rocket(ui, ship, pitch), pose.tilt, pose.zoom), pose.at)


@cached
def _flame(width: int) -> Surface:
    """A flame that points left, cut from a sprite in which it points down."""
    whole = pictures.sprite("red_planet/flame.png", width)
    top = round(whole.height * 0.45)
    return rotate(whole.subsurface(0, top, width, whole.height - top), -90)


@cached
def _rotated(image: Surface, tilt: float, zoom: float) -> Surface:
    return rotozoom(image, tilt, zoom)
