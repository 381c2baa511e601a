"""Below the board: a button for each kind of step, the dice, and the moves that are left."""

from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect, Surface, Vector2

from engine.ui import theme, widgets
from engine.ui.controls import Device
from engine.ui.frame import Frame
from engine.ui.spots import Spot, Tip, tip
from engine.ui.tween import span
from rules.core.events import plural
from rules.hexalt import events, launch
from rules.hexalt.actions import Verb
from rules.hexalt.board import NOWHERE
from rules.hexalt.table import DOME_COST, EXALT_COST, Marble, Phase, Table
from scenes.hexalt import art
from scenes.hexalt.choices import Choices
from scenes.hexalt.staging import Shown
from scenes.hexalt.targets import pointed
from scenes.table.dice import draw_die
from sprites.shapes import CLEAR

HEIGHT = 112
_TRAY = 216
_DIE = 56
_CORNER = theme.Style("Inter-SemiBold", 18, 0)


class Tool(NamedTuple):
    label: str
    key: int
    help: str
    uranium: int = 0


TOOLS = {
    Verb.WALK: Tool("Move", pygame.K_m, "Walk a marble, or walk it into a rival to push it."),
    Verb.PLACE: Tool("Place", pygame.K_p, "Put a marble from your reserve on your boat."),
    Verb.SAIL: Tool("Sail", pygame.K_s, "Sail your boat, empty or with whoever is aboard."),
    Verb.UNSINK: Tool("Unsink", pygame.K_s, "Raise your boat, so that it can sail and be boarded."),
    Verb.BUILD: Tool("Build", pygame.K_b, "Lay a tile next to your marble, or raise a stack."),
    Verb.REACTOR: Tool("Reactor", pygame.K_c, "Build it once, on a 2-stack next to your marble."),
    Verb.DOME: Tool("Dome", pygame.K_d, "Shield one marble until your next turn.", DOME_COST),
    Verb.EXALT: Tool("Exalt", pygame.K_x, "Crown a marble, so that it can launch.", EXALT_COST),
}


def draw(ui: Frame, area: FRect, showing: Shown, choices: Choices | None) -> None:
    table, viewer = showing.view.table, showing.view.seat
    seat = viewer if viewer >= 0 else table.turn
    area = area.inflate(min(1140 - area.w, 0), 0)
    tray = FRect(area.right - _TRAY, area.y, _TRAY, area.h)
    row = FRect(area.x, area.y, area.w - _TRAY - widgets.GAP, area.h)
    unused = Verb.SAIL if table.players[seat].sunk else Verb.UNSINK
    verbs = [verb for verb in TOOLS if verb is not unused]

    def buttons() -> None:
        for verb, box in zip(verbs, widgets.columns(row, len(verbs), 8), strict=True):
            _draw_tool(ui, box, verb, seat, table, choices)

    ui.layer("tools", row.inflate(16, 16), (choices, seat, table.supply, unused), buttons)
    _draw_tray(ui, tray, showing, choices)


def _icon(verb: Verb, seat: int, size: int) -> Surface:
    match verb:
        case Verb.WALK | Verb.EXALT:
            return art.marble(Marble(seat, exalted=verb is Verb.EXALT), round(size * 1.5))
        case Verb.PLACE | Verb.SAIL:
            return art.piece(f"boat-{seat}", size, 3 if verb is Verb.PLACE else 2)
        case Verb.UNSINK:
            return art.piece(f"wreck-{seat}", size, 7)
        case Verb.BUILD:
            return art.tile(1, 0, round(size * 0.86))
        case Verb.REACTOR:
            return art.piece(f"reactor-{seat}", size)
        case _:
            return art.piece("dome", size)


def _draw_tool(
    ui: Frame, box: FRect, verb: Verb, seat: int, table: Table, choices: Choices | None
) -> None:
    tool = TOOLS[verb]
    lit = choices is not None and choices.tool is verb and choices.table.moves > 0
    allowed = choices is not None and not choices.tool_refusal(verb)
    press = partial(choices.take_up, verb) if choices else None
    about = partial(_tool_tip, verb, table, choices)
    at_once = allowed and verb in (Verb.PLACE, Verb.UNSINK)
    spot = Spot(("tool", verb), box, press, about, (tool.key,), previews=at_once, tab_stop=allowed)
    focused = ui.add(spot)
    fill, edge = (ui.skin.raised if allowed else theme.faded(ui.skin.solid, 236)), ui.skin.edge
    if lit:
        fill, edge = theme.mix(fill, theme.GOLD, 0.16), theme.GOLD
    if focused and allowed:
        fill = theme.mix(fill, theme.WHITE, 0.13)
    ui.panel(box, fill, edge, 14, 2.5 if lit else 1)
    if focused:
        widgets.focus_ring(ui, box, 14)
    middle, alpha = Vector2(box.centerx, box.y + box.h * 0.44), 1 if allowed else 0.35
    ui.stamp(_icon(verb, seat, ui.px(33)), middle + Vector2(0, 7 * (verb is Verb.PLACE)), alpha)
    if verb is Verb.PLACE:
        ui.stamp(art.marble(Marble(seat), ui.px(32)), middle - (0, 14), alpha)
    ink = theme.GOLD if lit else theme.TEXT if allowed else theme.FAINT
    ui.text(tool.label, theme.LABEL, (box.centerx, box.bottom - 20), ink, 0.5, box.w - 8)
    aside = theme.TEXT if lit or focused else theme.MUTED
    if ui.controls.device is not Device.TOUCH:
        ui.text(chr(tool.key).upper(), _CORNER, (box.x + 9, box.y + 16), aside)
    corner = Vector2(box.right - 9, box.y + 16)
    if tool.uranium:
        ui.stamp(art.uranium(ui.px(7)), corner - (6, 0))
        ui.text(str(tool.uranium), _CORNER, corner - (16, 0), art.RADIANCE, 1)
    elif verb is Verb.BUILD:
        ui.text(str(table.supply), _CORNER, corner, aside, 1)


def _tool_tip(verb: Verb, table: Table, choices: Choices | None) -> Tip:
    tool = TOOLS[verb]
    each = " a hex" if verb in (Verb.WALK, Verb.SAIL) else ""
    cost = f"1 move{each}" + (f" and {tool.uranium} uranium" if tool.uranium else "")
    lines = [(tool.help, theme.MUTED)]
    if verb is Verb.BUILD:
        lines.append((f"The supply has {plural(table.supply, 'tile')}.", theme.MUTED))
    if choices and (reason := choices.tool_refusal(verb)):
        lines.append((reason, theme.WARNING))
    return Tip(f"{tool.label}: {cost}", lines)


def _dice_tip(table: Table) -> Tip:
    if table.phase is Phase.LAUNCH:
        return tip("The dice", "One is the range of the launch, and the other is the moves.")
    rule = "The dice add up to the moves. With a reactor, a 1 makes uranium instead."
    return tip(f"{plural(table.moves, 'move')} left" if table.dice else "The dice", rule)


def _draw_tray(ui: Frame, tray: FRect, showing: Shown, choices: Choices | None) -> None:
    table = showing.view.table
    thrown = showing.t if isinstance(showing.event, events.Rolled) else 1
    colour = theme.SEATS[table.turn]
    ui.panel(tray, ui.skin.well, colour if table.dice else ui.skin.edge, 14, 1.5)
    ui.add(Spot("dice", tray, tip=partial(_dice_tip, table), tab_stop=False))
    aiming = choices if table.phase is Phase.LAUNCH else None
    for index, face in enumerate(table.dice):
        at = Vector2(tray.centerx + (index - 0.5) * 92, tray.y + tray.h * 0.39)
        box = FRect(0, 0, 84, 78).move_to(center=at)
        if thrown == 1 and face == 1 and table.mover.reactor != NOWHERE:
            ui.glow(at, 76, art.RADIANCE)
        if aiming:
            then = f"You then have {plural(launch.moves_after(table, face), 'move')}."
            about = partial(tip, f"Range {face}", then)
            spot = Spot(("die", index), box, partial(aiming.aim_with, face), about)
            if ui.add(spot) or aiming.die == face:
                ui.panel(box, CLEAR, theme.GOLD if aiming.die == face else theme.WHITE, 14, 3)
        t = span(thrown, 0.05 * index, 0.95 + 0.05 * index)
        draw_die(ui, face, at, _DIE, t, (-9 + index, -3 - 2.5 * index))
    if aiming:
        ui.text("Range", _CORNER, (tray.centerx, tray.bottom - 15), theme.GOLD, 0.5)
    moves = table.moves if thrown > 0.85 else 0
    cell = pointed(ui)
    cost = len(choices.plans.get(cell, ())) if choices and showing.live and cell is not None else 0
    for move in range(moves):
        dot = tray.centerx + (move - (moves - 1) / 2) * 16.5, tray.bottom - 15
        if move < moves - cost:
            ui.disc(dot, 6, colour)
        else:  # The click that is being previewed would spend it.
            ui.disc(dot, 6, CLEAR, theme.GOLD, 2)
