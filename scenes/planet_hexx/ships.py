"""The rockets, at rest and in flight."""

from pygame import Surface, Vector2

from engine.ui import theme
from engine.ui.canvas import Canvas, bearing
from engine.ui.frame import Frame
from engine.ui.tween import smooth, span
from rules.planet_hexx import events
from rules.planet_hexx.state import HexxView
from rules.planet_hexx.table import Table
from scenes.planet_hexx import comic
from scenes.planet_hexx.starmap import LANDS, Starmap
from scenes.table.parts import Showing
from sprites import pictures, shapes
from sprites.cache import cached

_SOURCES = 128, 224
_EMBLEM_READS_FROM, _PIN = 88, 12
"""A ship that is smaller than this wears a badge too, so that colour is never its only mark."""
_PARKED = 35
"""The heading of a ship that has not flown yet."""
# For each number of ships on a hex: their size, and their places in radii from its centre.
_BERTHS = {
    1: (0.9, [(-0.2, -0.14)]),
    2: (0.72, [(-0.38, -0.22), (0.16, 0)]),
    3: (0.62, [(-0.46, -0.04), (0.02, -0.42), (0.3, 0.1)]),
    4: (0.58, [(-0.3, -0.42), (0.24, -0.42), (-0.42, 0.12), (0.12, 0.12)]),
}


@cached
def image(seat: int, width: int) -> Surface:
    """It has a white border, like a sticker, to stand out from the busiest picture."""
    colour, emblem = theme.SEATS[seat], shapes.EMBLEMS[seat]
    ship = pictures.piece("planet_hexx/ship", width, colour, emblem, (0.5, 0.56, 0.21))
    result = pictures.sprite("planet_hexx/ship.border.png", width).copy()
    result.blit(ship, (0, 0))
    return result


class Ships:
    def __init__(self, starmap: Starmap) -> None:
        self._starmap = starmap
        self._headings: dict[int, float] = {}

    @property
    def _width(self) -> float:
        """A ship shrinks more slowly than the hexes, so that it can be found in a large galaxy."""
        return 40 + 0.82 * self._starmap.radius

    def berth(self, table: Table, seat: int) -> Vector2:
        place = self._starmap.place(table.players[seat].ship)
        return place + _berth(table, seat)[1] * self._starmap.camera.radius

    def draw(self, ui: Frame, showing: Showing[HexxView]) -> None:
        table = showing.view.table
        if showing.live and table.first is not None:
            self._mark_active(ui, table)
        for seat in sorted(range(len(table.players)), key=lambda seat: seat == table.active):
            self._draw_ship(ui, showing, seat)

    def draw_ghost(self, ui: Canvas, seat: int, at: Vector2, way: Vector2) -> None:
        ui.stamp(self._turned(ui, seat, bearing(way), 0.68), at, 0.7)

    def _mark_active(self, ui: Frame, table: Table) -> None:
        at, colour = self.berth(table, table.active), theme.SEATS[table.active]
        radius = self._width * (_berth(table, table.active)[0] + 0.1) / 2
        halo = shapes.disc(ui.px(radius), theme.faded(colour, 90), colour, ui.px(4))
        ui.stamp(halo, at, 0.4 + 0.6 * ui.pulse())

    def _turned(self, ui: Canvas, seat: int, heading: float, size: float) -> Surface:
        """From one of a few large pictures, in coarse steps, so that most frames find it made."""
        width = ui.px(self._width)
        source = next((step for step in _SOURCES if step >= 1.5 * width), _SOURCES[-1])
        zoom = max(round(width * size / 3), 1) * 3 / source
        return pictures.turned(image(seat, source), 5 * round(heading / 5) % 360, zoom)

    def _draw_ship(self, ui: Frame, showing: Showing[HexxView], seat: int) -> None:
        table, event, t = showing.view.table, showing.event, showing.t
        starmap, width = self._starmap, self._width
        size, offset = _berth(table, seat)
        size = ui.glide(("ship size", seat), size, 12)
        offset.update([ui.glide(("berth", seat, axis), offset[axis], 12) for axis in (0, 1)])
        tile = table.players[seat].ship
        at, spin, burning = starmap.place(tile), 0.0, False
        match event:
            case events.Flew(mover, origin) if mover == seat:
                start = starmap.place(origin)
                self._headings[seat] = bearing(at - start)
                at, burning = start.lerp(at, t), True
            case events.Jumped(mover, _, origin) if mover == seat and t < 1:
                at = at if t > 0.5 else starmap.place(origin)
                size, spin = size * max(abs(2 * t - 1), 0.05), 720 * smooth(t)
            case events.Shifted(tile=moved, origin=cell) if moved == tile:
                at = starmap.camera.place(cell).lerp(at, smooth(span(t, 0, LANDS)))
        at += offset * starmap.camera.radius
        heading = ui.glide(("heading", seat), self._headings.get(seat, _PARKED), 24, wrap=360)
        if burning:
            flame = pictures.sprite("planet_hexx/flame.png", ui.px(width * 0.6))
            tail = Vector2(0, width * size * 0.55).rotate(heading)
            ui.stamp(flame, at + tail, angle=heading, zoom=size * (0.9 + 0.2 * ui.pulse(40)))
        ui.stamp(self._turned(ui, seat, heading + spin, size), at)
        if width * size < _EMBLEM_READS_FROM and not spin:
            pin = at + Vector2(-0.3, 0.22) * width * size
            ui.disc(pin, _PIN + 3, comic.INK)
            ui.badge(seat, pin, _PIN)


def _berth(table: Table, seat: int) -> tuple[float, Vector2]:
    tile = table.players[seat].ship
    here = [other for other, player in enumerate(table.players) if player.ship == tile]
    size, places = _BERTHS[len(here)]
    return size, Vector2(places[here.index(seat)])
