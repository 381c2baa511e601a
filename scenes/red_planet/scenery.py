"""The cached picture of what seldom changes: the sky, globe, ramps, leaders and routes."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect, Surface, Vector2

from engine.ui import theme
from engine.ui.canvas import Canvas
from engine.ui.heap import trim_heap
from rules.red_planet.board import PHOBOS, ZONES
from scenes.red_planet import globe_art, routes
from scenes.red_planet.context import DrawContext
from scenes.red_planet.palette import BRASS, SOOT
from scenes.red_planet.places import MOON, Places
from sprites import cache, pictures, shapes
from sprites.shapes import CLEAR, Colour

BACKDROP = "red_planet/backdrop.jpg"
_BAY, _BAY_EDGE = theme.faded(SOOT, 110), theme.faded(BRASS, 50)
_RAMP = 6.4
"""The length of a ramp's picture, in porthole pitches."""

Tint = tuple[Colour, int]
"""The colour of a zone's rim, and the alpha of the same colour over its inside."""
SHADED: Tint = SOOT, 150
TARGET: Tint = theme.GOLD, 0
FOCUSED: Tint = theme.WHITE, 44


class _Marks(NamedTuple):
    leaders: list[tuple[int, ...]]
    tints: list[Tint | None]
    courses: dict[int, int]


class Scenery:
    def __init__(self) -> None:
        self._sizes: object = None
        self._centre = Vector2()
        self._marks: _Marks | None = None
        self._ground = self._picture = Surface((0, 0))

    def draw(self, ctx: DrawContext) -> None:
        ui, places = ctx.ui, ctx.places
        sizes = ui.surface.size, ui.text_scale, tuple(places.sky), places.radius
        stale = FRect()
        if sizes != self._sizes:
            if self._sizes:
                cache.drop_made_by(globe_art.__name__)
                trim_heap()
            self._sizes, stale = sizes, ui.rect
            del self._ground  # This frees its memory for the new one.
            self._ground = globe_art.ground(places.globe, ui.px(places.radius))
            if self._picture.size != ui.surface.size:
                self._picture = shapes.opaque(ui.surface.size)
        elif places.centre != self._centre:  # A drag moves only what is in the globe's window.
            stale = places.window
        marks = _Marks([tally.leaders for tally in ctx.zones], _tints(ctx), routes.courses(ctx))
        if self._marks and marks != self._marks:
            changed = _changed(places, self._marks, marks)
            stale = changed.union(stale or changed)
        self._centre, self._marks = places.centre, marks
        pictures.night_sky(BACKDROP, ui.surface.size)  # This keeps it cached for the next change.
        if stale:
            self._paint(places, marks, stale)
            ui.mark_dirty(ui.pixels(stale))
        ui.put(self._picture)

    def _paint(self, places: Places, marks: _Marks, area: FRect) -> None:
        canvas = Canvas(self._picture)
        with canvas.clipped(area):
            _paint_bare(canvas, places, self._ground)
            for zone in ZONES:
                if _reach(places, zone).colliderect(area):
                    claim(canvas, places, zone, marks.leaders[zone])
                    if tint := marks.tints[zone]:
                        light(canvas, places, zone, *tint)
            with canvas.clipped(places.layout.board.union(places.window)):
                for dock, zone in marks.courses.items():
                    routes.draw_faint(canvas, places.course(dock, zone))


def _reach(places: Places, zone: int) -> FRect:
    """The box that a zone's marks stay within."""
    return places.box(zone).inflate(16, 16)


def _changed(places: Places, old: _Marks, new: _Marks) -> FRect:
    first, *rest = [
        _reach(places, zone)
        for zone in ZONES
        if (old.leaders[zone], old.tints[zone]) != (new.leaders[zone], new.tints[zone])
    ] + [routes.bounds(places.course(*pair)) for pair in old.courses.items() ^ new.courses.items()]
    return first.unionall(rest)


def _tints(ctx: DrawContext) -> list[Tint | None]:
    """Zones that are not targets are shaded, as are those that a production has yet to reach."""
    if (reached := ctx.paying) is not None:
        return [SHADED if zone > reached else None for zone in ZONES]
    lit = [ctx.lit(("zone", zone)) for zone in ZONES]
    if not (any(lit) or ctx.wants_parties):
        return [None] * len(lit)
    return [TARGET if is_lit else SHADED for is_lit in lit]


def claim(ui: Canvas, places: Places, zone: int, seats: Sequence[int]) -> None:
    """Paint a zone in its leader's colour. A tied zone stays bare."""
    if len(seats) != 1:
        return
    colour = theme.SEATS[seats[0]]
    if zone == PHOBOS:
        ui.disc(places.phobos, MOON * places.corner_zoom + 2, theme.faded(colour, 90), colour, 4)
    else:
        _lay(
            ui, places, zone, globe_art.territory(places.globe, zone, ui.px(places.radius), colour)
        )


def draw_moon(ui: Canvas, places: Places) -> None:
    ui.sprite(
        "red_planet/phobos.png", places.phobos, MOON * places.corner_zoom / globe_art.RADIUS_SHARE
    )


def light(ui: Canvas, places: Places, zone: int, colour: Colour, wash: int) -> None:
    if zone == PHOBOS:
        ui.disc(places.phobos, MOON * places.corner_zoom, theme.faded(colour, wash), colour, 5)
        return
    _lay(
        ui, places, zone, globe_art.lit_zone(places.globe, zone, ui.px(places.radius), colour, wash)
    )


def _lay(ui: Canvas, places: Places, zone: int, picture: Surface) -> None:
    with ui.clipped(places.window):
        ui.stamp(picture, places.on_globe(Vector2(places.globe.boxes[zone].center)))


def _paint_bare(canvas: Canvas, places: Places, ground: Surface) -> None:
    canvas.sky(BACKDROP)
    with canvas.clipped(places.window):
        canvas.stamp(ground, places.centre)
    draw_moon(canvas, places)
    if places.zoomed:
        canvas.panel(places.sky.inflate(6, 6), CLEAR, BRASS, 6, 4)
    ramp = pictures.sprite(f"red_planet/ramp-{places.tilt}.png", canvas.px(places.pitch * _RAMP))
    for dock in range(len(places.docks)):
        canvas.panel(places.docks[dock].inflate(0, -3), _BAY, _BAY_EDGE, 14)
        foot = canvas.pixels(places.plate(dock))
        canvas.put(ramp, foot.x, foot.y - ramp.height + 1)
