"""Drawing events on the board: astronauts walk, rockets fly and land, and ships explode."""

from math import pi, sin

from pygame import Surface, Vector2
from pygame.math import lerp

from engine.ui import theme
from engine.ui.canvas import Canvas
from engine.ui.tween import arc, ease_out, overshoot, smooth, span, there_and_back
from rules.core.events import NOBODY
from rules.core.language import _, ngettext
from rules.red_planet import events, queries
from rules.red_planet.board import PHOBOS, Ship
from rules.red_planet.pack import Resource
from rules.red_planet.state import ROUNDS
from scenes.core import flourish
from scenes.core.render_state import LANDS
from scenes.red_planet import launchpad, pieces, tallies, words
from scenes.red_planet.context import DrawContext
from scenes.red_planet.palette import PARCHMENT, SOOT
from scenes.red_planet.pieces import Pose
from scenes.red_planet.places import on_route
from sprites import pictures, shapes
from sprites.cache import cached
from sprites.shapes import CLEAR, Colour

_FIGURE = 58
_BLAST_FRAMES = 10
_GUNSHOT, _BOMB = 150, 340
_STAGGER, _TOUCHDOWN = 0.14, 0.62
_LANDED_ZOOM = 0.44
_AIRFIELD = Vector2(0, -14)
_PAYOUT_SCALE = 0.7


def prepare(ctx: DrawContext) -> None:
    for frame in range(_BLAST_FRAMES):
        for size in (_GUNSHOT, _BOMB):
            pictures.sprite(f"red_planet/blast-{frame}.png", ctx.ui.px(size))
    for seat in ctx.render.view.state.colours:
        for pose in pieces.STRIDES:
            _figure(ctx.ui, seat, pose)


def draw(ctx: DrawContext) -> None:
    ui, places, event, t = ctx.ui, ctx.places, ctx.render.event, ctx.render.t
    going = span(t, 0, LANDS)
    if ctx.paying is not None:
        _draw_payouts(ctx, ctx.paying)
    match event:
        case events.Boarded(seat=seat, dock=dock):
            _board(ctx, seat, dock, len(ctx.render.view.state.ship(dock).crew) - 1)
        case events.Replaced(seat=seat, dock=dock, victim=victim, place=place):
            _board(ctx, seat, dock, place)
            berth = places.berth(dock, ctx.render.view.state.ship(dock).seats, place)
            _to_memorial(ctx, victim, berth, span(t, 0.55, 1))
        case events.Sabotaged():
            _sabotage(ctx, event)
        case events.Landed():
            for index, (dock, ship) in enumerate(event.ships):
                _land(ctx, dock, ship, index / max(len(event.ships) - 1, 1))
        case (
            events.Launched(dock=dock, zone=zone, drawn=True)
            | events.Redirected(dock=dock, zone=zone)
        ):
            at = Vector2(places.docks[dock].center)
            flourish.callout(
                ui,
                at,
                _("To {zone}").format(zone=ctx.render.view.state.board.zones[zone]),
                theme.GOLD,
                t,
            )
            flourish.ripple(ui, places.zone(zone), 100, theme.GOLD, span(t, 0.4, 1))
        case events.Moved(seat=seat, origin=origin, zone=zone):
            _walk(ctx, seat, _party(ctx, origin, seat), _party(ctx, zone, seat), going)
        case events.Swapped(zone=here, owner=owner, other_zone=there, other_owner=other):
            for seat, start, end, lift in ((owner, here, there, 70), (other, there, here, -70)):
                _leap(ctx, seat, _party(ctx, start, seat), _party(ctx, end, seat), going, lift)
                flourish.ripple(ui, places.zone(end), 80, theme.SEATS[seat], span(t, 0.6, 1))
        case events.Shot(seat=seat, zone=zone, victim=victim):
            _shoot(ctx, seat, victim, _party(ctx, zone, victim))
        case events.Supplanted(seat=seat, zone=zone, victim=victim):
            at = _party(ctx, zone, seat)
            _leap(ctx, seat, places.seat(seat), at, going, 90)
            flourish.ripple(ui, at, 70, theme.SEATS[seat], span(t, 0.6, 1))
            _to_memorial(ctx, victim, _party(ctx, zone, victim), span(t, 0.6, 1))
        case events.Dropped(seat=seat, zone=zone):
            _drop(ctx, seat, zone)
        case events.Forced(seat=seat, dock=dock):
            at = Vector2(places.docks[dock].center)
            flourish.ripple(ui, at, 130, theme.SEATS[seat], t)
            flourish.callout(ui, at, _("Launch!"), theme.SEATS[seat], t)
        case events.CountdownEnded() if ctx.render.view.state.board.edition.ships_wait:
            word = _("Stranded") if ctx.render.view.round == ROUNDS else _("Waits")
            for dock, _unused in ctx.render.view.state.docked():
                flourish.callout(ui, Vector2(places.docks[dock].center), word, PARCHMENT, t)
        case events.DiscoveryScored(zone=zone, points=points):
            for colour, gained in enumerate(points):
                ink, at = theme.GOOD if gained > 0 else theme.WARNING, _party(ctx, zone, colour)
                flourish.callout(ui, at, words.signed(gained), ink, t * bool(gained))
        case events.Reinforced(seat=seat, zone=zone):
            _leap(ctx, seat, places.seat(seat), _party(ctx, zone, seat), going, 90)
        case events.ResourceRevealed(zone=zone, resource=resource):
            gem = pictures.sprite(words.gem(resource if t > 0.3 else None), ui.px(84))
            ui.stamp(gem, places.zone(zone), zoom=overshoot(t))
        case events.Produced(zone=zone, resource=resource, leaders=leaders, each=each):
            for seat in leaders:
                _pay(ctx, seat, resource, each, places.zone(zone))
        case events.Gained(seat=seat, resource=resource, count=count, zone=source):
            mine = places.centre if source is None else places.zone(source)
            _pay(ctx, seat, resource, count, mine)


def _figure(ui: Canvas, seat: int, pose: str) -> Surface:
    return pieces.outlined(pieces.astronaut(ui, seat, _FIGURE, pose), ui.px(2), theme.WHITE)


def _draw_figure(ctx: DrawContext, seat: int, at: Vector2, step: int = 0, angle: float = 0) -> None:
    ui, pose = ctx.ui, pieces.STRIDES[step % len(pieces.STRIDES)]
    ui.stamp(_figure(ui, seat, pose), at, angle=angle)


def _walk(ctx: DrawContext, seat: int, start: Vector2, end: Vector2, t: float) -> None:
    if 0 < t < 1:
        paces = t * start.distance_to(end) / 34
        at = start.lerp(end, t) - (0, 7 * abs(sin(paces * pi)))
        _draw_figure(ctx, seat, at, int(paces * 2))


def _leap(ctx: DrawContext, seat: int, start: Vector2, end: Vector2, t: float, lift: float) -> None:
    if 0 < t < 1:
        _draw_figure(ctx, seat, arc(start, end, t, lift))


def _board(ctx: DrawContext, seat: int, dock: int, place: int) -> None:
    places, t = ctx.places, ctx.render.t
    steps = Vector2(places.plate(dock).topleft) + Vector2(20, -30)
    berth = places.berth(dock, ctx.render.view.state.ship(dock).seats, place)
    _walk(ctx, seat, places.seat(seat), steps, span(t, 0, 0.4))
    _leap(ctx, seat, steps, berth, span(t, 0.39, LANDS), 46)
    flourish.ripple(ctx.ui, berth, 44, theme.SEATS[seat], span(t, LANDS, 1))


def _drop(ctx: DrawContext, seat: int, zone: int) -> None:
    """An astronaut comes down from Phobos on a jet of flame."""
    t, end = span(ctx.render.t, 0, LANDS), _party(ctx, zone, seat)
    if 0 < t < 1:
        at = arc(_party(ctx, PHOBOS, seat), end, ease_out(t), 90)
        ctx.ui.sprite("red_planet/flame.png", at + Vector2(0, 38), 46, 1 - t**4)
        _draw_figure(ctx, seat, at, 1)
    dust = there_and_back(span(ctx.render.t, 0.55, 1))
    ctx.ui.sprite("red_planet/puff.png", end + Vector2(0, 22), 70, dust)


def _to_memorial(ctx: DrawContext, seat: int, start: Vector2, t: float, lift: float = 170) -> None:
    """An astronaut tumbles through space to the Memorial."""
    if 0 < t < 1:
        _draw_figure(ctx, seat, arc(start, ctx.places.memorial, t, lift), angle=720 * t)


def _blast(ctx: DrawContext, at: Vector2, size: float, t: float) -> None:
    if 0 < t < 1:
        ctx.ui.sprite(f"red_planet/blast-{int(t * _BLAST_FRAMES)}.png", at, size)


def _sabotage(ctx: DrawContext, event: events.Sabotaged) -> None:
    ui, places, t, ship = ctx.ui, ctx.places, ctx.render.t, event.ship
    at = places.docked(event.dock, ship.seats).at
    rocket = pieces.rocket(ui, ship, places.pitch, places.tilt)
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
    _blast(ctx, at, _BOMB, span(t, 0.1, 0.72))
    for place, seat in enumerate(ship.crew):
        berth = places.berth(event.dock, ship.seats, place)
        _to_memorial(ctx, seat, berth, span(t, 0.16, 0.8 + 0.05 * place), 130 + 60 * place)


def _shoot(ctx: DrawContext, seat: int, victim: int, at: Vector2) -> None:
    ui, t = ctx.ui, ctx.render.t
    if t < 0.34:
        _draw_figure(ctx, victim, at, 1)
        sight = shapes.disc(ui.px(42), CLEAR, theme.SEATS[seat], ui.px(4))
        ui.stamp(sight, at, zoom=2.2 - 1.2 * ease_out(span(t, 0, 0.24)))
    if 0.2 < t < 0.34:
        ui.line([ctx.places.seat(seat), at], theme.SEATS[seat], 4)
    _blast(ctx, at, _GUNSHOT, span(t, 0.28, 0.7))
    _to_memorial(ctx, victim, at, span(t, 0.33, 0.95))


def _land(ctx: DrawContext, dock: int, ship: Ship, lateness: float) -> None:
    """A ship flies nose first, swings upright, and lands on its tail."""
    ui, places = ctx.ui, ctx.places
    t = span(ctx.render.t, _STAGGER * lateness, 1 - _STAGGER * (1 - lateness))
    aloft = launchpad.is_aloft(ctx.render.view.state, ship)
    start = places.aloft(dock) if aloft else places.docked(dock, ship.seats)
    ground = places.zone(ship.zone) + _AIRFIELD
    ground.x += 36 * lateness - 18  # Two ships may be bound for one zone.
    _, bend, _ = places.route(start.at, ship.zone)
    route = start.at, bend, ground - (0, 80)
    crossed, down = smooth(span(t, 0, 0.5)), smooth(span(t, 0.46, _TOUCHDOWN))
    way = on_route(route, min(crossed + 0.02, 1)) - on_route(route, max(crossed - 0.02, 0))
    tilt = lerp(start.tilt, way.angle_to((1, 0)), span(t, 0, 0.14))
    tilt = lerp(tilt, 90, smooth(span(t, 0.32, 0.52)))
    zoom = lerp(start.zoom, _LANDED_ZOOM, smooth(span(t, 0, 0.5))) * (1 - smooth(span(t, 0.82, 1)))
    at = on_route(route, crossed) + Vector2(0, 50 * down)
    if zoom > 0.02:
        thrust = min(t * 12 + aloft, 1 - span(t, 0.56, 0.64))
        steady = not t or (tilt, zoom) == (90, _LANDED_ZOOM)
        pieces.draw_flying(ui, ship, Pose(at, tilt, zoom), places.pitch, thrust, steady=steady)
    dust = span(t, 0.52, 0.95)
    for side in (-1, 1):
        drift = Vector2(side * 44 * dust, 16)
        ui.sprite("red_planet/puff.png", ground + drift, 56, there_and_back(dust))
    for seat in set(ship.crew):
        _leap(ctx, seat, at, _party(ctx, ship.zone, seat), span(t, _TOUCHDOWN, 0.8), 40)


def _party(ctx: DrawContext, zone: int, seat: int) -> Vector2:
    return Vector2(ctx.chip(zone, seat).center)


def _draw_payouts(ctx: DrawContext, reached: int) -> None:
    """Show what each zone has paid above its name, until the production is over."""
    event, state = ctx.render.event, ctx.render.view.state
    # Where tokens carry over, the state no longer says what the earlier zones had.
    for zone in () if state.board.edition.tokens_carry_over else range(reached):
        due = queries.payout(state, zone)
        if due.resource is not None:
            _draw_payout(ctx, events.Produced(NOBODY, zone, due.resource, due.leaders, due.each), 1)
    if isinstance(event, events.Produced):
        _draw_payout(ctx, event, overshoot(span(ctx.render.t, 0, 0.45)))


def _draw_payout(ctx: DrawContext, paid: events.Produced, grown: float) -> None:
    zone, leaders, at = paid.zone, paid.leaders, ctx.places.zone(paid.zone)
    if not (leaders or paid.left) or not ctx.places.sky.collidepoint(at):
        return
    points = paid.each * ctx.render.view.state.board.edition.prices[paid.resource]
    text = _("+{points} each").format(points=points) if len(leaders) > 1 else f"+{points}"
    if not points:
        text = _("Tie") if len(leaders) > 1 else _("Nothing")
    if paid.left:
        left = ngettext("{count} stays", "{count} stay", paid.left).format(count=paid.left)
        text = f"{text} · {left}" if leaders else left
    fill = theme.SEATS[leaders[0]] if len(leaders) == 1 else PARCHMENT
    zoom = ctx.stand(zone).zoom
    tag = _payout_tag(text, fill, ctx.ui.scale * zoom * _PAYOUT_SCALE)
    at, half = ctx.above_parties(zone), tag.height / ctx.ui.scale / 2
    at.y = max(at.y - tallies.name_height(ctx.ui) * zoom - half, ctx.places.sky.top + half)
    ctx.ui.stamp(tag, at, zoom=grown)


@cached
def _payout_tag(text: str, fill: Colour, scale: float) -> Surface:
    width = Canvas(Surface((1, 1)), scale=scale).measure(text, theme.NUMBER) + 40
    canvas = Canvas(shapes.blank((round(width * scale), round(58 * scale))), scale=scale)
    canvas.panel(canvas.rect, fill, SOOT, 29, 4)
    canvas.text(text, theme.NUMBER, canvas.rect.move(0, -2).center, SOOT, 0.5)
    return canvas.surface


def _pay(ctx: DrawContext, seat: int, resource: Resource, count: int, start: Vector2) -> None:
    for token in range(count):
        t = span(ctx.render.t * (1 + 0.06 * count), 0.08 * token, LANDS + 0.08 * token)
        if 0 < t < 1:
            ctx.ui.sprite(words.gem(resource), arc(start, ctx.places.seat(seat), t, 110), 54)
