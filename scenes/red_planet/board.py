"""Drawing Mars, Phobos and the Memorial, with the astronauts in each."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect, Vector2

from engine.ui import theme, widgets
from engine.ui.hotspots import Hotspot, Tooltip
from rules.core.language import _
from rules.red_planet import events, queries
from rules.red_planet.actions import Verb
from rules.red_planet.board import MARS, PHOBOS, ZONES
from scenes.red_planet import globe_art, tallies, tooltips
from scenes.red_planet.context import DrawContext
from scenes.red_planet.palette import PARCHMENT, SEPIA, SOOT
from scenes.red_planet.places import MOON, Places
from scenes.red_planet.scenery import FOCUSED, SHADED, TARGET, claim, draw_moon, light

_TOOLTIP_ROOM = 444
_ABOUT_SHIPS = Verb.REDIRECT, Verb.DESTINATION, Verb.REPLACE


def prepare(ctx: DrawContext) -> None:
    """Make the zones' pictures, and keep them cached. Zoomed in, they would not all fit."""
    globe, radius = ctx.places.globe, ctx.ui.px(ctx.places.radius)
    for zone in () if ctx.places.zoomed else MARS:
        globe_art.relief(globe, zone, radius)
        for colour, wash in (FOCUSED, TARGET, SHADED):
            globe_art.lit_zone(globe, zone, radius, colour, wash)


def draw_zones(ctx: DrawContext) -> None:
    ui, places = ctx.ui, ctx.places
    focused = _focused_zones(ctx)
    for zone in ZONES:
        target = "zone", zone
        about = partial(_tooltip, ctx, zone)
        box = places.box(zone) if zone == PHOBOS else places.box(zone).clip(places.sky)
        shape = partial(_covers, places, zone)
        pointed = box.w > 0 and ctx.add_target(
            target, box, about, shape=shape, highlight=_heart(ctx, zone)
        )
        if pointed or zone in focused or ctx.held == target:
            light(ui, places, zone, *FOCUSED)


def draw_tallies(ctx: DrawContext) -> None:
    with ctx.ui.clipped(ctx.places.window):
        for zone in MARS:
            if not ctx.opened(zone):
                _draw_tally(ctx, zone)
    if ctx.places.zoomed:  # Mars fills its corners, so Phobos and the Memorial become insets.
        memorial = FRect(0, 0, 172, 152).move_to(center=ctx.places.memorial)
        for inset in (ctx.places.box(PHOBOS).inflate(16, 16), memorial):
            ctx.ui.panel(inset, ctx.ui.skin.well)
        draw_moon(ctx.ui, ctx.places)
        claim(ctx.ui, ctx.places, PHOBOS, ctx.zones[PHOBOS].leaders)
        if ctx.lit(("zone", PHOBOS)):
            light(ctx.ui, ctx.places, PHOBOS, *TARGET)
    if not ctx.opened(PHOBOS):
        _draw_tally(ctx, PHOBOS)


def draw_opened(ctx: DrawContext) -> None:
    """Draw the enlarged zone's parties above everything else on the board."""
    for zone in filter(ctx.opened, ZONES):
        chips = [ctx.chip(zone, seat) for seat, count in enumerate(ctx.zones[zone].counts) if count]
        box = chips[0].unionall(chips).inflate(24, 24)
        ctx.ui.halo(box, SOOT, 30)
        ctx.ui.panel(box, ctx.ui.skin.well, theme.GOLD, 16, 2)
        _draw_tally(ctx, zone)


def labels(ctx: DrawContext) -> Iterator[FRect]:
    """Each zone's name, with the tags above it, and its parties."""
    for zone, tally in enumerate(ctx.zones):
        whole = FRect((0, 0), Vector2(ctx.tally(zone).size) / ctx.ui.scale)
        whole.center = ctx.stand(zone).at
        yield whole.move_to(h=ctx.above_parties(zone).y - whole.top)
        yield from (ctx.chip(zone, seat) for seat in tallies.present(tally))


def draw_memorial(ctx: DrawContext) -> None:
    ui, at, players = ctx.ui, ctx.places.memorial, ctx.render.counted.state.players
    lost = [(seat, player.lost) for seat, player in enumerate(players) if player.lost]
    rect = FRect(0, 0, 150, 140).move_to(center=at)

    def draw() -> None:
        about = partial(tooltips.memorial_tooltip, ctx.render.voice, [p.lost for p in players])
        ui.add(Hotspot("memorial", rect, tooltip=about, tab_stop=False))
        ui.sprite("red_planet/memorial.png", at + Vector2(36 * bool(lost), -13), 82)
        ui.text(_("Memorial"), theme.LABEL, at + Vector2(36 * bool(lost), 56), SEPIA, 0.5, 78)
        if lost:
            roll = FRect(0, 0, 54, 22 * len(lost) + 6).move_to(
                midbottom=(at.x - 32, rect.bottom - 1)
            )
            ui.panel(roll, radius=8)
        for index, (seat, count) in enumerate(lost):
            y = rect.bottom - 14 - 22 * index
            ui.emblem(seat, (at.x - 44, y), 15)
            ui.text(str(count), theme.LABEL, (at.x - 32, y - 1), PARCHMENT, room=26)

    ui.layer("memorial", rect, (lost, ctx.render.view.seat), draw)


def _draw_tally(ctx: DrawContext, zone: int) -> None:
    ui, state = ctx.ui, ctx.render.counted.state
    shown, targets = ctx.zones[zone], ctx.opened(zone) or bool(ctx.choices and ctx.choices.roomy)
    for seat in state.colours if ctx.wants_parties else ():
        target, chip = ("party", zone, seat), ctx.chip(zone, seat)
        offered = targets and shown.counts[seat] and ctx.places.sky.colliderect(chip)
        about = partial(_tooltip, ctx, zone)
        pointed, pad = offered and ctx.add_target(target, chip, about), chip.inflate(-1, -1)
        if target == ctx.picked or (pointed and ctx.lit(target)):
            ui.panel(pad, theme.faded(theme.WHITE, 170), theme.WHITE, 12, 3)
        elif offered and ctx.lit(target):
            ui.halo(pad, theme.GOLD, 14, 0.5 + 0.4 * ui.pulse())
            glow = theme.faded(theme.GOLD, 155 + 20 * round(5 * ui.pulse()))
            ui.panel(pad, theme.faded(theme.GOLD, 90), glow, 12, 3)
        if pointed:
            widgets.focus_ring(ui, chip, 9)
    ui.stamp(ctx.tally(zone), ctx.stand(zone).at)


def _tooltip(ctx: DrawContext, zone: int) -> Tooltip:
    """The tooltip avoids the globe, and also the launchpad while a ship is being chosen."""
    places, about = (
        ctx.places,
        tooltips.zone_tooltip(ctx.render.counted.state, ctx.render.voice, zone),
    )
    at = places.zone(zone)
    sending = ctx.boarding or (ctx.choices and ctx.choices.verb in _ABOUT_SHIPS)
    side = 1 if sending or at.x > places.centre.x - places.radius / 2.5 else -1
    if zone == PHOBOS:
        return about._replace(beside=FRect(ctx.ui.rect.right, at.y + 2 * MOON, 1, 1))
    right = min(
        places.centre.x + places.radius, ctx.ui.rect.right - ctx.ui.grown(_TOOLTIP_ROOM, 0.7)
    )
    return about._replace(beside=FRect(places.sky.x, at.y, right - places.sky.x, 1), side=side)


def _focused_zones(ctx: DrawContext) -> tuple[int, ...]:
    """The zones that the current event, or the thing pointed at, is about."""
    state = ctx.render.view.state
    match ctx.render.event or ctx.ui.controls.focus:
        case events.Produced(zone=zone) | events.ResourceRevealed(zone=zone):
            return (zone,)
        case events.DiscoveryPlaced(zone=zone) | events.Peeked(zone=zone):
            return (zone,)
        case events.DiscoveryRevealed(zone=zone) | events.DiscoveryScored(zone=zone):
            return (zone,)
        case events.CardScored(card=face):
            return queries.card_zones(state, state.board.cards.index(face))
        case ("event", int(card)):
            return queries.card_zones(state, card)
        case ("dock" | "berth", int(dock), *_) if ship := state.docks[dock]:
            return (ship.zone,)
    return ()


def _heart(ctx: DrawContext, zone: int) -> FRect | None:
    """The box that a lesson frames: the zone's tally, unless that is out of sight or on Phobos."""
    tally = FRect((0, 0), Vector2(ctx.tally(zone).size) / ctx.ui.scale)
    tally.center = ctx.stand(zone).at
    return tally if zone != PHOBOS and ctx.places.sky.collidepoint(tally.center) else None


def _covers(places: Places, zone: int, point: Vector2) -> bool:
    return zone == PHOBOS or places.zone_at(point) == zone
