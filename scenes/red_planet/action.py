"""Events on the board: astronauts walk, rockets cross and land, and bombs go off."""

from math import pi, sin

from pygame import FRect, Vector2

from engine.ui import theme
from engine.ui.canvas import bearing
from engine.ui.tween import arc, ease_out, overshoot, smooth, span, there_and_back
from rules.red_planet import events
from rules.red_planet.pack import Resource
from scenes.red_planet import figures, launchpad, words
from scenes.red_planet.moment import Moment
from scenes.red_planet.places import on_route
from scenes.table import flourish
from sprites import pictures, shapes
from sprites.shapes import CLEAR

_FIGURE = 58
_BLAST_FRAMES = 10
_GUNSHOT, _BOMB = 150, 340
_ARRIVAL = 0.7
"""Counts change at this point of an event, so pieces arrive then."""


def prepare(now: Moment) -> None:
    for frame in range(_BLAST_FRAMES):
        for size in (_GUNSHOT, _BOMB):
            pictures.sprite(f"red_planet/blast-{frame}.png", now.ui.px(size))
    for seat in now.showing.view.table.seats:
        for pose in figures.STRIDES:
            figures.astronaut(now.ui, seat, _FIGURE, pose)


def draw(now: Moment) -> None:
    ui, places, event, t = now.ui, now.places, now.showing.event, now.showing.t
    going = span(t, 0, _ARRIVAL)
    match event:
        case events.Boarded(seat=seat, dock=dock):
            _board(now, seat, dock, len(now.showing.view.table.ship(dock).crew) - 1)
        case events.Replaced(seat=seat, dock=dock, victim=victim, place=place):
            _board(now, seat, dock, place)
            berth = places.berth(dock, now.showing.view.table.ship(dock).seats, place)
            _perish(now, victim, berth, span(t, 0.55, 1))
        case events.Sabotaged():
            _sabotage(now, event)
        case events.Landed():
            _land(now, event)
        case (
            events.Launched(dock=dock, zone=zone, drawn=True)
            | events.Redirected(dock=dock, zone=zone)
        ):
            at = Vector2(places.docks[dock].center)
            flourish.callout(ui, at, f"To {event.board.zones[zone]}", theme.GOLD, t)
            flourish.ripple(ui, places.zone(zone), 100, theme.GOLD, span(t, 0.4, 1))
        case events.Moved(seat=seat, origin=origin, zone=zone):
            _walk(now, seat, places.zone(origin), places.zone(zone), going)
        case events.Swapped(zone=here, owner=owner, other_zone=there, other_owner=other):
            for seat, start, end, lift in ((owner, here, there, 70), (other, there, here, -70)):
                _leap(now, seat, places.zone(start), places.zone(end), going, lift)
                flourish.ripple(ui, places.zone(end), 80, theme.SEATS[seat], span(t, 0.6, 1))
        case events.Shot(seat=seat, zone=zone, victim=victim):
            _shoot(now, seat, victim, places.zone(zone))
        case events.Reinforced(seat=seat, zone=zone):
            _leap(now, seat, places.seat(seat), places.zone(zone), going, 90)
        case events.ResourceRevealed(zone=zone, resource=resource):
            gem = pictures.sprite(words.gem(resource if t > 0.3 else None), ui.px(84))
            ui.stamp(gem, places.zone(zone), zoom=overshoot(t))
        case events.Produced():
            _produce(now, event)
        case events.Gained(seat=seat, resource=resource, count=count, zone=source):
            mine = places.centre if source is None else places.zone(source)
            _pay(now, seat, resource, count, mine)


def _draw_figure(now: Moment, seat: int, at: Vector2, step: int = 0, angle: float = 0) -> None:
    ui, pose = now.ui, figures.STRIDES[step % len(figures.STRIDES)]
    ui.stamp(shapes.shadow(ui.px(_FIGURE)), at)
    ui.stamp(figures.astronaut(ui, seat, _FIGURE, pose), at, angle=angle)


def _walk(now: Moment, seat: int, start: Vector2, end: Vector2, t: float) -> None:
    if 0 < t < 1:
        paces = t * start.distance_to(end) / 34
        at = start.lerp(end, t) - (0, 7 * abs(sin(paces * pi)))
        _draw_figure(now, seat, at, int(paces * 2))


def _leap(now: Moment, seat: int, start: Vector2, end: Vector2, t: float, lift: float) -> None:
    if 0 < t < 1:
        _draw_figure(now, seat, arc(start, end, t, lift))


def _board(now: Moment, seat: int, dock: int, place: int) -> None:
    places, t = now.places, now.showing.t
    steps = places.foot(dock) - (places.rocket_width * 0.5, 28)
    berth = places.berth(dock, now.showing.view.table.ship(dock).seats, place)
    _walk(now, seat, places.seat(seat), steps, span(t, 0, 0.48))
    _leap(now, seat, steps, berth, span(t, 0.47, _ARRIVAL), 30)
    flourish.ripple(now.ui, berth, 44, theme.SEATS[seat], span(t, _ARRIVAL, 1))


def _perish(now: Moment, seat: int, start: Vector2, t: float, lift: float = 170) -> None:
    """An astronaut tumbles through space to the Memorial."""
    if 0 < t < 1:
        _draw_figure(now, seat, arc(start, now.places.memorial, t, lift), angle=720 * t)


def _blast(now: Moment, at: Vector2, size: float, t: float) -> None:
    if 0 < t < 1:
        now.ui.sprite(f"red_planet/blast-{int(t * _BLAST_FRAMES)}.png", at, size)


def _sabotage(now: Moment, event: events.Sabotaged) -> None:
    ui, places, t, ship = now.ui, now.places, now.showing.t, event.ship
    at, rocket = (
        places.rocket(event.dock, ship.seats),
        figures.rocket(ui, ship, places.rocket_width),
    )
    flung = span(t, 0.14, 0.7)
    if not flung:
        ui.stamp(rocket, at + Vector2(5 * sin(t * 170), 0))
    # The hull breaks into six plates.
    wide, high = rocket.width // 2, rocket.height // 3
    for index in range(6) if 0 < flung < 1 else ():
        column, row = index % 2, index // 2
        home = Vector2((column - 0.5) * wide, (row - 1) * high) / ui.scale
        piece = at + home * (1 + 2.6 * ease_out(flung)) + Vector2(0, 130 * flung**2)
        plate = rocket.subsurface(column * wide, row * high, wide, high)
        ui.stamp(plate, piece, 1 - flung**3, (column - 0.5) * (300 + 140 * row) * flung)
    _blast(now, at, _BOMB, span(t, 0.1, 0.72))
    for place, seat in enumerate(ship.crew):
        berth = places.berth(event.dock, ship.seats, place)
        _perish(now, seat, berth, span(t, 0.16, 0.8 + 0.05 * place), 130 + 60 * place)


def _shoot(now: Moment, seat: int, victim: int, at: Vector2) -> None:
    ui, t = now.ui, now.showing.t
    if t < 0.34:
        _draw_figure(now, victim, at, 1)
        sight = shapes.disc(ui.px(42), CLEAR, theme.SEATS[seat], ui.px(4))
        ui.stamp(sight, at, zoom=2.2 - 1.2 * ease_out(span(t, 0, 0.24)))
    if 0.2 < t < 0.34:
        ui.line([now.places.seat(seat), at], theme.SEATS[seat], 4)
    _blast(now, at, _GUNSHOT, span(t, 0.28, 0.7))
    _perish(now, victim, at, span(t, 0.33, 0.95))


def _land(now: Moment, event: events.Landed) -> None:
    """It crosses nose first, swings upright, and comes down on its flame."""
    ui, places, t = now.ui, now.places, now.showing.t
    ship, ground = now.showing.before.table.ship(event.dock), places.zone(event.zone)
    _, bend, _ = places.route(event.dock, event.zone)
    route = launchpad.hover(places, event.dock), bend, ground - (0, 76)
    crossed, down = smooth(span(t, 0, 0.52)), smooth(span(t, 0.48, _ARRIVAL))
    way = on_route(route, min(crossed + 0.02, 1)) - on_route(route, max(crossed - 0.02, 0))
    lean, size = figures.HOVER
    angle = lean + (bearing(way) - lean) * span(t, 0, 0.14)
    angle *= 1 - smooth(span(t, 0.36, 0.56))
    zoom = (size + 0.2 * there_and_back(crossed) - 0.1 * crossed) * (1 - smooth(span(t, 0.86, 1)))
    at = on_route(route, crossed) + Vector2(0, 50 * down)
    if zoom > 0.02:
        ui.stamp(shapes.shadow(ui.px(90)), at, min(crossed, 1 - down))
        figures.draw_flying(ui, ship, at, places.rocket_width, zoom, angle, 1 - span(t, 0.64, 0.72))
    dust = span(t, 0.6, 1)
    for side in (-1, 1):
        ui.sprite(
            "red_planet/puff.png", ground + Vector2(side * 54 * dust, 16), 56, there_and_back(dust)
        )
    for seat in set(event.crew):
        _leap(
            now, seat, at, Vector2(now.chip(event.zone, seat).center), span(t, _ARRIVAL, 0.96), 44
        )


def _produce(now: Moment, event: events.Produced) -> None:
    at = now.places.zone(event.zone)
    for seat in event.leaders:
        _pay(now, seat, event.resource, event.each, at)
    text = "A tie: nothing" if event.leaders else "Nobody here"
    if event.each:
        text = f"{event.each} {event.resource.title}{' each' * (len(event.leaders) > 1)}"
    above = at - (0, 56)
    above = Vector2(FRect(above, (0, 0)).clamp(now.places.sky.inflate(-120, -70)).topleft)
    flourish.callout(now.ui, above, text, theme.GOLD if event.each else words.SEPIA, now.showing.t)


def _pay(now: Moment, seat: int, resource: Resource, count: int, start: Vector2) -> None:
    for token in range(count):
        t = span(now.showing.t * (1 + 0.06 * count), 0.08 * token, _ARRIVAL + 0.08 * token)
        if 0 < t < 1:
            now.ui.sprite(words.gem(resource), arc(start, now.places.seat(seat), t, 110), 54)
