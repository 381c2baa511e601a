"""All that seldom changes, kept as one picture: sky, globe, gantries, leaders and routes."""

from pygame import Surface, Vector2

from engine.ui import theme
from engine.ui.canvas import Canvas
from rules.red_planet.board import PHOBOS, ZONES
from scenes.red_planet import routes, survey, words
from scenes.red_planet.moment import Moment
from scenes.red_planet.places import Places
from sprites import pictures
from sprites.shapes import CLEAR, Colour

BACKDROP = "red_planet/backdrop.jpg"
MOON = 66

Tint = tuple[Colour, int]
"""A colour for a zone's rim, and the alpha with which it washes the rest."""
SHADED: Tint = words.SOOT, 140


class Scenery:
    def __init__(self) -> None:
        self._placement: object = None
        self._marks: object = None
        self._bare = self._marked = Surface((0, 0))

    def draw(self, now: Moment) -> None:
        ui, places = now.ui, now.places
        placement = ui.surface.size, ui.text_scale, tuple(places.centre), places.radius
        if placement != self._placement:
            self._placement, self._marks = placement, None
            self._bare = _bare(ui, places)
            self._marked = self._bare.copy()
        marks = _tints(now), routes.courses(now)
        if marks != self._marks:
            self._marks = marks
            self._mark(places, *marks)
            ui.touch()
        ui.put(self._marked)

    def _mark(self, places: Places, tints: dict[int, Tint], courses: dict[int, int]) -> None:
        canvas = Canvas(self._marked)
        with canvas.clipped(places.layout.board.union(places.sky.inflate(40, 40))):
            canvas.surface.blit(self._bare, (0, 0))
            for zone, tint in tints.items():
                light(canvas, places, zone, *tint)
            for dock, zone in courses.items():
                routes.draw_dotted(canvas, places.course(dock, zone))


def _tints(now: Moment) -> dict[int, Tint]:
    """Each zone is edged in its leader's colour. While some are targets, the rest go dark."""
    if now.choices and any(now.lit(("zone", zone)) for zone in ZONES):
        return {zone: SHADED for zone in ZONES if not now.lit(("zone", zone))}
    leaders = enumerate(tally.leaders for tally in now.zones)
    return {zone: (theme.SEATS[seats[0]], 0) for zone, seats in leaders if len(seats) == 1}


def draw_moon(ui: Canvas, places: Places) -> None:
    ui.sprite("red_planet/phobos.png", places.phobos, MOON * places.corner_zoom / survey.LIMB)


def light(
    ui: Canvas, places: Places, zone: int, colour: Colour, wash: int, alpha: float = 1
) -> None:
    if zone == PHOBOS:
        ui.disc(places.phobos, MOON * places.corner_zoom, theme.faded(colour, wash), colour, 5)
        return
    picture = survey.lit_zone(places.globe, zone, ui.px(places.radius), colour, wash)
    with ui.clipped(places.window):
        ui.stamp(picture, places.on_globe(Vector2(places.globe.boxes[zone].center)), alpha)


def _bare(ui: Canvas, places: Places) -> Surface:
    canvas, width = (
        Canvas(pictures.night_sky(BACKDROP, ui.surface.size).copy()),
        places.rocket_width,
    )
    with canvas.clipped(places.window):
        canvas.stamp(survey.ground(places.globe, ui.px(places.radius)), places.centre)
    draw_moon(canvas, places)
    if places.zoomed:
        canvas.panel(places.sky.inflate(6, 6), CLEAR, words.BRASS, 6, 4)
    for dock in range(len(places.docks)):
        canvas.sprite("red_planet/gantry.png", places.foot(dock) - (3, width * 0.79), width * 1.32)
    return canvas.surface
