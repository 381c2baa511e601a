"""Where the launchpad, Mars, Phobos and the Memorial are in this frame."""

from math import hypot, radians, sin
from typing import NamedTuple

from pygame import FRect, Vector2

from engine.ui.camera import HexCamera
from engine.ui.frame import Frame
from rules.red_planet.board import PHOBOS, UNKNOWN
from rules.red_planet.state import GameState
from scenes.core.layout import Layout
from scenes.red_planet import pieces
from scenes.red_planet.globe import globe_of
from scenes.red_planet.pieces import Pose
from scenes.red_planet.room import FULL_RADIUS, Room

FRAME = [(q, r) for q in range(-2, 3) for r in range(-2, 3) if abs(q + r) <= 2]
"""The camera frames these hexes whatever the map is, because they match the globe's disc."""
MOON = 100
_MOON_CORNER = Vector2(-MOON - 12, MOON + 30)
"""Where Phobos is, from the top right corner of the sky."""
_MOON_RIM = [Vector2(MOON / FULL_RADIUS, 0).rotate(degrees) for degrees in range(0, 360, 10)]
_MOON_ROOM = Room([_MOON_RIM], Vector2(), -_MOON_CORNER.y / FULL_RADIUS)
_FRAME_RADIUS = 4.22
_CORNER = Vector2(92, 74)
_CORNER_ROOM = 112
_DECK = Vector2(44, 46)
_SHORT_OF_TALLY, _INSIDE = 62, 14
_PLATE, _NARROWEST = 32, 270
_RAMPS = 20, 12, 6, 0
"""The tilts that have a picture. The steepest that fits is used."""
_AXIS = 1.08
"""How many pitches a rocket's tail lies above its plate."""


Route = tuple[Vector2, Vector2, Vector2]
"""The start, control point and end of a quadratic Bézier curve."""


class Stand(NamedTuple):
    """Where a zone's tally is drawn, and how."""

    at: Vector2
    abreast: int
    zoom: float
    shrink: float
    """The parties' own scale, which is below 1 in a zone that is too crowded for them."""


class Places:
    def __init__(self, ui: Frame, layout: Layout, camera: HexCamera, state: GameState) -> None:
        self.layout, self.globe = layout, globe_of(state.board.cells)
        board, count = layout.board.inflate(-12, -8), len(state.docks)
        high = min(board.h / count, 250)
        self._most_seats = max(4, *(ship.seats for ship in state.board.ships))
        longest = pieces.rocket_length(self._most_seats)
        self.pitch = min(min(board.w * 0.275, 372) / longest, (high - _PLATE) / (_AXIS + 1.04))
        """The distance from one porthole to the next."""
        wide, top = max(self.pitch * longest + 12, _NARROWEST), board.centery - count * high / 2
        self.docks = [FRect(board.x, top + dock * high, wide, high) for dock in range(count)]
        spare = (high - _PLATE) / self.pitch - _AXIS - 0.7
        self.tilt = next(tilt for tilt in _RAMPS if sin(radians(tilt)) * (longest - 1) <= spare)

        self.sky = sky = FRect(board.x + wide, board.y, board.w - wide, board.h)
        fit = _fitting_radius(sky)
        square = FRect(0, 0, 2 * fit, 2 * fit).move_to(centery=sky.centery)
        square.x = sky.x + max((sky.w - 2 * fit - _CORNER_ROOM) / 2, 4)
        camera.window = sky
        camera.attach(ui, square)
        self.centre, self.radius = camera.place((0, 0)), camera.radius * _FRAME_RADIUS
        self.zoom: float = min(self.radius / FULL_RADIUS, 1.6) ** 0.75
        """How large the tallies on Mars are drawn."""
        self.corner_zoom: float = min(fit / FULL_RADIUS, 1) ** 0.6
        self.phobos = sky.topright + _MOON_CORNER * self.corner_zoom
        self.ship_deck = sky.topleft + _DECK
        self.event_deck = Vector2(sky.left + _DECK.x, sky.bottom - _DECK.y)
        self.zoomed = not camera.fitted
        self.window = sky if self.zoomed else sky.inflate(40, 40)
        """The globe and its tallies are clipped to this."""
        self.memorial = Vector2(sky.right - _CORNER.x, sky.bottom - _CORNER.y)
        self.memorial.y -= (
            layout.menu.h + 10
        ) * self.zoomed  # It moves above the Fit board button.

    def zone(self, zone: int) -> Vector2:
        return self.phobos if zone == PHOBOS else self.on_globe(self.globe.hearts[zone])

    def on_globe(self, point: Vector2) -> Vector2:
        return self.centre + point * self.radius

    def box(self, zone: int) -> FRect:
        if zone == PHOBOS:
            return FRect(self.phobos, (0, 0)).inflate(Vector2(2 * MOON * self.corner_zoom))
        box = self.globe.boxes[zone]
        return FRect(self.on_globe(Vector2(box.topleft)), Vector2(box.size) * self.radius)

    def zone_zoom(self, zone: int) -> float:
        return self.corner_zoom if zone == PHOBOS else self.zoom

    def stand(self, zone: int, parties: int) -> Stand:
        if zone == PHOBOS:
            room, centre, radius = _MOON_ROOM, self.phobos, FULL_RADIUS * self.corner_zoom
        else:
            room, centre, radius = self.globe.rooms[zone], self.centre, self.radius
        at, abreast, size = room.fit(parties)
        zoom = self.zone_zoom(zone)
        shrink = min(size * radius / FULL_RADIUS / zoom, 1)
        return Stand(centre + at * radius, abreast, zoom, shrink)

    def plate(self, dock: int) -> FRect:
        cell = self.docks[dock]
        return FRect(cell.x + 6, cell.bottom - _PLATE, cell.w - 12, _PLATE - 4)

    def docked(self, dock: int, seats: int) -> Pose:
        lift = Vector2(0.9 * sin(radians(self.tilt)), -_AXIS) * self.pitch
        tail = Pose(self.plate(dock).topleft + lift, self.tilt)
        return Pose(tail.ahead(self.pitch * pieces.rocket_length(seats) / 2), self.tilt)

    def aloft(self, dock: int) -> Pose:
        """Where a ship that has left early waits for the round's end."""
        return Pose(self.docked(dock, 4).ahead(self.pitch * 0.9) - (0, 18), self.tilt + 10, 0.62)

    def berth(self, dock: int, seats: int, place: int) -> Vector2:
        return self.docked(dock, seats).ahead(self.pitch * pieces.porthole(seats, place))

    def seat(self, seat: int) -> Vector2:
        return Vector2(self.layout.holdings[seat].topleft) + Vector2(10, 12)

    def route(self, start: Vector2, zone: int) -> Route:
        end = self.zone(zone)
        bend = start.lerp(end, 0.4) - (0, start.distance_to(end) * 0.22)
        bend.y = max(bend.y, self.sky.top - 20)
        return start, bend, end

    def course(self, dock: int, zone: int) -> Route:
        """The route as it is drawn: it stops short of the tally, but well inside the zone."""
        seats = self._most_seats
        mouth = self.docked(dock, seats).ahead(self.pitch * pieces.rocket_length(seats) / 2)
        if zone == UNKNOWN:
            return mouth, mouth + Vector2(30, -10), mouth + Vector2(70, -40)
        start, bend, end = self.route(mouth, zone)
        back = Vector2().move_towards(bend - end, 1)
        for gap in range(_SHORT_OF_TALLY, 0, -6):
            if zone == PHOBOS or self.zone_at(end + back * (gap + _INSIDE)) == zone:
                return start, bend, end + back * gap
        return start, bend, end

    def zone_at(self, point: Vector2) -> int | None:
        return self.globe.zone_at((point - self.centre) / self.radius)


def on_route(route: Route, t: float) -> Vector2:
    start, bend, end = route
    return start.lerp(bend, t).lerp(bend.lerp(end, t), t)


def _fitting_radius(sky: FRect) -> float:
    """The largest globe that leaves the right-hand corners to Phobos and the Memorial."""
    radius = min(sky.w, sky.h) / 2 - 4
    while hypot(sky.w - radius + _MOON_CORNER.x, sky.h / 2 - _MOON_CORNER.y) - radius < MOON + 12:
        radius -= 4
    return radius
