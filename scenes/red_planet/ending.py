"""The zones light up in their leaders' colours, and a front page announces the result."""

from collections.abc import Callable

from pygame import Surface, Vector2
from pygame.transform import rotozoom

from engine.ui import theme
from engine.ui.frame import Frame
from engine.ui.tween import ease_out, smooth, span, there_and_back
from rules.core import language
from rules.red_planet.board import ZONES
from rules.red_planet.contract import RedPlanetView
from scenes.core.ending import REVEAL, Ending, Stage
from scenes.core.layout import Layout
from scenes.red_planet import board, front_page
from scenes.red_planet.context import DrawContext
from scenes.red_planet.scenery import BACKDROP, SHADED, light
from sprites import pictures

_FIRST_ZONE, _LAST_ZONE = 0.4, 1.9
_THROWN, _LANDED = REVEAL - 0.3, REVEAL + 0.6
_TILT = 3
_WINNERS_WASH, _OTHERS_WASH = 150, 70


class RedPlanetEnding(Ending[RedPlanetView]):
    sounds = (_FIRST_ZONE, "march"), (_LANDED - 0.1, "card")

    def __init__(self, stage: Stage[RedPlanetView], context: Callable[[], DrawContext]) -> None:
        """`context` gives the context in which the board was last drawn."""
        super().__init__(stage)
        self._context = context
        self._page: tuple[object, Surface] = None, Surface((0, 0))

    def draw(self, ui: Frame, layout: Layout, t: float) -> None:
        self.draw_board(ui, layout)
        ctx = self._context()
        docks = layout.board.move_to(w=ctx.places.sky.x - layout.board.x)
        with ui.clipped(docks):  # The launchpad has closed, and makes way for the paper.
            ui.stamp(pictures.night_sky(BACKDROP, ui.surface.size), ui.rect.center, span(t, 0, 1))
        self._draw_zones(ctx, t)
        board.draw_tallies(ctx)
        if thrown := span(t, _THROWN, _LANDED):
            box = front_page.PAGE.fit(docks.inflate(-4, -50)).move_to(x=docks.x + 22)
            if self._page[0] != (key := (ui.px(box.w), language.current())):
                page = front_page.paint(ui.px(box.w), self.render, self.winners)
                self._page = key, rotozoom(page, _TILT, 1)
            at = ctx.places.centre.lerp(box.center, smooth(thrown))
            zoom = 1 if thrown == 1 else ease_out(thrown) + 0.15 * there_and_back(thrown)
            ui.stamp(self._page[1], at, angle=-720 * (1 - ease_out(thrown)), zoom=zoom)

    def _draw_zones(self, ctx: DrawContext, t: float) -> None:
        """The zones light up in turn, with the winners' last. A tied zone stays in shadow."""
        ui, places = ctx.ui, ctx.places
        owners = {z: ctx.zones[z].leaders[0] for z in ZONES if len(ctx.zones[z].leaders) == 1}
        order = sorted(owners, key=lambda zone: (owners[zone] in self.winners, owners[zone]))
        pace = (_LAST_ZONE - _FIRST_ZONE) / max(len(order) - 1, 1)
        dues = {zone: _FIRST_ZONE + index * pace for index, zone in enumerate(order)}
        for zone in ZONES:
            if not (lit := span(t, dues[zone], dues[zone] + 0.6) if zone in dues else 0):
                light(ui, places, zone, *SHADED)
                continue
            won, colour = owners[zone] in self.winners, theme.SEATS[owners[zone]]
            light(ui, places, zone, colour, _WINNERS_WASH if won else _OTHERS_WASH)
            ui.glow(places.zone(zone), places.radius * 0.45, theme.WHITE, 1 - lit)
            for index in range(3 * won):
                spread = Vector2(places.box(zone).size) * 0.3
                at = Vector2(1, 0).rotate(120 * index + 50 * zone).elementwise() * spread
                twinkle = there_and_back((ui.ambient_time * 0.5 + (index + 0.5) / 3) % 1)
                ui.sprite("red_planet/vista/glint.png", places.zone(zone) + at, 64, lit * twinkle)
