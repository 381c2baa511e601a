"""Where the launchpad, Mars, Phobos and the Memorial are in this frame."""

from math import ceil, hypot

from pygame import FRect, Vector2

from engine.ui.camera import HexCamera
from engine.ui.frame import Frame
from engine.ui.spots import FINGERTIP
from rules.red_planet.board import PHOBOS
from rules.red_planet.ships import UNKNOWN
from rules.red_planet.table import Table
from scenes.red_planet import figures, tallies
from scenes.red_planet.globe import globe_of
from scenes.table.layout import Layout

FRAME = [(q, r) for q in range(-2, 3) for r in range(-2, 3) if abs(q + r) <= 2]
"""The camera looks at these hexes, whatever the map: they stand for the globe's disc."""
_FRAME_RADIUS = 4.22
_FULL_RADIUS = 352
_CORNER = Vector2(86, 74)
_CORNER_ROOM = 112
_SHORT_OF_TALLY, _INSIDE = 62, 14
_ONE_LINE = 140
"""A dock narrower than this has its destination on two lines."""


Route = tuple[Vector2, Vector2, Vector2]
"""A flight's start, the point that bends it, and its end."""


class Places:
    def __init__(self, ui: Frame, layout: Layout, camera: HexCamera, table: Table) -> None:
        self.layout, self.globe = layout, globe_of(table.board.cells)
        board, count = layout.board, len(table.docks)
        columns = 1 if count <= 3 else 2
        rows = ceil(count / columns)
        wide, high = min(board.w * 0.14 * (3 - columns) ** 0.5, 190), min(board.h / rows, 300)
        top = board.centery - rows * high / 2
        self.docks = [
            FRect(board.x + dock % columns * wide, top + dock // columns * high, wide, high)
            for dock in range(count)
        ]
        self.plate = 30 if wide >= _ONE_LINE else 50
        tallest = figures.rocket_height(max(ship.seats for ship in table.board.ships))
        self.rocket_width = min((high - self.plate - 4) / tallest, wide * 0.72)

        self.sky = sky = FRect(board.x + columns * wide, board.y, board.w - columns * wide, board.h)
        fit = _fitting_radius(sky)
        square = FRect(0, 0, 2 * fit, 2 * fit).move_to(centery=sky.centery)
        square.x = sky.x + max((sky.w - 2 * fit - _CORNER_ROOM) / 2, 4)
        camera.attach(ui, square)
        self.centre, self.radius = camera.place((0, 0)), camera.radius * _FRAME_RADIUS
        self.zoom: float = min(self.radius / _FULL_RADIUS, 1.6) ** 0.75
        """How large the tallies on Mars are drawn."""
        self.corner_zoom: float = min(fit / _FULL_RADIUS, 1) ** 0.6
        self.roomy = min(self.zoom, self.corner_zoom) * min(tallies.TARGET) >= FINGERTIP
        """Whether every count can be made a target for a finger at once."""
        self.phobos = Vector2(sky.right - _CORNER.x, sky.top + _CORNER.y)
        self.zoomed = not camera.fitted
        self.window = sky if self.zoomed else sky.inflate(40, 40)
        """The globe and its tallies are seen only through this."""
        self.phobos.y += (layout.menu.h + 16) * self.zoomed  # under the button that fits the board
        self.memorial = Vector2(sky.right - _CORNER.x, sky.bottom - _CORNER.y)

    def zone(self, zone: int) -> Vector2:
        return self.phobos if zone == PHOBOS else self.on_globe(self.globe.hearts[zone])

    def on_globe(self, point: Vector2) -> Vector2:
        return self.centre + point * self.radius

    def zone_zoom(self, zone: int) -> float:
        return self.corner_zoom if zone == PHOBOS else self.zoom

    def foot(self, dock: int) -> Vector2:
        return Vector2(self.docks[dock].centerx + 6, self.docks[dock].bottom - self.plate)

    def rocket(self, dock: int, seats: int) -> Vector2:
        return self.foot(dock) - (0, self.rocket_width * (figures.rocket_height(seats) / 2 - 0.03))

    def berth(self, dock: int, seats: int, place: int) -> Vector2:
        return self.rocket(dock, seats) + Vector2(
            0, self.rocket_width * figures.porthole(seats, place)
        )

    def seat(self, seat: int) -> Vector2:
        return Vector2(self.layout.seats[seat].midright) - (24, 0)

    def route(self, dock: int, zone: int) -> Route:
        start = self.foot(dock) - (0, self.rocket_width * 1.1)
        end = start + Vector2(110, -70) if zone == UNKNOWN else self.zone(zone)
        bend = start.lerp(end, 0.4) - (0, start.distance_to(end) * 0.26)
        bend.y = max(bend.y, self.sky.top - 20)
        return start, bend, end

    def course(self, dock: int, zone: int) -> Route:
        """The route as it is drawn: it stops short of the tally, but well inside the zone."""
        start, bend, end = self.route(dock, zone)
        if zone == UNKNOWN:
            return start, bend, end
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
    while hypot(sky.w - radius - _CORNER.x, sky.h / 2 - _CORNER.y) - radius < _CORNER_ROOM:
        radius -= 4
    return radius
