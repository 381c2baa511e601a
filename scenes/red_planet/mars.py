"""Mars, Phobos and the Memorial, with who stands where."""

from functools import partial

from pygame import FRect, Vector2

from engine.ui import theme, widgets
from engine.ui.hotspots import Hotspot, Tooltip
from rules.red_planet import events, queries
from rules.red_planet.actions import Verb
from rules.red_planet.board import MARS, PHOBOS, ZONES
from scenes.red_planet import survey, tooltips, words
from scenes.red_planet.moment import Moment
from scenes.red_planet.places import Places
from scenes.red_planet.scenery import NOTED, SHADED, TARGET, claim, draw_moon, light

_TIP_ROOM = 444


def prepare(now: Moment) -> None:
    places = now.places
    for zone in MARS:
        survey.territory(places.globe, zone, now.ui.px(places.radius), (theme.SEATS[0],))
        for colour, wash in (NOTED, TARGET, SHADED):
            survey.lit_zone(places.globe, zone, now.ui.px(places.radius), colour, wash)


def draw_zones(now: Moment) -> None:
    ui, places = now.ui, now.places
    noted = _noted(now)
    for zone in ZONES:
        target = "zone", zone
        about = partial(_tooltip, now, zone)
        box = places.box(zone) if zone == PHOBOS else places.box(zone).clip(places.sky)
        shape = partial(_covers, places, zone)
        pointed = box.w > 0 and now.offer(target, box, about, shape=shape, heart=_heart(now, zone))
        if pointed or zone in noted or now.held == target:
            light(ui, places, zone, *NOTED)


def draw_tallies(now: Moment) -> None:
    with now.ui.clipped(now.places.window):
        for zone in MARS:
            if not now.opened(zone):
                _draw_tally(now, zone)
    if now.places.zoomed:  # Mars fills its corners, so Phobos and the Memorial become insets.
        for corner in (now.places.phobos, now.places.memorial):
            now.ui.panel(FRect(0, 0, 172, 152).move_to(center=corner), now.ui.skin.well)
        draw_moon(now.ui, now.places)
        claim(now.ui, now.places, PHOBOS, now.zones[PHOBOS].leaders)
        if now.lit(("zone", PHOBOS)):
            light(now.ui, now.places, PHOBOS, *TARGET)
    if not now.opened(PHOBOS):
        _draw_tally(now, PHOBOS)


def draw_opened(now: Moment) -> None:
    """A zone's counts, enlarged above all else on the board."""
    for zone in filter(now.opened, ZONES):
        chips = [now.chip(zone, seat) for seat, count in enumerate(now.zones[zone].counts) if count]
        box = chips[0].unionall(chips).inflate(24, 24)
        now.ui.halo(box, words.SOOT, 30)
        now.ui.panel(box, now.ui.skin.well, theme.GOLD, 16, 2)
        _draw_tally(now, zone)


def draw_memorial(now: Moment) -> None:
    ui, at, players = now.ui, now.places.memorial, now.render.counted.state.players
    lost = [(seat, player.lost) for seat, player in enumerate(players) if player.lost]
    rect = FRect(0, 0, 150, 140).move_to(center=at)

    def draw() -> None:
        about = partial(tooltips.memorial_tip, now.render.voice, [p.lost for p in players])
        ui.add(Hotspot("memorial", rect, tooltip=about, tab_stop=False))
        ui.sprite("red_planet/memorial.png", at + Vector2(36 * bool(lost), -13), 82)
        ui.text("Memorial", theme.LABEL, at + Vector2(36 * bool(lost), 56), words.SEPIA, 0.5, 78)
        if lost:
            roll = FRect(0, 0, 54, 22 * len(lost) + 6).move_to(
                midbottom=(at.x - 32, rect.bottom - 1)
            )
            ui.panel(roll, radius=8)
        for index, (seat, count) in enumerate(lost):
            y = rect.bottom - 14 - 22 * index
            ui.emblem(seat, (at.x - 44, y), 15)
            ui.text(str(count), theme.LABEL, (at.x - 32, y - 1), words.PARCHMENT, room=26)

    ui.layer("memorial", rect, (lost, now.render.view.seat), draw)


def _draw_tally(now: Moment, zone: int) -> None:
    ui, state = now.ui, now.render.counted.state
    shown, targets = now.zones[zone], now.opened(zone) or now.places.roomy
    for seat in state.seats if now.wants_parties else ():
        target, chip = ("party", zone, seat), now.chip(zone, seat)
        offered = targets and shown.counts[seat] and now.places.sky.colliderect(chip)
        about = partial(_tooltip, now, zone)
        pointed, pad = offered and now.offer(target, chip, about), chip.inflate(-1, -1)
        if target == now.picked or (pointed and now.lit(target)):
            ui.panel(pad, theme.faded(theme.WHITE, 170), theme.WHITE, 12, 3)
        elif offered and now.lit(target):
            glow = theme.faded(theme.GOLD, 155 + 20 * round(5 * ui.pulse()))
            ui.panel(pad, theme.faded(theme.GOLD, 90), glow, 12, 3)
        if pointed:
            widgets.focus_ring(ui, chip, 9)
    ui.stamp(now.tally(zone), now.places.zone(zone))


def _tooltip(now: Moment, zone: int) -> Tooltip:
    """It stands clear of the globe, and of the launchpad while a ship is being sent somewhere."""
    places, about = now.places, tooltips.zone_tip(now.render.counted.state, now.render.voice, zone)
    at, sending = (
        places.zone(zone),
        now.boarding or (now.choices and now.choices.verb is Verb.REDIRECT),
    )
    side = 1 if sending or at.x > places.centre.x - places.radius / 2.5 else -1
    if zone == PHOBOS:
        return about
    right = min(places.centre.x + places.radius, now.ui.rect.right - now.ui.grown(_TIP_ROOM, 0.7))
    return about._replace(beside=FRect(places.sky.x, at.y, right - places.sky.x, 1), side=side)


def _noted(now: Moment) -> tuple[int, ...]:
    """The zones that the current event, or the thing pointed at, is about."""
    state = now.render.view.state
    match now.render.event or now.ui.controls.focus:
        case events.Produced(zone=zone) | events.ResourceRevealed(zone=zone):
            return (zone,)
        case events.CardScored(card=face):
            return queries.card_zones(state, state.board.cards.index(face))
        case ("event", int(card)):
            return queries.card_zones(state, card)
        case ("dock" | "berth", int(dock), *_) if ship := state.docks[dock]:
            return (ship.zone,)
    return ()


def _heart(now: Moment, zone: int) -> FRect | None:
    """A zone's tally, unless that has been panned out of sight. Phobos is round already."""
    tally = FRect((0, 0), Vector2(now.tally(zone).size) / now.ui.scale)
    tally.center = now.places.zone(zone)
    return tally if zone != PHOBOS and now.places.sky.collidepoint(tally.center) else None


def _covers(places: Places, zone: int, point: Vector2) -> bool:
    return zone == PHOBOS or places.zone_at(point) == zone
