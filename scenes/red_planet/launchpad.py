"""The docks, the rockets that stand in them or hover above, and the line to each one's zone."""

from functools import partial

from pygame import FRect, Vector2

from engine.ui import theme, widgets
from engine.ui.spots import Tip
from engine.ui.tween import ease_out, smooth, span
from rules.red_planet import events
from rules.red_planet.actions import Verb
from rules.red_planet.ships import UNKNOWN, Ship
from scenes.red_planet import figures, tips, words
from scenes.red_planet.moment import Moment
from scenes.red_planet.places import Places
from sprites.shapes import CLEAR

_PLATE = theme.Style("Exo2-Bold", 18, 0.2)
_FINGER = 48


def hover(places: Places, dock: int) -> Vector2:
    """Where a ship waits between lifting off and crossing."""
    return places.foot(dock) + Vector2(0.16, -1.42) * places.rocket_width


def draw(now: Moment) -> None:
    showing = now.showing
    for dock, ship in enumerate(showing.counted.table.docks):
        _draw_dock(now, dock, ship)
        match showing.event:
            case events.Docked(dock=moving) if moving == dock:
                _draw_arriving(now, dock, showing.view.table.ship(dock))
            case events.Launched(dock=moving) if moving == dock:
                _draw_lifting(now, dock, showing.view.table.ship(dock), showing.t)
            case events.Landed(dock=moving) | events.Sabotaged(dock=moving) if moving == dock:
                pass  # It is drawn with the effects, above everything.
            case _ if ship and ship.launched:
                _draw_lifting(now, dock, ship, 1)
            case _ if ship:
                _draw_standing(now, dock, ship)


def _draw_dock(now: Moment, dock: int, ship: Ship | None) -> None:
    ui, places, table = now.ui, now.places, now.showing.view.table
    cell, target = places.docks[dock], ("dock", dock)
    pointed = now.offer(target, cell, partial(_tip, now, dock))
    lit = now.lit(target) and now.choices is not None and now.choices.verb is not Verb.REPLACE
    held = now.held == target
    if lit or held:
        fill = theme.faded(theme.GOLD, 70 if pointed or held else 22 + 6 * round(4 * ui.pulse()))
        ui.panel(cell.inflate(-6, -2), fill, theme.WHITE if held else theme.GOLD, 14, 2)

    plate = FRect(cell.x + 5, cell.bottom - places.plate + 2, cell.w - 10, places.plate - 5)
    gone = ship is None or ship.launched
    wanted = ship and ship.zone != UNKNOWN and now.zones[ship.zone].wanted
    metal = words.PARCHMENT if wanted else words.BRASS
    ui.panel(plate, ui.skin.well if gone else metal, ui.skin.edge, 6)
    if ship:
        name = "Unknown" if ship.zone == UNKNOWN else table.board.zones[ship.zone]
        lines = name.split(maxsplit=1) if plate.h > 2 * _PLATE.size else [name]
        for row, line in enumerate(lines):
            at = plate.centerx, plate.centery + (row - (len(lines) - 1) / 2) * 20
            ui.text(line, _PLATE, at, words.SEPIA if gone else words.SOOT, 0.5, plate.w - 8)
    if pointed:
        widgets.focus_ring(ui, cell.inflate(-12, -10))


def _tip(now: Moment, dock: int) -> Tip:
    """It stands clear of the other ships."""
    docks, showing = now.places.docks, now.showing
    row = docks[dock].union(docks[dock].move_to(x=docks[0].x))
    return tips.ship_tip(showing.view.table, showing.voice, dock)._replace(beside=row)


def _draw_standing(now: Moment, dock: int, ship: Ship) -> None:
    ui, places, width = now.ui, now.places, now.places.rocket_width
    ui.stamp(figures.rocket(ui, ship, width), places.rocket(dock, ship.seats))
    _draw_prize(now, dock, ship)
    if now.choices is None:
        return
    if now.choices.verb is Verb.BOARD and now.lit(("dock", dock)):
        at, radius = places.berth(dock, ship.seats, len(ship.crew)), width * figures.PORTHOLE
        if ui.pointing_at(("dock", dock)):
            ui.emblem(now.showing.view.seat, at, radius * 1.3)
        ui.disc(at, radius + 2, CLEAR, theme.GOLD, 3)
    if now.choices.verb is Verb.REPLACE:
        _draw_crew(now, dock, ship)


def _draw_prize(now: Moment, dock: int, ship: Ship) -> None:
    """What its zone pays, once that is known, so that ships can be compared at a glance."""
    at = Vector2(now.places.docks[dock].right - 27, now.places.foot(dock).y - 21)
    if ship.zone == UNKNOWN:
        now.ui.sprite(words.gem(None), at, 42)
    elif (resource := now.zones[ship.zone].resource) is not None:
        now.ui.disc(at, 19, words.SOOT, words.BRASS, 2)
        now.ui.sprite(words.gem(resource), at, 32)


def _draw_crew(now: Moment, dock: int, ship: Ship) -> None:
    """The taken portholes, enlarged for a finger. They spread upwards, clear of the free ones."""
    ui, places, cell = now.ui, now.places, now.places.docks[dock]
    last = places.berth(dock, ship.seats, len(ship.crew) - 1)
    bottom = last.y + places.rocket_width * figures.BERTH / 2
    top = max(bottom - _FINGER * len(ship.crew), cell.y)
    about = partial(_tip, now, dock)
    for place, owner in enumerate(ship.crew):
        target, box = ("berth", dock, place), FRect(cell.x, top + _FINGER * place, cell.w, _FINGER)
        pointed, at = now.offer(target, box, about), Vector2(last.x, box.centery)
        if now.lit(target):
            ui.glow(at, _FINGER, theme.GOLD, 0.25 + 0.3 * ui.pulse())
        rim = theme.WHITE if pointed else theme.GOLD if now.lit(target) else words.SOOT
        ui.disc(at, _FINGER / 2, words.SOOT, rim, 3.5)
        ui.badge(owner, at, _FINGER / 2 - 5)


def _draw_arriving(now: Moment, dock: int, ship: Ship) -> None:
    """A new ship is winched up through the deck."""
    ui, places = now.ui, now.places
    sunk = (1 - ease_out(now.showing.t)) * places.rocket_width * figures.rocket_height(ship.seats)
    with ui.clipped(places.docks[dock].move(0, -places.plate)):
        at = places.rocket(dock, ship.seats) + Vector2(0, sunk)
        ui.stamp(figures.rocket(ui, ship, places.rocket_width), at)


def _draw_lifting(now: Moment, dock: int, ship: Ship, t: float) -> None:
    ui, places, rise = now.ui, now.places, smooth(span(t, 0.15, 1))
    at = places.rocket(dock, ship.seats).lerp(hover(places, dock), rise)
    at.y += 5 * rise * (ui.pulse(2 + dock / 5) - 0.5)
    angle, zoom = Vector2(0, 1).lerp(figures.HOVER, rise)
    figures.draw_flying(ui, ship, at, places.rocket_width, zoom, angle, min(t * 5, 1))
    for puff in range(-3, 4) if t < 1 else ():
        drift = Vector2(puff * 24, -8 - puff % 2 * 14) * ease_out(t)
        ui.sprite("red_planet/puff.png", places.foot(dock) + drift, 74, min(t * 6, 1.6 * (1 - t)))
