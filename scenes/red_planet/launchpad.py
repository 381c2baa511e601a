"""The docks, and the rockets that lie on their ramps or wait above them."""

from functools import partial
from math import sin

from pygame import FRect, Vector2

from engine.ui import theme, widgets
from engine.ui.hotspots import FINGERTIP, Tooltip
from engine.ui.tween import ease_out, smooth, span, there_and_back
from rules.core.language import _
from rules.red_planet import events
from rules.red_planet.actions import Verb
from rules.red_planet.board import UNKNOWN, Ship
from rules.red_planet.state import GameState, Phase
from scenes.red_planet import pieces, previews, tooltips, words
from scenes.red_planet.choices import Target
from scenes.red_planet.context import DrawContext
from scenes.red_planet.palette import BRASS, PARCHMENT, SEPIA, SOOT
from scenes.red_planet.tallies import Tally
from sprites.shapes import CLEAR, Colour

_PLATE = theme.Style("Exo2-Bold", 20, 0.3)
_NOTE = theme.Style("Exo2-Bold", 18, 0.2)


def is_aloft(state: GameState, ship: Ship) -> bool:
    """A ship that leaves only because the round is over crosses straight from its ramp."""
    ends_round = state.phase is Phase.LANDING and not state.board.edition.ships_wait
    return ship.launched and not (ship.room and ends_round)


def draw(ctx: DrawContext) -> None:
    render = ctx.render
    for dock, ship in enumerate(render.counted.state.docks):
        _draw_dock(ctx, dock, ship)
        match render.event:
            case events.Docked(dock=moving) if moving == dock:
                _draw_arriving(ctx, dock, render.view.state.ship(dock))
            case events.Launched(dock=moving, early=True) if moving == dock:
                _draw_lifting(ctx, dock, render.view.state.ship(dock))
            case events.Sabotaged(dock=moving) if moving == dock:
                pass  # It is drawn with the effects, above everything.
            case events.Landed() if ship and ship.launched:
                pass
            case _ if ship and is_aloft(render.counted.state, ship):
                _draw_waiting(ctx, dock, ship)
            case _ if ship:
                _draw_standing(ctx, dock, ship)
        number = ctx.places.docks[dock].topleft + Vector2(18, 18)
        ctx.ui.disc(number, 14, SOOT, BRASS, 1.5)
        ctx.ui.text(str(dock + 1), _NOTE, number - (0, 1), PARCHMENT, 0.5)


def _draw_dock(ctx: DrawContext, dock: int, ship: Ship | None) -> None:
    ui, cell, target = ctx.ui, ctx.places.docks[dock], ("dock", dock)
    about = partial(_tooltip, ctx, dock)
    pointed = ctx.add_target(target, cell, about) or _is_meant(ctx, target)
    lit = ctx.lit(target) and ctx.choices is not None and ctx.choices.verb is not Verb.REPLACE
    held = target in (ctx.held, ctx.picked)
    if lit or held:
        fill = theme.faded(theme.GOLD, 70 if pointed or held else 26)
        ui.panel(cell.inflate(0, -3), fill, theme.WHITE if held or pointed else theme.GOLD, 14, 2)
    tally = ctx.zones[ship.zone] if ship and ship.zone != UNKNOWN else None
    note, plate = _note(ctx, dock, ship), ctx.places.plate(dock).inflate(8, 12)
    draw_plate = partial(_draw_plate, ctx, dock, ship, tally, note)
    ui.layer(("plate", dock), plate, (ship, tally, note), draw_plate)
    if ui.pointing_at(target):
        widgets.focus_ring(ui, cell.inflate(-12, -10))


def _is_meant(ctx: DrawContext, target: Target) -> bool:
    """Whether a click on the zone that is pointed at would board this ship."""
    match ctx.ui.controls.focus:
        case ("zone", int(zone)) if ctx.choices:
            return ctx.lit(target) and ctx.choices.plan(("zone", zone)) == ctx.choices.plan(target)
    return False


def _note(ctx: DrawContext, dock: int, ship: Ship | None) -> tuple[str, Colour]:
    """How boarding would leave things in the ship's zone, or else when the ship leaves."""
    if ship is None or ship.launched:
        return _("Away"), SEPIA
    if ctx.choices and ctx.boarding and ship.zone != UNKNOWN and ctx.lit(("dock", dock)):
        return previews.after_boarding(ctx.choices, ship.zone)
    waits = ctx.render.view.state.board.edition.ships_wait and ship.room
    return _("Needs {room}").format(room=ship.room) if waits else "", PARCHMENT


def _draw_plate(
    ctx: DrawContext, dock: int, ship: Ship | None, tally: Tally | None, remark: tuple[str, Colour]
) -> None:
    ui, plate = ctx.ui, ctx.places.plate(dock)
    gone = ship is None or ship.launched
    metal = PARCHMENT if tally and tally.wanted else BRASS
    if gone:
        ui.panel(plate, ui.skin.well, ui.skin.edge, 7)
    else:
        ui.button_face(plate, metal, ui.skin.edge, 7)
    if ship is None:
        return
    name, left = tally.name if tally else _("Unknown"), plate.x + 12
    if tally is None or tally.resource is not None:
        at, left = (plate.x + 17, plate.centery - 1), plate.x + 40
        ui.disc(at, 17, SOOT, BRASS, 1.5)
        ui.sprite(words.gem(tally.resource if tally else None), at, 29)
    note, colour = remark
    if left + 0.8 * ui.measure(name, _PLATE) + ui.measure(note, _NOTE) + 22 > plate.right:
        note = "" if colour == PARCHMENT else note.partition(" ")[0]  # A verdict keeps a word.
    tag = FRect(0, 0, ui.measure(note, _NOTE) + 14 * bool(note), plate.h - 6)
    tag.midright = plate.right - 3, plate.centery
    if note:
        ui.panel(tag, ui.skin.well, CLEAR, 5)
        ui.text(note, _NOTE, tag.move(0, -1).center, colour, 0.5)
    ink = SEPIA if gone else SOOT
    ui.text(name, _PLATE, (left, plate.centery - 1), ink, room=tag.x - left - 4)


def _tooltip(ctx: DrawContext, dock: int) -> Tooltip:
    """The tooltip lies over the players' panels, so that Mars stays visible."""
    about = tooltips.ship_tooltip(ctx.render.view.state, ctx.render.voice, dock)
    return about._replace(side=-1, beside=ctx.places.docks[dock].move_to(w=ctx.ui.rect.w))


def _draw_standing(ctx: DrawContext, dock: int, ship: Ship) -> None:
    ui, places = ctx.ui, ctx.places
    ui.stamp(pieces.rocket(ui, ship, places.pitch, places.tilt), places.docked(dock, ship.seats).at)
    if ctx.choices is None:
        return
    if ctx.boarding and ctx.lit(("dock", dock)):
        radius = places.pitch * pieces.PORTHOLE
        meant = _is_meant(ctx, ("dock", dock)) or ui.pointing_at(("dock", dock))
        for boarder in range(ctx.choices.boarders):
            at = places.berth(dock, ship.seats, len(ship.crew) + boarder)
            ui.glow(at, radius * 1.7, theme.GOLD, 0.3 + 0.4 * ui.pulse())
            ui.disc(at, radius + 3, CLEAR, theme.GOLD, 3.5)
            if meant:
                ui.emblem(ctx.choices.colour, at, radius * 1.3)
    if ctx.choices.verb is Verb.REPLACE:
        _draw_crew(ctx, dock, ship)


def _draw_crew(ctx: DrawContext, dock: int, ship: Ship) -> None:
    """Draw the occupied portholes as targets, spread out if need be to fit a finger."""
    ui, places, cell = ctx.ui, ctx.places, ctx.places.docks[dock]
    last = places.berth(dock, ship.seats, len(ship.crew) - 1)
    step = places.berth(dock, ship.seats, len(ship.crew) - 2) - last
    step *= max(FINGERTIP / step.x, 1)
    about = partial(_tooltip, ctx, dock)
    for place, owner in enumerate(ship.crew):
        target, at = ("berth", dock, place), last + step * (len(ship.crew) - 1 - place)
        pointed = ctx.add_target(target, FRect(at.x - step.x / 2, cell.y, step.x, cell.h), about)
        if ctx.lit(target):
            ui.glow(at, FINGERTIP, theme.GOLD, 0.35 + 0.4 * ui.pulse())
        rim = theme.WHITE if pointed else theme.GOLD if ctx.lit(target) else SOOT
        ui.disc(at, FINGERTIP / 2, SOOT, rim, 3.5)
        ui.badge(owner, at, FINGERTIP / 2 - 5)


def _draw_arriving(ctx: DrawContext, dock: int, ship: Ship) -> None:
    """A new ship slides up its ramp."""
    ui, places, t = ctx.ui, ctx.places, ease_out(ctx.render.t)
    at = places.docked(dock, ship.seats).ahead((t - 1) * 2 * places.pitch)
    with ui.clipped(places.layout.board.inflate(8, 40)):
        ui.stamp(pieces.rocket(ui, ship, places.pitch, places.tilt), at, t)


def _draw_lifting(ctx: DrawContext, dock: int, ship: Ship) -> None:
    """The ship shakes, and then runs up its ramp."""
    ui, places, t = ctx.ui, ctx.places, ctx.render.t
    docked = places.docked(dock, ship.seats)
    for puff in range(5) if t < 1 else ():
        age = span(t, 0.08 * puff, 1)
        at = docked.ahead(places.pitch * (puff * 0.7 - pieces.rocket_length(ship.seats) / 2))
        drift = Vector2(-14, 26 - puff % 2 * 44) * ease_out(age)
        ui.sprite("red_planet/puff.png", at + drift, 84, min(age * 6, 1.5 * (1 - age)))
    way = docked.towards(places.aloft(dock), smooth(span(t, 0.2, 1)))
    surge = Vector2(46 * there_and_back(span(t, 0.3, 1)), 2.5 * sin(t * 110) * (t < 0.35))
    pieces.draw_flying(ui, ship, way._replace(at=way.at + surge), places.pitch, min(t * 5, 1))


def _draw_waiting(ctx: DrawContext, dock: int, ship: Ship) -> None:
    aloft = ctx.places.aloft(dock)
    bobbing = aloft._replace(at=aloft.at + Vector2(0, 5 * ctx.ui.pulse(2 + dock / 5) - 2.5))
    pieces.draw_flying(ctx.ui, ship, bobbing, ctx.places.pitch, 1, steady=True)
