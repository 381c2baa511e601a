"""The lines from ships to their zones, and from a half-made choice to its target."""

from collections.abc import Iterable
from itertools import pairwise

import pygame
from pygame import FRect, Rect, Vector2

from engine.ui import theme
from engine.ui.canvas import Canvas
from engine.ui.tween import smooth
from rules.red_planet import events
from rules.red_planet.actions import Verb
from rules.red_planet.board import PHOBOS, UNKNOWN
from scenes.red_planet.context import DrawContext
from scenes.red_planet.palette import PARCHMENT, SOOT
from scenes.red_planet.places import Route, on_route
from sprites import shapes
from sprites.shapes import Colour

_FAINT = 96
_BENDS = 18
_BAND = 192
_BELOW_MOON = Vector2(-60, 60)


def courses(ctx: DrawContext) -> dict[int, int]:
    """The zone of each dock's ship, where it is known and not being changed."""
    event, docks = ctx.render.event, ctx.render.counted.state.docks
    turning = event.dock if isinstance(event, events.Redirected) else None
    known = ((dock, ship.zone) for dock, ship in enumerate(docks) if ship and dock != turning)
    return {dock: zone for dock, zone in known if zone != UNKNOWN}


def draw_line(ui: Canvas, route: Route, colour: Colour, width: float) -> None:
    points = _points(route)
    for start, end in pairwise(points):
        ui.segment(start, end, colour, width)
    ui.disc(points[-1], width + 3, colour, SOOT, 1)


def draw_faint(ui: Canvas, route: Route) -> None:
    """A route at rest is a translucent hairline, so that six of them do not hide the map."""
    pieces, clip = list(pairwise(_points(route))), ui.surface.get_clip()
    boxes = [ui.pixels(_around(ends)) for ends in pieces]
    # One sheet for a whole slanting route would be mostly empty, and slow to blend.
    for x in range(0, ui.surface.width, _BAND):
        band = Rect(x, 0, _BAND, ui.surface.height)
        if not (crossed := band.collidelistall(boxes)):
            continue
        box = boxes[crossed[0]].unionall([boxes[index] for index in crossed])
        if part := band.clip(box).clip(clip):
            sheet = shapes.blank(box.size)
            sheet.fill(theme.faded(PARCHMENT, 0))
            for index in crossed:
                start, end = (at * ui.scale - box.topleft for at in pieces[index])
                pygame.draw.aaline(sheet, PARCHMENT, start, end, ui.px(1.6))
            ui.put(sheet.subsurface(part.move(-box.x, -box.y)), part.x, part.y, _FAINT)
    ui.disc(route[-1], 4, PARCHMENT, SOOT, 1)


def bounds(route: Route) -> FRect:
    return _around(_points(route))


def _points(route: Route) -> list[Vector2]:
    return [on_route(route, step / _BENDS) for step in range(_BENDS + 1)]


def _around(points: Iterable[Vector2]) -> FRect:
    first, *rest = (FRect(point, (0, 0)) for point in points)
    return first.unionall(rest).inflate(16, 16)


def draw_focused(ctx: DrawContext) -> None:
    """Draw the routes of whatever is pointed at, and one that is being redirected."""
    ui, places, event, focus = ctx.ui, ctx.places, ctx.render.event, ctx.ui.controls.focus
    for dock, zone in courses(ctx).items():
        if focus in (("dock", dock), ("zone", zone)) or ctx.held == ("dock", dock):
            draw_line(ui, places.course(dock, zone), theme.WHITE, 4)
    if isinstance(event, events.Redirected):
        old, new = (places.course(event.dock, zone) for zone in (event.old, event.zone))
        start, bend, end = (a.lerp(b, smooth(ctx.render.t)) for a, b in zip(old, new, strict=True))
        draw_line(ui, (start, bend, end), theme.GOLD, 4)


def draw_preview(ctx: DrawContext) -> None:
    ui, places = ctx.ui, ctx.places
    dropping = ctx.choices is not None and ctx.choices.verb is Verb.DROP
    match ctx.picked or ctx.held, ui.controls.focus:
        case ("dock", int(dock)), ("zone", int(zone)) if ctx.lit(("zone", zone)):
            draw_line(ui, places.course(dock, zone), theme.GOLD, 5.5)
        case ("zone", int(origin)), ("zone", int(zone)) if ctx.lit(("zone", zone)):
            start, end = places.zone(origin), places.zone(zone)
            ui.arrow([start.lerp(end, 0.25), start.lerp(end, 0.75)], theme.GOLD, 7)
        case None, ("zone", int(zone)) if dropping and ctx.lit(("zone", zone)):
            start, bend, end = places.route(places.zone(PHOBOS) + _BELOW_MOON, zone)
            draw_line(ui, (start, bend, end.move_towards(bend, 46)), theme.GOLD, 5.5)
        case ("party", int(here), int(owner)), ("party", int(there), int(other)):
            if ctx.lit(("party", there, other)):
                ends = Vector2(ctx.chip(here, owner).center), Vector2(ctx.chip(there, other).center)
                for tail, head in (ends, ends[::-1]):
                    ui.arrow([tail.lerp(head, 0.5), head.move_towards(tail, 36)], theme.GOLD, 5)
