"""Drawing the ships. Each is on a disc of its seat's colour, so that it is easy to find."""

from itertools import pairwise

from pygame import FRect, Surface, Vector2
from pygame.transform import smoothscale_by

from engine.ui import theme
from engine.ui.canvas import Canvas, bearing
from engine.ui.frame import Frame
from engine.ui.tween import smooth, span
from rules.planet_hexx import events
from rules.planet_hexx.contract import HexxView
from rules.planet_hexx.state import GameState
from scenes.core.render_state import LANDS, RenderState
from scenes.planet_hexx import palette, tags
from scenes.planet_hexx.board import Board
from sprites import pictures, shapes
from sprites.cache import cached

_SOURCES = 128, 224
_DISC_SOURCE = 96
_EMBLEM = 0.5, 0.56, 0.21
_DISC = 0.48
"""The radius of a ship's disc, in widths of the ship."""
_EMBLEM_READS_FROM, _PIN = 76, 11
"""A ship that is smaller than this wears a badge too, so that colour is never its only mark."""
_PARKED = 30
"""The heading of a ship that has not flown yet."""
_PUFFS = 4
_RIM = 1.15
"""The outer radius of a disc's ink rim, in radii of the disc."""
# For each number of ships on a hex: their size, and their places in radii from its centre.
# They fill the top of the hex, and leave its name and its neighbours' names clear.
_SLOTS = {
    1: (0.82, [(-0.18, -0.25)]),
    2: (0.6, [(-0.44, -0.1), (0.14, -0.46)]),
    3: (0.52, [(-0.52, -0.06), (-0.2, -0.54), (0.06, -0.06)]),
    4: (0.47, [(-0.28, -0.56), (0.28, -0.56), (-0.5, -0.04), (0.06, -0.04)]),
}


@cached
def image(seat: int, width: int) -> Surface:
    """A ship with a white border, for use away from the board."""
    colour, emblem = theme.SEATS[seat], shapes.EMBLEMS[seat]
    ship = pictures.piece("planet_hexx/ship", width, colour, emblem, _EMBLEM)
    result = pictures.sprite("planet_hexx/ship.border.png", width).copy()
    result.blit(ship, (0, 0))
    return result


@cached
def _hull(seat: int, width: int) -> Surface:
    """A pale ship, which shows well against its disc."""
    paint = theme.mix(theme.WHITE, theme.SEATS[seat], 0.1)
    return pictures.piece("planet_hexx/ship", width, paint, shapes.EMBLEMS[seat], _EMBLEM)


@cached
def _disc(seat: int, radius: int) -> Surface:
    if radius != _DISC_SOURCE:  # Scaling is far quicker than drawing each size.
        return smoothscale_by(_disc(seat, _DISC_SOURCE), radius / _DISC_SOURCE)
    coats = (
        (1.24, theme.faded(palette.INK, 110)),
        (_RIM, palette.INK),
        (1.08, theme.WHITE),
        (0.99, theme.SEATS[seat]),
    )
    body = "".join(f'<circle r="{radius * share}" {shapes.paint(tint)}/>' for share, tint in coats)
    return shapes.mirrored((2 * round(radius * 1.24) + 2,) * 2, body)


class Ships:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._headings: dict[int, float] = {}
        self._tags: dict[tuple[int, str], FRect | None] = {}
        self._tags_for: object = None

    @property
    def _width(self) -> float:
        """Once the hexes are too small for names, a ship may fill one, so that it can be found."""
        radius = self._board.radius
        return 1.16 * radius if self._board.named else 30 + 0.7 * radius

    def position(self, state: GameState, seat: int) -> Vector2:
        place = self._board.place(state.players[seat].ship)
        return place + _slot(state, seat)[1] * self._board.camera.radius

    def draw(self, ui: Frame, render: RenderState[HexxView]) -> None:
        """Draw the ships, and name the viewer's, the active one and any that is pointed at."""
        state, viewer = render.view.state, render.view.seat
        self._draw_wake(ui, render)
        order = sorted(range(len(state.players)), key=lambda s: (s == state.active, s == viewer))
        discs = {seat: self._draw_ship(ui, render, seat) for seat in order}
        names = self._board.names
        if self._tags_for != (key := (discs, names, state.stocks)):
            self._tags_for, self._tags = key, {}
        for seat, disc in discs.items():
            moving = seat == state.active and state.first is not None
            if seat == viewer or moving or ui.pointing_at(("name", seat)):
                name = tags.short_name(render.voice, seat)
                if (seat, name) not in self._tags:
                    others = [*discs.values(), *filter(None, self._tags.values())]
                    pieces = [*others, *self._board.heaps(state)]
                    self._tags[seat, name] = tags.place(ui, name, disc, names, pieces)
                if tag := self._tags[seat, name]:
                    tags.draw(ui, seat, name, tag, disc)

    def draw_ghost(self, ui: Canvas, seat: int, at: Vector2, way: Vector2) -> None:
        at = at + self._lane
        ui.stamp(_disc(seat, ui.px(self._width * 0.7 * _DISC)), at, 0.55)
        ui.stamp(self._turned(ui, seat, bearing(way), 0.7), at, 0.9)

    def _turned(self, ui: Canvas, seat: int, heading: float, size: float) -> Surface:
        """A rotated ship. Its size and angle are rounded, so that most frames find it cached."""
        width = ui.px(self._width)
        source = next((step for step in _SOURCES if step >= 1.3 * width), _SOURCES[-1])
        zoom = max(round(width * size / 4), 1) * 4 / source
        return pictures.turned(_hull(seat, source), 15 * round(heading / 15) % 360, zoom)

    def _draw_wake(self, ui: Frame, render: RenderState[HexxView]) -> None:
        """Draw puffs of exhaust along the path of the current Move."""
        state, flying = render.view.state, isinstance(render.event, events.Flew)
        if (flight := state.flight or render.before.state.flight) is None:
            return
        legs = [*pairwise(map(self._board.place, flight.path))]
        flown = len(legs) - flying * (1 - render.t)
        for puff in range(int(flown * _PUFFS)):
            start, end = legs[puff // _PUFFS]
            at = start.lerp(end, puff % _PUFFS / _PUFFS) + self._lane
            ui.disc(at, 8, theme.SEATS[state.active], theme.WHITE, 2.5)

    @property
    def _lane(self) -> Vector2:
        return Vector2(_SLOTS[1][1][0]) * self._board.camera.radius

    def _draw_ship(self, ui: Frame, render: RenderState[HexxView], seat: int) -> FRect:
        """Draw one ship, and return the bounds of its disc."""
        state, event, t = render.view.state, render.event, render.t
        board, width = self._board, self._width
        size, offset = _slot(state, seat)
        size = ui.tween(("ship size", seat), size, 12)
        offset.update([ui.tween(("berth", seat, axis), offset[axis], 12) for axis in (0, 1)])
        tile = state.players[seat].ship
        at, spin, burning = board.place(tile), 0.0, False
        match event:
            case events.Flew(mover, origin) if mover == seat:
                start = board.place(origin)
                self._headings[seat] = bearing(at - start)
                at, burning = start.lerp(at, t), True
            case events.Jumped(mover, _, origin) if mover == seat and t < 1:
                at = at if t > 0.5 else board.place(origin)
                size, spin = size * max(abs(2 * t - 1), 0.05), 720 * smooth(t)
            case events.Shifted(tile=moved) if moved == tile:
                cell = render.before.state.galaxy.cell(tile)
                at = board.camera.place(cell).lerp(at, smooth(span(t, 0, LANDS)))
        at += offset * board.camera.radius
        heading = ui.tween(("heading", seat), self._headings.get(seat, _PARKED), 24, wrap=360)
        radius = width * size * _DISC
        ui.stamp(_disc(seat, 2 * ui.px(radius / 2)), at)
        if burning:
            flame = pictures.sprite("planet_hexx/flame.png", ui.px(width * 0.6))
            tail = Vector2(0, width * size * 0.55).rotate(heading)
            ui.stamp(flame, at + tail, angle=heading, zoom=size * (0.9 + 0.2 * ui.pulse(40)))
        ui.stamp(self._turned(ui, seat, heading + spin, size), at)
        if width * size < _EMBLEM_READS_FROM and not spin:
            badge = min(round(radius * 0.42), _PIN)
            pin = at + Vector2(-0.9, 0.44) * (_RIM * radius - badge)
            ui.disc(pin, badge + 2, palette.INK)
            ui.badge(seat, pin, badge)
        return FRect(at, (0, 0)).inflate(2 * radius, 2 * radius)


def _slot(state: GameState, seat: int) -> tuple[float, Vector2]:
    tile = state.players[seat].ship
    here = [other for other, player in enumerate(state.players) if player.ship == tile]
    size, places = _SLOTS[len(here)]
    return size, Vector2(places[here.index(seat)])
