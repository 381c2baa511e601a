"""Events on the board: astronauts walk, rockets cross and land, and bombs go off."""

from math import pi, sin

from pygame import Surface, Vector2
from pygame.math import lerp

from engine.ui import theme
from engine.ui.canvas import Canvas
from engine.ui.tween import arc, ease_out, overshoot, smooth, span, there_and_back
from rules.red_planet import events, queries
from rules.red_planet.pack import Resource
from rules.red_planet.ships import Ship
from scenes.core import flourish
from scenes.red_planet import figures, launchpad, tallies, words
from scenes.red_planet.figures import Pose
from scenes.red_planet.moment import Moment
from scenes.red_planet.places import on_route
from sprites import pictures, shapes
from sprites.cache import cached
from sprites.shapes import CLEAR, Colour

_FIGURE = 58
_BLAST_FRAMES = 10
_GUNSHOT, _BOMB = 150, 340
_STAGGER, _TOUCHDOWN = 0.14, 0.62
_AIRFIELD = Vector2(0, -14)
_ARRIVAL = 0.7
"""Counts change at this point of an event, so pieces arrive then."""


def prepare(now: Moment) -> None:
    for frame in range(_BLAST_FRAMES):
        for size in (_GUNSHOT, _BOMB):
            pictures.sprite(f"red_planet/blast-{frame}.png", now.ui.px(size))
    for seat in now.render.view.state.seats:
        for pose in figures.STRIDES:
            _figure(now.ui, seat, pose)


def draw(now: Moment) -> None:
    ui, places, event, t = now.ui, now.places, now.render.event, now.render.t
    going = span(t, 0, _ARRIVAL)
    if now.paying is not None:
        _draw_takings(now, now.paying)
    match event:
        case events.Boarded(seat=seat, dock=dock):
            _board(now, seat, dock, len(now.render.view.state.ship(dock).crew) - 1)
        case events.Replaced(seat=seat, dock=dock, victim=victim, place=place):
            _board(now, seat, dock, place)
            berth = places.berth(dock, now.render.view.state.ship(dock).seats, place)
            _perish(now, victim, berth, span(t, 0.55, 1))
        case events.Sabotaged():
            _sabotage(now, event)
        case events.Landed():
            for index, (dock, ship) in enumerate(event.ships):
                _land(now, dock, ship, index / max(len(event.ships) - 1, 1))
        case (
            events.Launched(dock=dock, zone=zone, drawn=True)
            | events.Redirected(dock=dock, zone=zone)
        ):
            at = Vector2(places.docks[dock].center)
            flourish.callout(ui, at, f"To {now.render.view.state.board.zones[zone]}", theme.GOLD, t)
            flourish.ripple(ui, places.zone(zone), 100, theme.GOLD, span(t, 0.4, 1))
        case events.Moved(seat=seat, origin=origin, zone=zone):
            _walk(now, seat, _party(now, origin, seat), _party(now, zone, seat), going)
        case events.Swapped(zone=here, owner=owner, other_zone=there, other_owner=other):
            for seat, start, end, lift in ((owner, here, there, 70), (other, there, here, -70)):
                _leap(now, seat, _party(now, start, seat), _party(now, end, seat), going, lift)
                flourish.ripple(ui, places.zone(end), 80, theme.SEATS[seat], span(t, 0.6, 1))
        case events.Shot(seat=seat, zone=zone, victim=victim):
            _shoot(now, seat, victim, _party(now, zone, victim))
        case events.Reinforced(seat=seat, zone=zone):
            _leap(now, seat, places.seat(seat), _party(now, zone, seat), going, 90)
        case events.ResourceRevealed(zone=zone, resource=resource):
            gem = pictures.sprite(words.gem(resource if t > 0.3 else None), ui.px(84))
            ui.stamp(gem, places.zone(zone), zoom=overshoot(t))
        case events.Produced(zone=zone, resource=resource, leaders=leaders, each=each):
            for seat in leaders:
                _pay(now, seat, resource, each, places.zone(zone))
        case events.Gained(seat=seat, resource=resource, count=count, zone=source):
            mine = places.centre if source is None else places.zone(source)
            _pay(now, seat, resource, count, mine)


def _figure(ui: Canvas, seat: int, pose: str) -> Surface:
    return figures.outlined(figures.astronaut(ui, seat, _FIGURE, pose), ui.px(2), theme.WHITE)


def _draw_figure(now: Moment, seat: int, at: Vector2, step: int = 0, angle: float = 0) -> None:
    ui, pose = now.ui, figures.STRIDES[step % len(figures.STRIDES)]
    ui.stamp(_figure(ui, seat, pose), at, angle=angle)


def _walk(now: Moment, seat: int, start: Vector2, end: Vector2, t: float) -> None:
    if 0 < t < 1:
        paces = t * start.distance_to(end) / 34
        at = start.lerp(end, t) - (0, 7 * abs(sin(paces * pi)))
        _draw_figure(now, seat, at, int(paces * 2))


def _leap(now: Moment, seat: int, start: Vector2, end: Vector2, t: float, lift: float) -> None:
    if 0 < t < 1:
        _draw_figure(now, seat, arc(start, end, t, lift))


def _board(now: Moment, seat: int, dock: int, place: int) -> None:
    places, t = now.places, now.render.t
    steps = Vector2(places.plate(dock).topleft) + Vector2(20, -30)
    berth = places.berth(dock, now.render.view.state.ship(dock).seats, place)
    _walk(now, seat, places.seat(seat), steps, span(t, 0, 0.4))
    _leap(now, seat, steps, berth, span(t, 0.39, _ARRIVAL), 46)
    flourish.ripple(now.ui, berth, 44, theme.SEATS[seat], span(t, _ARRIVAL, 1))


def _perish(now: Moment, seat: int, start: Vector2, t: float, lift: float = 170) -> None:
    """An astronaut tumbles through space to the Memorial."""
    if 0 < t < 1:
        _draw_figure(now, seat, arc(start, now.places.memorial, t, lift), angle=720 * t)


def _blast(now: Moment, at: Vector2, size: float, t: float) -> None:
    if 0 < t < 1:
        now.ui.sprite(f"red_planet/blast-{int(t * _BLAST_FRAMES)}.png", at, size)


def _sabotage(now: Moment, event: events.Sabotaged) -> None:
    ui, places, t, ship = now.ui, now.places, now.render.t, event.ship
    at = places.docked(event.dock, ship.seats).at
    rocket = figures.rocket(ui, ship, places.pitch, places.tilt)
    flung = span(t, 0.14, 0.7)
    if not flung:
        ui.stamp(rocket, at + Vector2(5 * sin(t * 170), 0))
    # The hull breaks into six plates.
    wide, high = rocket.width // 3, rocket.height // 2
    for index in range(6) if 0 < flung < 1 else ():
        column, row = index % 3, index // 3
        home = Vector2((column - 1) * wide, (row - 0.5) * high) / ui.scale
        piece = at + home * (1 + 1.8 * ease_out(flung)) + Vector2(0, 130 * flung**2)
        plate = rocket.subsurface(column * wide, row * high, wide, high)
        ui.stamp(plate, piece, 1 - flung**3, (row - 0.5) * (300 + 140 * column) * flung)
    _blast(now, at, _BOMB, span(t, 0.1, 0.72))
    for place, seat in enumerate(ship.crew):
        berth = places.berth(event.dock, ship.seats, place)
        _perish(now, seat, berth, span(t, 0.16, 0.8 + 0.05 * place), 130 + 60 * place)


def _shoot(now: Moment, seat: int, victim: int, at: Vector2) -> None:
    ui, t = now.ui, now.render.t
    if t < 0.34:
        _draw_figure(now, victim, at, 1)
        sight = shapes.disc(ui.px(42), CLEAR, theme.SEATS[seat], ui.px(4))
        ui.stamp(sight, at, zoom=2.2 - 1.2 * ease_out(span(t, 0, 0.24)))
    if 0.2 < t < 0.34:
        ui.line([now.places.seat(seat), at], theme.SEATS[seat], 4)
    _blast(now, at, _GUNSHOT, span(t, 0.28, 0.7))
    _perish(now, victim, at, span(t, 0.33, 0.95))


def _land(now: Moment, dock: int, ship: Ship, lateness: float) -> None:
    """It crosses nose first, swings upright, and comes down on its flame."""
    ui, places = now.ui, now.places
    t = span(now.render.t, _STAGGER * lateness, 1 - _STAGGER * (1 - lateness))
    start, ground = launchpad.pose(places, dock, ship), places.zone(ship.zone) + _AIRFIELD
    ground.x += 36 * lateness - 18  # Two ships may be bound for one zone.
    _, bend, _ = places.route(start.at, ship.zone)
    route = start.at, bend, ground - (0, 80)
    crossed, down = smooth(span(t, 0, 0.5)), smooth(span(t, 0.46, _TOUCHDOWN))
    way = on_route(route, min(crossed + 0.02, 1)) - on_route(route, max(crossed - 0.02, 0))
    tilt = lerp(start.tilt, way.angle_to((1, 0)), span(t, 0, 0.14))
    tilt = lerp(tilt, 90, smooth(span(t, 0.32, 0.52)))
    zoom = lerp(start.zoom, 0.44, smooth(span(t, 0, 0.5))) * (1 - smooth(span(t, 0.82, 1)))
    at = on_route(route, crossed) + Vector2(0, 50 * down)
    if zoom > 0.02:
        thrust = min(t * 12 + (not ship.room), 1 - span(t, 0.56, 0.64))
        figures.draw_flying(ui, ship, Pose(at, tilt, zoom), places.pitch, thrust, waiting=not t)
    dust = span(t, 0.52, 0.95)
    for side in (-1, 1):
        drift = Vector2(side * 44 * dust, 16)
        ui.sprite("red_planet/puff.png", ground + drift, 56, there_and_back(dust))
    for seat in set(ship.crew):
        _leap(now, seat, at, _party(now, ship.zone, seat), span(t, _TOUCHDOWN, 0.8), 40)


def _party(now: Moment, zone: int, seat: int) -> Vector2:
    return Vector2(now.chip(zone, seat).center)


def _draw_takings(now: Moment, reached: int) -> None:
    """What each zone has paid stays over its name until the production is over."""
    ui, event, state = now.ui, now.render.event, now.render.view.state
    for zone in range(reached + isinstance(event, events.Produced)):
        paid, at = queries.payout(state, zone), now.places.zone(zone)
        if not paid.leaders or paid.resource is None or not now.places.sky.collidepoint(at):
            continue
        points = paid.each * paid.resource.points
        text = f"+{points}{' each' * (len(paid.leaders) > 1)}" if points else "Tie"
        fill = theme.SEATS[paid.leaders[0]] if len(paid.leaders) == 1 else words.PARCHMENT
        tally = now.zones[zone]
        at = at + Vector2(0, tallies.plan(tally.counts, tally.coming).name - 24) * now.zoom(zone)
        grown = overshoot(span(now.render.t, 0, 0.45)) if zone == reached else 1
        ui.stamp(_takings(text, fill, ui.scale * now.zoom(zone)), at, zoom=grown)


@cached
def _takings(text: str, fill: Colour, scale: float) -> Surface:
    width = Canvas(Surface((1, 1)), scale=scale).measure(text, theme.NUMBER) + 40
    canvas = Canvas(shapes.blank((round(width * scale), round(58 * scale))), scale=scale)
    canvas.panel(canvas.rect, fill, words.SOOT, 29, 4)
    canvas.text(text, theme.NUMBER, canvas.rect.move(0, -2).center, words.SOOT, 0.5)
    return canvas.surface


def _pay(now: Moment, seat: int, resource: Resource, count: int, start: Vector2) -> None:
    for token in range(count):
        t = span(now.render.t * (1 + 0.06 * count), 0.08 * token, _ARRIVAL + 0.08 * token)
        if 0 < t < 1:
            now.ui.sprite(words.gem(resource), arc(start, now.places.seat(seat), t, 110), 54)
